"""Drive the simulated house from outside Home Assistant."""

from dataclasses import dataclass

from .client import Client, Json
from .waiting import until

PIPELINE = {
    "name": "Simulated voice",
    "language": "en",
    "conversation_language": "en",
    "stt_engine": "stt.simulated",
    "stt_language": "en-GB",
    "tts_engine": "tts.simulated",
    "tts_language": "en-GB",
    "tts_voice": None,
    "wake_word_entity": None,
    "wake_word_id": None,
}


@dataclass(frozen=True)
class House:
    """The `simulated_house` actions. Its `parts.py` lists the entities."""

    client: Client

    async def furnish(self) -> None:
        """Add the house to Home Assistant, speaking to the built-in agent."""
        await self.client.config_flow("simulated_house")
        await self.use_agent("conversation.home_assistant")

    async def use_agent(self, agent_id: str) -> None:
        """Make every satellite, and Assist, talk to this conversation agent."""
        prefix = "assist_pipeline/pipeline"
        pipeline = PIPELINE | {"conversation_engine": agent_id}
        known = (await self.client.command(f"{prefix}/list"))["pipelines"]
        ours = next((each for each in known if each["name"] == PIPELINE["name"]), None)
        if ours:
            await self.client.command(
                f"{prefix}/update", pipeline_id=ours["id"], **pipeline
            )
        else:
            ours = await self.client.command(f"{prefix}/create", **pipeline)
        await self.client.command(f"{prefix}/set_preferred", pipeline_id=ours["id"])

    async def set(self, entity_id: str, state: str | float) -> None:
        """Put a sensor or device in a state, which may be `unavailable`."""
        await self.client.call(
            "simulated_house.set_state", entity_id=entity_id, state=str(state)
        )

    async def move(self, room: str) -> None:
        """Move her to a room, or `out`."""
        await self.client.call("simulated_house.move", room=room)

    async def say(self, text: str, satellite: str | None = None) -> Json:
        """Speak, by default in her room. Returns `reply`, `listening` and `error`."""
        where = {"satellite": satellite} if satellite else {}
        return await self.client.ask("simulated_house.speak", text=text, **where)

    async def stay_silent(self, satellite: str | None = None) -> None:
        """Let a listening satellite give up now, instead of in 15 seconds."""
        await self.say("", satellite)

    async def fault(self, target: str, fault: str) -> None:
        """Make a part `hang`, `fail`, `jam` or go `missing`; `none` mends it."""
        await self.client.call("simulated_house.set_fault", target=target, fault=fault)

    async def read(self) -> Json:
        """Return her `room`, and the `states`, `faults` and `log`."""
        return await self.client.ask("simulated_house.read")

    async def said(self, speaker: str | None = None) -> list[str]:
        """Return what one speaker has said, or all of them, oldest first."""
        return await self._texts("said", speaker)

    async def sent(self, channel: str | None = None) -> list[str]:
        """Return what went to the text message, the pager or the responder."""
        return await self._texts("sent", channel)

    async def wait_until_said(
        self, words: str, speaker: str | None = None, *, skip: int = 0
    ) -> str:
        """Wait for a sentence with these words, after the first `skip` sentences."""

        async def spoken() -> str | None:
            said = (await self.said(speaker))[skip:]
            return next((text for text in said if words in text), None)

        return await until(spoken, f"{speaker or 'a speaker'} to say {words!r}")

    async def _texts(self, kind: str, source: str | None) -> list[str]:
        return [
            line["text"]
            for line in (await self.read())["log"]
            if line["kind"] == kind and source in {None, line["source"]}
        ]
