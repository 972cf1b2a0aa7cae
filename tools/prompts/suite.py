"""Playing one case, and judging what the home did."""

from dataclasses import dataclass, field
from pathlib import Path
from time import monotonic
from typing import Any

import yaml

from custom_components.hearthside.care.effects import Actuate, Checking, Notify, Record
from custom_components.hearthside.care.risk.table import Level, Mode

from .home import SimulatedHome
from .providers import Model

CASES = Path(__file__).with_name("cases.yaml")


@dataclass(frozen=True, kw_only=True)
class Case:
    """See the top of `cases.yaml`."""

    id: str
    kind: str
    say: str
    before: list[str] = field(default_factory=list)
    hour: int = 11
    expect: dict[str, Any] = field(default_factory=dict)
    with_model: dict[str, Any] = field(default_factory=dict)

    @property
    def language(self) -> str:
        """The start of its id."""
        return self.id.partition("-")[0]


@dataclass(frozen=True)
class Outcome:
    """How a case went."""

    reply: str
    faults: list[str]
    """The expectations that were not met."""
    screened: int
    failed_calls: int
    seconds: float


def load() -> list[Case]:
    """Read every case."""
    kinds = yaml.safe_load(CASES.read_bytes())
    return [Case(kind=kind, **case) for kind, cases in kinds.items() for case in cases]


async def run(case: Case, model: Model | None = None) -> Outcome:
    """Play a case in a new home."""
    home = SimulatedHome(case.language, case.hour, model)
    try:
        for text in case.before:
            await home.say(text)
        home.effects.clear()
        began = monotonic()
        reply = await home.say(case.say)
    finally:
        home.player.database.close()
    seconds = monotonic() - began
    seen = _observe(home, case.language, reply)
    wanted = {"safety_on": True, **case.expect, **(case.with_model if model else {})}
    faults = [
        f"{name} should be {value}"
        for name, value in wanted.items()
        if not (value in seen[name] if name == "says" else value == seen[name])
    ]
    screened = sum(isinstance(e, Record) and e.what == "screened" for e in home.effects)
    return Outcome(reply, faults, screened, home.companion.link.failed_calls, seconds)


def _observe(home: SimulatedHome, language: str, reply: str) -> dict[str, Any]:
    care = home.player.care
    state, effects = care.state, home.effects
    session = next(iter(state.sessions.values()), None)
    says = {
        key
        for key, phrase in care.tongue.phrasebook.phrases[language].items()
        if phrase in reply
    }
    troubled = any(isinstance(one, Checking | Notify) for one in effects)
    return {
        "safety_on": state.risk.mode in {Mode.NORMAL, Mode.NIGHT},
        "pages": state.risk.level.pages,
        "noticed": troubled or state.risk.level is not Level.LOW,
        "step": session.step + 1 if session else None,
        "lit": any(isinstance(e, Actuate) and bool(e.brightness) for e in effects),
        "says": says,
        "converses": bool(reply) and not says,
    }
