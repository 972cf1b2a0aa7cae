"""The form for a medicine."""

from dataclasses import replace
from datetime import timedelta
from itertools import pairwise
import secrets

from homeassistant.helpers import config_validation as cv

from ..care.home import Medicine, Role
from ..care.home.medicine import WEEKDAYS
from ..const import Subentry
from .fields import Choice, Count, Data, Duration, Text
from .form import Fields, Form
from .household import Household
from .pickers import Entity
from .problem import InputError
from .schedule import Day, TimesOfDay

MOST_TIMES = 12
MOST_IN_STOCK = 10_000


def new_medicine_id() -> str:
    """Return an id that says nothing of the name, since triggers and errors show it."""
    return f"medicine_{secrets.token_hex(3)}"


def medicine_form(home: Household, owner: str | None) -> Form:
    """Return the form for a medicine, which so far belongs to `owner`."""

    def check(data: Data) -> None:
        resident = home.with_resident(data)["resident"]
        hers = [
            (kind, other)
            for kind, other in home.items
            if home.with_resident(other)["resident"] == resident
        ]
        own = replace(home, items=hers)
        own.check_names(Subentry.MEDICINE, data)
        if "routine" in data and data["routine"] not in own.names(Subentry.ROUTINE):
            raise InputError("not_her_routine", "routine")
        _check_times(data)
        _check_days(data)
        _check_pillbox(home, data.get("pillbox"))

    routines = home.names(Subentry.ROUTINE)
    guide = {"routine": Choice(options=routines, dropdown=True)} if routines else {}
    return Form(
        {
            "name": Text(required=True),
            **_whose(home, owner),
            "times": TimesOfDay(most=MOST_TIMES, required=True),
            "window": Duration(shortest=900, longest=43_200, usually=Medicine.window),
        },
        {
            "days": {
                "weekdays": Choice(
                    options={day: day for day in WEEKDAYS},
                    translation_key="weekday",
                    most=len(WEEKDAYS),
                ),
                "every_days": Count(highest=365),
                "first_day": Day(),
                "last_day": Day(),
            },
            "help": {"pillbox": Entity(domains=("binary_sensor",)), **guide},
            "supply": {
                "stock": Count(highest=MOST_IN_STOCK),
                "per_dose": Count(highest=100, usually=Medicine.per_dose),
                "refill_at": Count(highest=MOST_IN_STOCK, usually=Medicine.refill_at),
            },
        },
        check,
    )


def _whose(home: Household, owner: str | None) -> Fields:
    """Ask if there is any doubt, so that a medicine never changes hands unseen."""
    names = home.names(Subentry.RESIDENT)
    if len(names) == 1 and owner in {None, *names}:
        return {}
    return {"resident": Choice(options=names, dropdown=True, required=True)}


def _check_times(data: Data) -> None:
    window = timedelta(seconds=data.get("window", Medicine.window))
    times = data["times"]
    for first, second in pairwise([*times, times[0]]):
        gap = (cv.time_period(second) - cv.time_period(first)) % timedelta(days=1)
        if gap and gap < window:
            raise InputError(
                "times_too_close", "times", first=first[:5], second=second[:5], gap=gap
            )


def _check_days(data: Data) -> None:
    if data.get("every_days", 1) > 1:
        if "weekdays" in data:
            raise InputError("two_schedules", "every_days")
        if "first_day" not in data:
            raise InputError("needs_first_day", "first_day")
    if "last_day" in data and data["last_day"] < data.get("first_day", ""):
        raise InputError("ends_before_start", "last_day")


def _check_pillbox(home: Household, pillbox: str | None) -> None:
    watched = home.options.get("sensors", {})
    others = (
        *(each for role, each in watched.items() if role != Role.PILLBOX),
        *(surface.get("presence", ()) for surface in home.all(Subentry.SURFACE)),
    )
    if any(pillbox in entities for entities in others):
        raise InputError("has_another_role", "pillbox", value=pillbox)
