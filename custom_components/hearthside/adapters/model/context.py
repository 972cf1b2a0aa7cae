"""All that a model is told about her and her home."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any

from ...care.day import episodes, remembering
from ...care.moment import Moment
from ...care.routines.run import Run
from ...care.talk.model_speech import Turn

RECENT = timedelta(minutes=10)
TURNS_EACH = 3
MEMORIES_EACH = 5

type Said = tuple[datetime, str]


def context(m: Moment, turn: Turn, hers: Iterable[Said]) -> dict[str, Any]:
    """Return what it needs to converse. `hers` is what she said before this turn."""
    run = Run.of(m, turn.resident)
    return {
        "name": m.home.resident(turn.resident).name,
        "country": m.home.country,
        "now": f"{m.local:%A %Y-%m-%d %H:%M}",
        "contacts": [
            {"id": contact.id, "name": contact.name, "relation": contact.relation}
            for contact in m.home.ladder
        ],
        "routines": [
            {"id": routine.id, "name": routine.name}
            for routine in m.home.routines.values()
            if routine.enabled and m.home.resident(routine.resident).id == turn.resident
        ],
        "current_step": run and {"routine": run.routine.name, "step": run.wording()},
        "last_time": run and episodes.last_time(m, turn.resident, run.routine.id),
        **_remembered(m, turn),
        "recent_turns": recent_turns(m, turn.resident, hers),
    }


def _remembered(m: Moment, turn: Turn) -> dict[str, Any]:
    """Return her preferences, the memories that fit her words, and the newest."""
    preferences = list(m.memories(turn.resident).preferences.values())[-MEMORIES_EACH:]
    memories = {
        memory.id: memory
        for words in (turn.heard.text, "")
        for memory in remembering.recall(m, turn.resident, words, MEMORIES_EACH)
        if memory not in preferences
    }
    return {
        "preferences": [memory.text for memory in preferences],
        # "Tomorrow" in a memory meant the day after it was kept.
        "memories": [
            {
                "kept": f"{memory.at.astimezone(m.home.zone):%Y-%m-%d}",
                "text": memory.text,
            }
            for memory in memories.values()
        ],
    }


def recent_turns(
    m: Moment, resident: str, hers: Iterable[Said]
) -> list[dict[str, str]]:
    """Return the last few things said on each side, oldest first."""
    sides = {"resident": list(hers), "companion": m.talk(resident).said}
    turns = [
        (at, who, text)
        for who, said in sides.items()
        for at, text in said[-TURNS_EACH:]
        if m.now - at <= RECENT
    ]
    return [{who: text} for _, who, text in sorted(turns, key=lambda one: one[0])]
