"""Watching the home's sensors, and the devices that carry them."""

from collections.abc import Iterator
from datetime import datetime, timedelta
import math

from homeassistant.const import (
    ATTR_DEVICE_CLASS,
    ATTR_UNIT_OF_MEASUREMENT,
    STATE_ON,
    UnitOfTemperature,
)
from homeassistant.core import (
    CALLBACK_TYPE,
    Event,
    EventStateChangedData,
    State,
    callback,
    split_entity_id,
)
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.util import dt as dt_util
from homeassistant.util.unit_conversion import TemperatureConverter

from ..care.events import Inspected, Sensed, Value
from ..care.home import Home, Role, Sensor
from .calls import is_usable
from .household import describe_entity
from .port import Port

_STATES = {
    **dict.fromkeys(("on", "open", "opening", "closing", "unlocked", "home"), True),
    **dict.fromkeys(("off", "closed", "locked", "not_home"), False),
}
_PRESSED = frozenset({"event", "button", "input_button"})
"""Domains whose state is the time of the last press."""
LOW_BATTERY = 15
LOADING = timedelta(minutes=5)
"""Every entity reports as it loads, whether or not its device is alive."""


class SensorWatch:
    """Turns state changes into readings."""

    def __init__(self, port: Port) -> None:
        """Watch nothing yet."""
        self._port = port
        self._since = dt_util.utcnow()
        self._pressed: dict[str, datetime] = {}
        """When each button was last pressed, or else first watched."""
        self._units: dict[str, str | None] = {}
        """The unit that each sensor's limit was chosen for."""
        self._stop: CALLBACK_TYPE | None = None

    def watch(self, home: Home) -> dict[str, Value]:
        """Watch a home's sensors in place of any others, and return their readings."""
        self.close()
        hass = self._port.hass
        # An event's time is cut to the millisecond.
        now = dt_util.utcnow() - timedelta(milliseconds=1)
        self._pressed = {one: self._pressed.get(one, now) for one in home.sensors}
        self._units = {one: describe_entity(hass, one).unit for one in home.sensors}
        self._stop = async_track_state_change_event(hass, home.sensors, self._changed)
        return {
            sensor.id: value_of(sensor, hass.states.get(sensor.id))
            for sensor in home.sensors.values()
        }

    def close(self) -> None:
        """Stop watching."""
        if self._stop:
            self._stop()
            self._stop = None

    @callback
    def _changed(self, event: Event[EventStateChangedData]) -> None:
        old, new = event.data["old_state"], event.data["new_state"]
        sensor = self._port.care.home.sensors.get(event.data["entity_id"])
        if sensor is None:
            return
        if new and _unit(new) != self._units[sensor.id] and _number(new) is not None:
            self._port.spawn(self._read_in_new_unit(sensor.id), "unit")
            return
        if old and new and old.state == new.state:
            return
        if new and new.domain in _PRESSED and self._is_new_press(old, new):
            self._port.handle(Sensed(sensor.id, value=True))
        self._port.handle(Sensed(sensor.id, value_of(sensor, new)))

    async def _read_in_new_unit(self, entity_id: str) -> None:
        """Read a number only once its limit has been chosen to suit its unit."""
        await self._port.async_reread()
        if sensor := self._port.care.home.sensors.get(entity_id):
            state = self._port.hass.states.get(entity_id)
            self._units[entity_id] = _unit(state)
            self._port.handle(Sensed(entity_id, value_of(sensor, state)))

    def _is_new_press(self, old: State | None, new: State) -> bool:
        """Tell a press from an old one that comes back with the entity."""
        if (at := dt_util.parse_datetime(new.state)) is None:
            return False
        # Times are compared only when they must be, since a clock can be set back.
        latest = dt_util.utcnow()
        if not is_usable(old) and not self._pressed[new.entity_id] < at <= latest:
            return False
        self._pressed[new.entity_id] = at
        return True

    def inspect(self) -> None:
        """Tell the core when each device last reported, and how its battery is."""
        for sensor in self._port.care.home.sensors.values():
            states = list(self._device_states(sensor.id))
            reported = max((state.last_reported for state in states), default=None)
            if reported and reported - self._since < LOADING:
                reported = None
            batteries = [low for s in states if (low := _battery_low(s)) is not None]
            low = any(batteries) if batteries else None
            self._port.handle(Inspected(sensor.id, reported, low))

    def _device_states(self, entity_id: str) -> Iterator[State]:
        hass = self._port.hass
        registry = er.async_get(hass)
        known = registry.async_get(entity_id)
        siblings = [entity_id]
        if known and known.device_id:
            on_device = er.async_entries_for_device(registry, known.device_id)
            siblings = [sibling.entity_id for sibling in on_device]
        for sibling in siblings:
            if (state := hass.states.get(sibling)) and is_usable(state):
                yield state


def value_of(sensor: Sensor, state: State | None) -> Value:
    """Return a state as a reading."""
    if state is None or not is_usable(state):
        return None
    # A state from the recorder has no domain.
    if split_entity_id(sensor.id)[0] in _PRESSED:
        return False
    if state.state in _STATES:
        return _STATES[state.state]
    number = _number(state)
    unit = _unit(state)
    converts = (
        sensor.role is Role.TEMPERATURE and unit in TemperatureConverter.VALID_UNITS
    )
    if converts and number is not None:
        return TemperatureConverter.convert(number, unit, UnitOfTemperature.CELSIUS)
    return number


def _unit(state: State | None) -> str | None:
    return state.attributes.get(ATTR_UNIT_OF_MEASUREMENT) if state else None


def _number(state: State) -> float | None:
    try:
        number = float(state.state)
    except ValueError:
        return None
    return number if math.isfinite(number) else None


def _battery_low(state: State) -> bool | None:
    if state.attributes.get(ATTR_DEVICE_CLASS) != "battery":
        return None
    if state.state in _STATES:
        return state.state == STATE_ON
    level = _number(state)
    return None if level is None else level <= LOW_BATTERY
