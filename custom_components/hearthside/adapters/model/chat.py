"""A model's part in answering one turn. It proposes, and code decides what is said."""

import asyncio
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from ...care.callers import RefusedError, Verdict
from ...care.effects import Speak
from ...care.moment import Moment
from ...care.talk import model_speech
from ...care.talk.model_speech import Turn
from ...language.phrasebook import Line
from ...language.screening import Screen
from ...language.understanding.text import is_question
from ...operations import OPERATIONS
from . import prompts
from .context import Said, context
from .link import Host, Link
from .prompts import Answer, Prompt
from .proposals import model_caller, open_in_conversation

SECONDS = 8
"""The longest that she waits in one turn, however many calls it takes."""
LONGEST_WORDS = 500


class Chat:
    """Ends with the model's screened words or, in every other case, the core's."""

    def __init__(
        self, host: Host, link: Link, screen: Screen, turn: Turn, hers: Iterable[Said]
    ) -> None:
        """Note how things stand, since they may change while she waits."""
        self._host, self._link, self._screen, self._turn = host, link, screen, turn
        self._caller = model_caller(turn.resident)
        self._hers = list(hers)
        self._said_before = host.ask(self._last_said)
        self.trouble: asyncio.Future[Speak] = asyncio.Future()
        """What the core says if a second opinion finds trouble in the meantime."""

    def _last_said(self, m: Moment) -> Said | None:
        return next(reversed(m.talk(self._turn.resident).said), None)

    def _overtaken(self, own: Speak) -> Speak | None:
        """Return what the core has itself said aloud since the turn began, if any."""
        if self.trouble.done():
            return self.trouble.result()
        latest = self._host.ask(self._last_said)
        if latest is None or latest is self._said_before:
            return None
        return replace(own, text=latest[1], listen=False, reply=False)

    async def reply(self, own: Speak) -> Speak:
        """Return the reply, in place of the core's own. Trouble cuts the wait short."""
        chatting = self._host.spawn(self._converse(own), "conversation")
        try:
            await asyncio.wait(
                [chatting, self.trouble], return_when=asyncio.FIRST_COMPLETED
            )
            return self._overtaken(own) or chatting.result()
        finally:
            chatting.cancel()

    async def _converse(self, own: Speak) -> Speak:
        if self._overtaken(own) or not self._has_a_part():
            return own
        prompt = self._prompt({})
        if self._link.is_down(prompt):
            # She does not wait for this call. It only finds out if the model is back.
            self._host.spawn(self._link.call(prompt, SECONDS), "model check")
            return own
        clock = asyncio.get_running_loop().time
        deadline = clock() + SECONDS
        answer = await self._link.call(prompt, SECONDS)
        try:
            if answer and _only_reads(answer):
                name = answer.operation or ""
                data = await self._host.perform(self._caller, name, answer.arguments)
                found = {"looked_up": {name: data}}
                answer = await self._link.call(self._prompt(found), deadline - clock())
            if answer is None or self._overtaken(own) or not self._has_a_part():
                return own
            return self._decide(answer, own)
        except RefusedError:
            return self._instead("refused", own)

    def _has_a_part(self) -> bool:
        return self._host.ask(lambda m: model_speech.ending(m, self._turn)) is not None

    def _prompt(self, more: dict[str, Any]) -> Prompt[Answer]:
        turn = self._turn
        return self._host.ask(
            lambda m: prompts.conversation(
                {**context(m, turn, self._hers), **more, "said": turn.heard.text},
                turn.language,
                m.home.settings.persona,
                open_in_conversation(self._caller),
            )
        )

    def _propose(
        self, name: str, given: dict[str, Any]
    ) -> tuple[Verdict, Speak | None]:
        operation, arguments = OPERATIONS[name], dict(given)
        if "words" in operation.schema.schema:
            # The family are shown these as her own.
            arguments["words"] = self._turn.heard.text[:LONGEST_WORDS]
        perform = partial(operation.perform, caller=self._caller, arguments=arguments)
        return self._host.ask(lambda m: model_speech.propose(m, self._turn, perform))

    def _decide(self, answer: Answer, own: Speak) -> Speak:
        if answer.operation is None or _only_reads(answer):
            return self._screened(answer.say, own) or own
        verdict, result = self._propose(answer.operation, answer.arguments)
        if result:
            return result
        if verdict is Verdict.REQUIRE_CONFIRMATION:
            return self._instead("needs_family", own)
        if verdict not in {Verdict.EXECUTE, Verdict.CLAMP}:
            return own
        agreed = self._host.ask(
            lambda m: m.tongue.phrasebook.render(Line("very_well"), own.language)
        )
        return self._screened(answer.say, own) or self._saying(agreed, own)

    def _screened(self, text: str, own: Speak) -> Speak | None:
        turn = self._turn

        def judge(m: Moment) -> bool:
            contacts = [contact.name for contact in m.home.ladder]
            objection = self._screen.objection(text, turn.language, contacts)
            fit = not objection and model_speech.is_fit_to_say(m, turn, text)
            if not fit:
                reason = objection or "not_now"
                m.record("verdict", "screened", None, turn.resident, reason=reason)
            return fit

        return self._saying(text, own) if self._host.ask(judge) else None

    def _instead(self, key: str, own: Speak) -> Speak:
        return self._saying(self._screen.instead(key, self._turn.language), own)

    def _saying(self, text: str, own: Speak) -> Speak:
        ending = self._host.ask(lambda m: model_speech.ending(m, self._turn))
        if ending is None:
            return own
        listen = own.listen if ending else is_question(text)
        return replace(own, text=" ".join(f"{text} {ending}".split()), listen=listen)


def _only_reads(answer: Answer) -> bool:
    return answer.operation is not None and OPERATIONS[answer.operation].read_only
