"""Counting how a session goes, in a form that holds no words and so can be kept."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any
from zlib import crc32

_AMOUNTS = ("calls", "frames", "latency")
"""What a camera check cost."""


def fingerprint(prompt: str) -> int:
    """Return what a step is known by, wherever an edit moves it."""
    return crc32(prompt.encode(errors="replace"))


@dataclass(kw_only=True, slots=True)
class StepTally:
    """One step of one session."""

    fingerprint: int
    number: int
    entered: datetime
    seconds: float | None = None
    """How long it took, if it was done."""
    counts: dict[str, float] = field(default_factory=dict)
    """Lines of the timeline by name, and again as `name:reason`."""

    def note(self, what: str, now: datetime, detail: Mapping[str, Any]) -> None:
        """Count a line of the session's timeline."""
        amounts = {what: 1} | {key: detail[key] for key in _AMOUNTS if key in detail}
        if "reason" in detail:
            amounts[f"{what}:{detail['reason']}"] = 1
        for name, amount in amounts.items():
            self.counts[name] = self.counts.get(name, 0) + amount
        if what == "step_done":
            self.seconds = (now - self.entered).total_seconds()
