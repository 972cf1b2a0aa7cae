"""A routine's turn, up to its write to disk, beside Home Assistant's own agent."""

from datetime import timedelta
from itertools import product
from random import Random
from time import perf_counter

from homeassistant.components import conversation
from homeassistant.core import Context, HomeAssistant

from custom_components.hearthside.services import async_perform
from demo.setup import AGENT
from tools.bench.home import ADMIN, coordinator_of, settle
from tools.bench.timing import WARM_UP, Timings, interleave

ROUNDS = 300

# Model-written, and not checked against what either agent understands.
OPENINGS = ("", "oh ", "well ", "right ", "um ")
REPLIES = (
    "done",
    "I've done that",
    "that's finished",
    "yes I did it",
    "I have done it now",
    "all sorted what comes next",
    "that bit is done",
    "it's in the cup",
    "not yet",
    "give me a minute",
    "I haven't got to it",
    "I'm still looking for it",
    "hang on a moment",
    "say that again",
    "what was I meant to do",
    "I didn't catch that",
    "what time is it",
    "what day is it today",
    "turn on the kitchen light",
    "my sister always took two sugars",
)
ENDINGS = ("", " dear", " thank you", " love")


def rounds() -> list[tuple[str, str]]:
    """Return a sentence for each agent in each round. Both are timed on the same ones.

    The built-in agent remembers its last 128 sentences, and we pass some on to it.
    So none repeats, and the two agents meet a sentence half a run apart.
    """
    every = ["".join(parts) for parts in product(OPENINGS, REPLIES, ENDINGS)]
    Random(0).shuffle(every)  # noqa: S311
    timed, half = every[:ROUNDS], ROUNDS // 2
    warm_up = [(text, text) for text in every[-WARM_UP:]]
    return [*warm_up, *zip(timed, timed[half:] + timed[:half], strict=True)]


async def measure(hass: HomeAssistant) -> Timings:
    """Type each sentence to both agents, while tea is being made."""
    coordinator = coordinator_of(hass)

    async def turn(text: str, agent: str) -> float:
        await settle(hass)
        start = perf_counter()
        await conversation.async_converse(hass, text, None, Context(), "en", agent)
        return perf_counter() - start

    async def ours(texts: tuple[str, str]) -> float:
        sessions = coordinator.care.state.sessions
        if not any(session.status == "active" for session in sessions.values()):
            await async_perform(coordinator, ADMIN, "stop_routine", {})
            await turn("let's make tea", AGENT)
        # As if she had taken her time, or "done" would be set aside as too soon.
        (session,) = sessions.values()
        session.progress.since -= timedelta(minutes=4)
        return await turn(texts[0], AGENT)

    async def built_in(texts: tuple[str, str]) -> float:
        return await turn(texts[1], conversation.HOME_ASSISTANT_AGENT)

    timings = await interleave(ours, built_in, rounds(), target=0.5)
    await async_perform(coordinator, ADMIN, "stop_routine", {})
    return timings
