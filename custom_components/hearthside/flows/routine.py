"""The forms for a routine, its steps and their pacing."""

from datetime import timedelta
from functools import partial

from mashumaro.codecs.basic import decode

from ..care.home import Overrides, Pacing, Role
from ..care.risk.limits import default_limit
from ..const import Subentry
from ..language import ready_made
from . import cameras
from .fields import Choice, Count, Data, Duration, Field, Flag, Text
from .form import Form, Rows
from .household import Household
from .people import LANGUAGE_NAMES
from .pickers import Entity, Picture
from .problem import InputError
from .scripting import Conditions, Wording
from .suggestions import unit_of

BLANK = "blank"
MOST_STEPS = 50
MOST_ATTEMPTS = 10

_HOUR = 3600
_ACTIVITIES = ("drink", "meal", "medication", "wash", "dressing", "exercise", "bedtime")
_EVIDENCE_DOMAINS = ("binary_sensor", "input_boolean", "switch", "light", "sensor")


def ready_made_choice(*extra: str, most: int | None = None) -> Choice:
    """Return a field that picks one ready-made routine, or several."""
    return Choice(
        options={key: key for key in (*ready_made.KEYS, *extra)},
        translation_key="ready_made",
        most=most,
        required=most is None,
    )


def starting_point_form(home: Household) -> Form:
    """Return the form that asks what a new routine starts from, and for whom."""
    return Form({"ready_made": ready_made_choice(BLANK), **home.resident_picker()})


def pacing_fields(home: Household) -> dict[str, Field]:
    """Return the fields that the home, a routine and a step can each set."""
    return {
        "timeout": Duration(shortest=5, longest=_HOUR),
        "attempts": Count(highest=MOST_ATTEMPTS),
        "resume_grace": Duration(shortest=5, longest=2 * _HOUR),
        "summon_timeout": Duration(shortest=5, longest=_HOUR),
        "confidence": Count(highest=100),
        "language": Choice(options=LANGUAGE_NAMES, dropdown=True),
        "voice": Text(longest=200),
        **home.picker("surfaces", Subentry.SURFACE),
        **home.picker("contacts", Subentry.CONTACT),
    }


def describe_pacing(overrides: Data) -> dict[str, str]:
    """Return the values that an empty field inherits, as placeholders."""
    pacing = Pacing.resolve(decode(overrides, Overrides))
    return {
        "timeout": str(timedelta(seconds=pacing.timeout)),
        "confidence": str(pacing.confidence),
        "attempts": str(pacing.attempts),
        "resume_grace": str(timedelta(seconds=pacing.resume_grace)),
        "summon_timeout": str(timedelta(seconds=pacing.summon_timeout)),
    }


def step_form(home: Household) -> Form:
    """Return the form for one step."""
    pacing = pacing_fields(home)
    del pacing["summon_timeout"]
    return Form(
        {
            "prompt": Wording(required=True),
            "simpler": Wording(most=MOST_ATTEMPTS - 1),
            "picture": Picture(),
            "min_duration": Duration(shortest=1, longest=_HOUR),
            "safety_critical": Flag(),
            "evidence": Entity(domains=_EVIDENCE_DOMAINS),
            "evidence_state": Choice(options={"on": "on", "off": "off"}, dropdown=True),
            "advance_on_evidence": Flag(),
            **cameras.check_fields(),
            "skip_if": Conditions(most=20),
            **pacing,
        },
        check=partial(_check_step, home),
    )


def routine_form(home: Household) -> Form:
    """Return the form for a routine."""

    def check(data: Data) -> None:
        home.check_names(Subentry.ROUTINE, data)
        if "steps" not in data:
            raise InputError("no_steps", "steps")

    return Form(
        {
            "name": Text(required=True),
            **home.resident_picker(),
            "steps": Rows(
                form=step_form(home), translation_key="steps", most=MOST_STEPS
            ),
        },
        {
            "more": {
                "aliases": Text(most=20),
                "activity": Choice(
                    options={key: key for key in _ACTIVITIES},
                    translation_key="activity",
                    dropdown=True,
                ),
                "enabled": Flag(usually=True),
            },
            "pacing": pacing_fields(home),
        },
        check,
    )


def _has_limit(home: Household, sensor: str) -> bool:
    if any(limit["entity"] == sensor for limit in home.options.get("limits", ())):
        return True
    watched = home.options.get("sensors", {})
    role = next((role for role in Role if sensor in watched.get(role, ())), Role.OTHER)
    return default_limit(role, unit_of(home.hass, sensor)) is not None


def _check_step(home: Household, data: Data) -> None:
    cameras.check_step(home, data)
    evidence = data.get("evidence", "")
    if evidence.startswith("sensor.") and not _has_limit(home, evidence):
        raise InputError("needs_limit", "evidence", value=evidence)
    if not data.get("advance_on_evidence"):
        return
    if not evidence:
        raise InputError("no_evidence", "advance_on_evidence")
    if data.get("safety_critical"):
        raise InputError("evidence_on_critical", "advance_on_evidence")
