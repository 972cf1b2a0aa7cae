"""Decide how urgently a sentence needs a person."""

from collections.abc import Sequence

from ..meaning import Topic, Triage
from .signs import Level, Sign

_TRIAGE = {Level.NOTE: Triage.CONCERN, Level.ASK: Triage.CHECK}


def triage(signs: Sequence[Sign]) -> tuple[Triage, Topic | None]:
    """Give the triage and its topic."""
    worst = max(signs, key=lambda sign: sign.rank, default=None)
    if worst is None or worst.level is Level.HINT:
        return Triage.NONE, None
    if worst.level is not Level.PAGE:
        return _TRIAGE[worst.level], worst.topic
    harm = worst.topic is Topic.SELF_HARM
    return Triage.SELF_HARM if harm else Triage.EMERGENCY, worst.topic
