"""Takes each turn to the core first, and only then to a model, if there is one."""

import asyncio
from collections import defaultdict, deque
from dataclasses import replace
from datetime import timedelta

from ...care.effects import Speak
from ...care.events import Heard, SecondOpinion
from ...care.moment import Moment
from ...care.talk import model_speech
from ...care.talk.model_speech import CHAT, Turn
from ...language.screening import Screen
from . import prompts
from .chat import Chat
from .context import Said, recent_turns
from .link import Host, Link
from .reflections import Reflections
from .rephrasings import Rephrasings

SECONDS_FOR_AN_OPINION = 10
MOST_TURNS, IN_A_ROW_WITHIN = 10, timedelta(minutes=5)
"""After this we wait for the wake word, or a television could chat all day."""


class Companion:
    """The same in Home Assistant as in the prompt suite."""

    def __init__(self, host: Host, screen: Screen) -> None:
        """Start with nothing said."""
        self._host, self._screen = host, screen
        self.link = Link(host)
        self.rephrasings = Rephrasings(host, self.link, screen)
        self.reflections = Reflections(host, self.link, screen)
        self._hers: dict[str, deque[Said]] = defaultdict(
            lambda: deque(maxlen=MOST_TURNS)
        )
        self._chats: dict[str, tuple[Turn, Chat]] = {}
        """For each resident, the latest turn that a model may yet answer."""

    def forget(self, resident: str) -> None:
        """Let go of all her words."""
        self._hers.pop(resident, None)
        self._chats.pop(resident, None)
        self.reflections.forget(resident)

    def hear(self, heard: Heard) -> Turn:
        """Let the core act on her words at once, and ask for a second opinion."""
        turn = self._host.ask(
            lambda m: model_speech.hear(m, heard, self.rephrasings.of)
        )
        if self._host.model:
            if turn.passed_on and not turn.plain:
                hers = self._hers[turn.resident]
                chat = Chat(self._host, self.link, self._screen, turn, hers)
                self._chats[turn.resident] = turn, chat
            recent = self._host.ask(lambda m: self._note(m, turn))
            if not turn.plain:
                self._host.spawn(self._second_opinion(turn, recent), "second opinion")
        return turn

    def _note(self, m: Moment, turn: Turn) -> list[dict[str, str]]:
        """Keep her words for later turns, and return what came before them."""
        hers = self._hers[turn.resident]
        recent = recent_turns(m, turn.resident, hers)
        if not turn.heard.overheard:
            hers.append((m.now, turn.heard.text))
        return recent

    async def _second_opinion(self, turn: Turn, recent: list[dict[str, str]]) -> None:
        # Pages and replies that are already on their way go first.
        await asyncio.sleep(0)
        data = {"recent_turns": recent, "said": turn.heard.text}
        prompt = prompts.second_opinion(data)
        opinion = await self.link.call(prompt, SECONDS_FOR_AN_OPINION)
        effects = self._host.handle(SecondOpinion(turn.heard, *opinion or (None, None)))
        for speech in (one for one in effects if isinstance(one, Speak)):
            _, chat = self._chats.get(speech.resident, (None, None))
            if chat and not chat.trouble.done():
                chat.trouble.set_result(replace(speech, listen=False))

    async def answer(self, turn: Turn, own: Speak) -> Speak:
        """Answer a turn that was passed on and that nobody else took.

        If the result is not marked as a reply, the core is already saying it aloud.
        """
        reply = own
        latest, chat = self._chats.get(turn.resident, (None, None))
        if chat and latest is turn:
            reply = await chat.reply(own)
            if not reply.reply:
                return reply
            if reply.topic == CHAT and self._host.ask(
                lambda m: self._is_endless(m, turn)
            ):
                reply = replace(reply, listen=False)
        self.said(reply)
        return reply

    def _is_endless(self, m: Moment, turn: Turn) -> bool:
        hers = self._hers[turn.resident]
        return len(hers) == MOST_TURNS and m.now - hers[0][0] < IN_A_ROW_WITHIN

    def said(self, speech: Speak) -> None:
        """Put on record the answer that she was given to a turn that was passed on."""
        self._host.ask(lambda m: model_speech.said(m, speech))
