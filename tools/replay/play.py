"""Turning a timeline's lines into what the core would be sent in a real home."""

from collections.abc import Callable
from datetime import datetime
from functools import lru_cache
from typing import Any

from custom_components.hearthside.care import events
from custom_components.hearthside.care.callers import (
    Caller,
    RefusedError,
    Standing,
    Via,
)
from custom_components.hearthside.care.effects import Effect
from custom_components.hearthside.care.home import Contact
from custom_components.hearthside.care.whereabouts import Presence, surfaces_near
from custom_components.hearthside.operations import OPERATIONS

from .output import describe
from .player import Player, demo_home
from .timeline import Entry, Timeline

AUTOMATION = Caller(standing=Standing.FAMILY, via=Via.AUTOMATION, name="timeline")
_TIMES = frozenset({"due", "when"})

type Output = Callable[[dict[str, Any]], object]


def play(timeline: Timeline, output: Output) -> None:
    """Play a timeline, and hand each effect to `output`."""
    if not timeline.entries:
        return

    @lru_cache(maxsize=1)
    def in_zone(at: datetime) -> str:
        return at.astimezone(timeline.zone).isoformat()

    def show(at: datetime, fields: dict[str, Any] | None) -> None:
        if fields:
            for key in _TIMES & fields.keys():
                fields[key] = in_zone(fields[key])
            output({"at": in_zone(at), **fields})

    def on_effect(at: datetime, effect: Effect) -> None:
        show(at, describe(effect))

    home = demo_home(
        timeline.zone, timeline.language, timeline.sensors, schedule=timeline.schedule
    )
    player = Player(home, timeline.entries[0].at, on_effect)
    for entry in timeline.entries:
        player.approach(entry.at)
        if isinstance(answer := _play_entry(player, entry), RefusedError):
            show(entry.at, {"effect": "refused", "reason": answer.reason})
    player.save()
    player.database.close()


def _play_entry(player: Player, entry: Entry) -> object:
    match entry.kind:
        case "sensor":
            player.send(events.Sensed(entry.value, entry.state))
        case "say":
            m = player.care.look(player.now)
            near = surfaces_near(m, m.home.resident().id, up_to=Presence.HERE)
            player.send(events.Heard(entry.value, near[0].id if near else None))
        case "restart":
            player.restart()
        case "start":
            return _call(player, "start_routine", AUTOMATION, routine=entry.value)
        case "leave_note":
            caller = _as_caller(player.care.home.ladder[0])
            return _call(player, "leave_note", caller, text=entry.value)
        case "accept" | "resolve":
            caller = _as_caller(player.care.home.contacts[entry.value])
            return _call(player, f"{entry.kind}_incident", caller)
        case _:
            player.send(events.TimePassed())
    return None


def _as_caller(contact: Contact) -> Caller:
    return Caller(
        standing=Standing.FAMILY, via=Via.PERSON, name=contact.name, contact=contact.id
    )


def _call(player: Player, name: str, caller: Caller, **arguments: str) -> object:
    return player.ask(lambda m: OPERATIONS[name].perform(m, caller, arguments))
