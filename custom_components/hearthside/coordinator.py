"""Feeds the care core, keeps its deadline, and carries out its effects."""

import asyncio
from collections import deque
from collections.abc import Callable, Coroutine
from contextlib import suppress
from contextvars import Context
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, CoreState, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.event import async_track_point_in_utc_time
from homeassistant.helpers.update_coordinator import DataUpdateCoordinator
from homeassistant.util import dt as dt_util
from homeassistant.util.signal_type import SignalType

from .adapters.actuators import Actuators
from .adapters.chat_logs import clear_chat_logs
from .adapters.household import read_home
from .adapters.journal import Journal
from .adapters.messenger import Messenger
from .adapters.sensors import SensorWatch
from .adapters.voice import Voice
from .adapters.world import HomeWorld
from .care import effects, events
from .care.callers import RefusedError
from .care.core import Care
from .care.moment import Moment, Tongue
from .care.risk.protection import protect
from .const import CONF_SECRET, DATABASE, DOMAIN, LOGGER

type HearthsideConfigEntry = ConfigEntry[HearthsideCoordinator]
type Change = (
    effects.SessionChanged
    | effects.RiskChanged
    | effects.WorryRaised
    | effects.ModeChanged
    | effects.IncidentChanged
    | effects.DoseChanged
    | effects.ReminderChanged
    | effects.Erased
)

SIGNAL_CHANGE: SignalType[Change] = SignalType(f"{DOMAIN}_change")
"""For triggers, and for callers who wait for an outcome."""
SIGNAL_ANSWER: SignalType[str, str] = SignalType(f"{DOMAIN}_answer")
"""A surface, and an answer given there that went to no agent."""

_SHOWN_RECORDS = frozenset({"fault", "worry", "drill", "mode", "key"})
SECONDS_FOR_SPEAKERS_TO_LOAD = 20
SECONDS_FOR_GAS_SENSORS_TO_LOAD = 30
"""After Home Assistant has started, since radio devices report later still."""


class HearthsideCoordinator(DataUpdateCoordinator[None]):
    """Nothing is polled. Entities read `care.state` when they are told to."""

    config_entry: HearthsideConfigEntry
    care: Care

    def __init__(self, hass: HomeAssistant, entry: HearthsideConfigEntry) -> None:
        """Wire up the adapters."""
        super().__init__(hass, LOGGER, config_entry=entry, name=DOMAIN)
        path = Path(hass.config.path(DATABASE))
        self.journal = Journal(hass, path, self.async_update_listeners)
        self.sensors = SensorWatch(self)
        self.voice = Voice(self, partial(async_dispatcher_send, hass, SIGNAL_ANSWER))
        self.renamed: dict[str, str] = {}
        """New entity ids by old, until the edit that follows them is applied."""
        self.to_reflect_on: asyncio.Queue[effects.Reflect] = asyncio.Queue()
        """A queue, because one can fall due at start, before any model has loaded."""
        self._world = HomeWorld(hass)
        self._messenger = Messenger(self)
        self._actuators = Actuators(self)
        self._effects: deque[effects.Effect] = deque()
        self._timer: tuple[datetime, CALLBACK_TYPE] | None = None
        self._deadlines: dict[str, datetime] = {}
        """The core's deadlines as they were last handed to the journal."""
        self._started = asyncio.Event()
        self._editing = asyncio.Lock()
        self._closed = False

    async def async_load(self, tongue: Tongue) -> None:
        """Read the stored state and the set-up."""
        await self.journal.async_open()
        home = read_home(
            self.hass, self.config_entry, self.config_entry.data[CONF_SECRET]
        )
        await self._world.async_prepare(home)
        memories, self.journal.memories = self.journal.memories, []
        self.care = Care(home, self.journal.state, tongue, self._world, memories)

    @callback
    def async_begin(self) -> None:
        """Start caring, without waiting for the rest of Home Assistant."""
        self._actuators.gas_sensors_loading = self.hass.state is not CoreState.running
        readings = self.sensors.watch(self.care.home)
        self.handle(events.Started(readings, self.journal.last_alive))
        self.voice.watch(self.care.home)

    async def async_on_started(self, *, late: bool) -> None:
        """Catch up with the entities that loaded after us."""
        self._started.set()
        if late:
            self.spawn(self._give_up_on_gas_sensors(), "start")
            await self.async_reread()
            with suppress(RefusedError):  # We have been stopped meanwhile.
                self.ask(lambda m: protect(m, afresh=True))

    async def _give_up_on_gas_sensors(self) -> None:
        """Let the lights work again, even if a gas sensor never comes."""
        await asyncio.sleep(SECONDS_FOR_GAS_SENSORS_TO_LOAD)
        self._actuators.gas_sensors_loading = False
        self.handle(events.TimePassed())

    @property
    def has_started(self) -> bool:
        """Whether every integration has had its chance to load."""
        return self._started.is_set()

    async def async_wait_for_start(self, priority: effects.Priority) -> None:
        """Give the speakers time to load, unless it is an alarm."""
        if priority is not effects.Priority.ALARM:
            with suppress(TimeoutError):
                await asyncio.wait_for(
                    self._started.wait(), SECONDS_FOR_SPEAKERS_TO_LOAD
                )

    async def async_reread(self) -> None:
        """Apply an edit, keeping whatever is running."""
        async with self._editing:
            # One edit can be several updates, and we want to see them all.
            await asyncio.sleep(0)
            home = read_home(self.hass, self.config_entry, self.care.home.secret)
            renamed, self.renamed = self.renamed, {}
            if self._closed or home == self.care.home:
                return
            await self._world.async_prepare(home)
            if self._closed:
                self._world.close()
                return
            self.handle(events.Edited(home, self.sensors.watch(home), renamed))
            self.voice.watch(home)
            self.async_update_listeners()

    async def async_close(self) -> None:
        """Stop, and write what is left."""
        if self._closed:
            return
        self._closed = True
        self._keep_deadline()
        self.sensors.close()
        self.voice.close()
        self.voice.pages.close()
        self._world.close()
        await self.journal.async_close()

    @callback
    def handle(self, event: events.Event) -> list[effects.Effect]:
        """Hand the core an event. Replies among the effects are for the caller."""
        if self._closed:
            return []
        try:
            wanted = self.care.handle(event, dt_util.utcnow())
            self._carry_out(wanted)
        finally:
            self._follow_up()
        return wanted

    @callback
    def ask[T](self, request: Callable[[Moment], T]) -> T:
        """Hand the core a request, and return its answer or raise its refusal."""
        if self._closed:
            raise RefusedError("not_loaded")
        try:
            answer, wanted = self.care.ask(request, dt_util.utcnow())
            self._carry_out(wanted)
        finally:
            self._follow_up()
        if isinstance(answer, RefusedError):
            raise answer
        return answer

    async def async_ask[T](self, request: Callable[[Moment], T]) -> T:
        """Do the same, and return only when the result is on disk."""
        answer = self.ask(request)
        await self.journal.async_saved()
        return answer

    def spawn[T](self, work: Coroutine[Any, Any, T], name: str) -> asyncio.Task[T]:
        """Start a task that outlives its caller, and ends when we unload.

        Home Assistant keeps a turn's chat log in a context variable, so a task or a
        timer that inherited its context would seem to be part of that turn.
        """
        create = self.config_entry.async_create_background_task
        return Context().run(create, self.hass, work, f"{DOMAIN} {name}")

    def _carry_out(self, wanted: list[effects.Effect]) -> None:
        """Carry out effects in order, even when one of them leads to another event."""
        if not wanted:
            return
        nested = bool(self._effects)
        self._effects.extend(wanted)
        if nested:
            return
        done: list[effects.Effect] = []
        changes: list[Change] = []
        shown = False
        while self._effects:
            effect = self._effects[0]
            try:
                if isinstance(effect, effects.Record):
                    shown = shown or effect.kind in _SHOWN_RECORDS
                elif change := self._perform(effect):
                    changes.append(change)
            except Exception:  # noqa: BLE001 - one effect must not cost us the rest
                LOGGER.exception("Could not carry out %s", type(effect).__name__)
            done.append(self._effects.popleft())
        self.journal.keep(done)
        if shown or changes:
            self.async_update_listeners()
        for change in changes:
            async_dispatcher_send(self.hass, SIGNAL_CHANGE, change)

    def _perform(self, effect: effects.Effect) -> Change | None:
        match effect:
            case effects.Notify():
                self._messenger.send(effect.delivery)
            case effects.Actuate():
                self._actuators.switch(effect)
            case effects.Speak(reply=False):
                self.voice.speak(effect)
            case effects.Speak() | effects.Hush():
                self.voice.hush(effect.resident, effect.topic)
            case effects.Reflect():
                self.to_reflect_on.put_nowait(effect)
            case effects.Erased():
                clear_chat_logs(self.hass)
                return effect
            case (
                effects.SessionChanged()
                | effects.RiskChanged()
                | effects.WorryRaised()
                | effects.ModeChanged()
                | effects.IncidentChanged()
                | effects.DoseChanged()
                | effects.ReminderChanged()
            ):
                return effect
        return None

    def _follow_up(self) -> None:
        """Do what an event can call for even when it has no effects."""
        self._keep_deadline()
        if (deadlines := self.care.state.timers.due) != self._deadlines:
            self._deadlines = dict(deadlines)
            self.journal.keep(())
        self._actuators.mind_gas()
        self.voice.pages.refresh()

    def _keep_deadline(self) -> None:
        """Run our own timer, which neither listeners nor polling options can stop."""
        deadline = None if self._closed else self.care.next_deadline
        if self._timer and self._timer[0] != deadline:
            self._timer[1]()
            self._timer = None
        if deadline and not self._timer:
            cancel = Context().run(
                async_track_point_in_utc_time, self.hass, self._on_deadline, deadline
            )
            self._timer = deadline, cancel

    @callback
    def _on_deadline(self, _now: datetime) -> None:
        self._timer = None
        self.handle(events.TimePassed())
        # A dose that was taken early passes with no effect, and the next is shown.
        self.async_update_listeners()
