"""Whether the residents' person entities are at home."""

from homeassistant.const import STATE_HOME, STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import CALLBACK_TYPE, callback
from homeassistant.helpers.event import async_track_state_change_event

from ..care.events import Located
from ..care.home import Home
from .port import Port


class PersonWatch:
    """The home is empty only when every resident's entity says so."""

    def __init__(self, port: Port) -> None:
        """Watch nobody yet."""
        self._port = port
        self._stop: CALLBACK_TYPE | None = None

    def watch(self, home: Home) -> None:
        """Watch a home's residents in place of any others."""
        self.close()
        persons = [one.person for one in home.residents.values() if one.person]
        self._stop = async_track_state_change_event(
            self._port.hass, persons, self._report
        )
        self._report()

    def close(self) -> None:
        """Stop watching."""
        if self._stop:
            self._stop()
            self._stop = None

    @callback
    def _report(self, _event: object = None) -> None:
        states = self._port.hass.states
        places = {
            state.state if (state := states.get(one.person or "")) else STATE_UNKNOWN
            for one in self._port.care.home.residents.values()
        }
        known = STATE_HOME in places or (
            places and not places & {STATE_UNKNOWN, STATE_UNAVAILABLE}
        )
        self._port.handle(Located(STATE_HOME in places if known else None))
