"""Fields that say when something happens."""

from typing import override

from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
import probatio

from .fields import Data, Field, Value
from .problem import InputError

_HALF_HOURS = [f"{hour:02}:{minute:02}" for hour in range(6, 24) for minute in (0, 30)]


class TimesOfDay(Field):
    """Times on the home's clock. The time selector takes only one."""

    @override
    def selector(self) -> Data:
        config = {"options": _HALF_HOURS, "multiple": True, "custom_value": True}
        return {"select": {**config, "mode": "dropdown"}}

    @override
    async def read_all(self, hass: HomeAssistant, entered: Value) -> list[str]:
        return sorted(set(await super().read_all(hass, entered)))

    @override
    async def read_one(self, hass: HomeAssistant, value: Value) -> str:
        try:
            return cv.time(cv.string(value).strip()).isoformat("seconds")
        except (probatio.Invalid, OverflowError) as error:
            raise InputError("bad_time", value=value) from error

    @override
    def show(self, stored: Value) -> Value:
        return [time.removesuffix(":00") for time in stored or ()]


class Day(Field):
    """A date."""

    @override
    def selector(self) -> Data:
        return {"date": {}}

    @override
    async def read_one(self, hass: HomeAssistant, value: Value) -> str:
        return cv.date(value).isoformat()
