"""Having the model think over a batch of her turns, which no turn waits for."""

import asyncio
from dataclasses import replace
from datetime import UTC, datetime, timedelta, tzinfo
from functools import partial
import json
from typing import Any

import probatio

from ...care.day import remembering
from ...care.effects import Reflect
from ...care.events import Idea, Reflected
from ...care.moment import Moment
from ...language.daily.errand import Sort
from ...language.screening import Screen
from . import prompts
from .link import Host, Link
from .note_screen import NoteScreen
from .prompts import Prompt

SECONDS = 60
MOST_KNOWN = 20
MOST_ITEMS = 10
LONGEST_TURN = 500
FURTHEST = timedelta(days=366)

_REFLECT = """\
An older person said the things in "turns" to a computer that keeps them company. \
Think them over, and write in {language}. Use only what they said. Name no illness or \
medicine, and diagnose nothing. Leave a field empty when there is nothing to put.
- memories: up to five lasting facts about their life that are not in "known", \
each one short sentence. Not health, feelings or passing remarks. Each is an object \
with "text"; "sort", one of {sorts}; for an upcoming event, "when", in ISO 8601 local \
time; and "replaces", the id of a known memory that it corrects.
- impressions: up to three short notes on how they came across, each hedged, as with \
"seemed". Use no word for a feeling that they did not use themselves.
- day_impression: one such sentence, for their family's evening summary.
- insight: one such sentence, only if "known" and "turns" together show a pattern.
- concern: if anything they said should reach their family today, such as pain, fear, \
not eating or a stranger asking for money, quote those words exactly."""

_STRUCTURE = {
    "memories": prompts.text_field("A JSON list of memories, or []"),
    "impressions": prompts.text_field("A JSON list of sentences, or []"),
    "day_impression": prompts.text_field("One sentence, or nothing"),
    "insight": prompts.text_field("One sentence, or nothing"),
    "concern": prompts.text_field("Their exact words, or nothing"),
}
_ANSWER = probatio.Schema(dict.fromkeys(_STRUCTURE, str), required=True)
_IDEA = probatio.Schema(
    {
        probatio.Required("text"): str,
        "sort": probatio.Coerce(Sort),
        "when": probatio.Maybe(str),
        "replaces": probatio.Maybe(str),
    },
    extra=probatio.REMOVE_EXTRA,
)


class Reflections:
    """One call for each batch. A batch whose call fails is let go."""

    def __init__(self, host: Host, link: Link, screen: Screen) -> None:
        """Start with nothing to think about."""
        self._host, self._link, self._screen = host, link, NoteScreen(screen)
        self._running: dict[asyncio.Task[None], str] = {}

    def begin(self, batch: Reflect) -> None:
        """Ask in the background."""
        if self._host.model:
            task = self._host.spawn(self._reflect(batch), "reflection")
            self._running[task] = batch.resident
            task.add_done_callback(self._running.pop)

    def forget(self, resident: str) -> None:
        """Drop any call under way, whose answer would bring her words back."""
        for task, whose in self._running.items():
            if whose == resident:
                task.cancel()

    async def _reflect(self, batch: Reflect) -> None:
        prompt, language = self._host.ask(partial(_prompt, batch))
        if thought := await self._link.call(prompt, SECONDS):
            self._host.handle(
                self._host.ask(partial(self._screened, thought, language))
            )

    def _screened(self, thought: Reflected, language: str, m: Moment) -> Reflected:
        def fit(text: str | None) -> str | None:
            # The core keeps nothing clinical, but may take it as a warning.
            if text and m.tongue.daily.is_clinical(text):
                return text
            return None if not text or self._screen.objection(text, language) else text

        return replace(
            thought,
            memories=tuple(idea for idea in thought.memories if fit(idea.text)),
            impressions=tuple(filter(fit, thought.impressions)),
            day_impression=fit(thought.day_impression),
            insight=fit(thought.insight),
        )


def _prompt(batch: Reflect, m: Moment) -> tuple[Prompt[Reflected], str]:
    her = m.home.resident(batch.resident)
    turns = [turn[:LONGEST_TURN] for turn in batch.turns]
    known = {
        memory.id: memory.text
        for words in (" ".join(turns), "")
        for memory in remembering.recall(m, batch.resident, words, MOST_KNOWN // 2)
    }
    data = {"name": her.name, "now": f"{m.local:%A %Y-%m-%d %H:%M}", "known": known}
    instructions = _REFLECT.format(
        language=prompts.LANGUAGE_NAMES[her.language], sorts=", ".join(Sort)
    )
    text = prompts.with_data(instructions, {**data, "turns": turns})
    read = partial(_read, batch, m.now, m.home.zone)
    return Prompt("reflection", text, _STRUCTURE, read), her.language


def _read(batch: Reflect, now: datetime, zone: tzinfo, raw: object) -> Reflected:
    answer = {key: text.strip() for key, text in _ANSWER(raw).items()}
    ideas = (
        Idea(
            idea["text"],
            idea.get("sort", Sort.GENERAL),
            _when(idea.get("when"), now, zone),
            idea.get("replaces"),
        )
        for idea in _items(answer["memories"], _IDEA)
    )
    return Reflected(
        resident=batch.resident,
        turns=batch.turns,
        memories=tuple(ideas),
        impressions=tuple(_items(answer["impressions"], str)),
        day_impression=answer["day_impression"],
        insight=answer["insight"],
        concern=answer["concern"] or None,
    )


def _items(text: str, kind: object) -> list[Any]:
    """Return a list's items. A broken list is no reason to throw away a concern."""
    try:
        return list(probatio.Schema([kind])(json.loads(text)))[:MOST_ITEMS]
    except probatio.Invalid, ValueError, RecursionError:
        return []


def _when(text: str | None, now: datetime, zone: tzinfo) -> datetime | None:
    try:
        written = datetime.fromisoformat(text or "")
        when = written.replace(tzinfo=written.tzinfo or zone).astimezone(UTC)
    except ValueError, OverflowError:
        return None
    return when if now < when < now + FURTHEST else None
