"""Plain kinds of field: how each is shown, checked and stored."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
import math
import re
from typing import Any, override

from homeassistant.const import UnitOfTemperature
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.util.unit_conversion import TemperatureConverter
import probatio

from .problem import InputError

type Value = Any
"""Any JSON, as a selector sends it or as it is stored."""
type Data = dict[str, Value]

NAME_LENGTH = 60
TEXT_LENGTH = 500


def is_empty(value: object) -> bool:
    """Return whether nothing was entered. Zero and False are something."""
    return value in (None, "", [], {})


@dataclass(frozen=True, kw_only=True)
class Field(ABC):
    """One thing that can be entered."""

    required: bool = False
    usually: Value = None
    """What it means when nothing is stored."""
    most: int | None = None
    """When set, the field holds a list of at most this many values."""

    @abstractmethod
    def selector(self) -> Data:
        """Return the configuration of the selector that edits this field."""

    @abstractmethod
    async def read_one(self, hass: HomeAssistant, value: Value) -> Value:
        """Return one entered value as it is stored."""

    def show(self, stored: Value) -> Value:
        """Return what is stored as the selector wants it."""
        return stored

    async def read(self, hass: HomeAssistant, entered: Value) -> Value:
        """Return what was entered as it is stored, or raise InputError."""
        try:
            stored = None if is_empty(entered) else await self.read_all(hass, entered)
        except (probatio.Invalid, OverflowError) as error:
            raise InputError("invalid", error=error) from error
        if self.required and is_empty(stored):
            raise InputError("blank")
        return stored

    async def read_all(self, hass: HomeAssistant, entered: Value) -> Value:
        """Read the value, or each value of a list."""
        if self.most is None:
            return await self.read_one(hass, entered)
        values = [await self.read_one(hass, value) for value in self.listed(entered)]
        return [value for value in values if not is_empty(value)]

    def listed(self, entered: Value) -> list[Value]:
        """Return what was entered as a list that is not too long."""
        values = entered if isinstance(entered, list) else [entered]
        if self.most is not None and len(values) > self.most:
            raise InputError("too_many", most=self.most)
        return [value for value in values if value is not None]


@dataclass(frozen=True, kw_only=True)
class Text(Field):
    """Words."""

    longest: int = NAME_LENGTH
    multiline: bool = False

    @override
    def selector(self) -> Data:
        return {"text": {"multiline": self.multiline, "multiple": bool(self.most)}}

    @override
    async def read_one(self, hass: HomeAssistant, value: Value) -> str:
        text = cv.string(value).removeprefix("\ufeff").replace("\r\n", "\n").strip()
        if len(text) > self.longest:
            raise InputError("too_long", most=self.longest)
        return text


class PhoneNumber(Text):
    """A number that someone is told to ring."""

    @override
    async def read_one(self, hass: HomeAssistant, value: Value) -> str:
        text = await super().read_one(hass, value)
        if text and not re.fullmatch(r"[+(]*\d[\d ().-]*\d", text):
            raise InputError("bad_phone_number")
        return text


class Url(Text):
    """A web address."""

    @override
    async def read_one(self, hass: HomeAssistant, value: Value) -> str:
        text = await super().read_one(hass, value)
        if any(character.isspace() for character in text):
            raise InputError("bad_url")
        try:
            return text and cv.url(text)
        except (probatio.Invalid, ValueError) as error:
            raise InputError("bad_url") from error


@dataclass(frozen=True, kw_only=True)
class Flag(Field):
    """Yes or no. It is stored only when it differs from the usual answer."""

    usually: bool = False

    @override
    def selector(self) -> Data:
        return {"boolean": {}}

    @override
    async def read_one(self, hass: HomeAssistant, value: Value) -> bool | None:
        return None if cv.boolean(value) == self.usually else not self.usually


class Number(Field):
    """Any finite number."""

    @override
    def selector(self) -> Data:
        return {"number": {"mode": "box", "step": "any"}}

    @override
    async def read_one(self, hass: HomeAssistant, value: Value) -> float:
        number: float = probatio.Coerce(float)(value)
        if not math.isfinite(number):
            raise InputError("invalid", error=value)
        return number


@dataclass(frozen=True, kw_only=True)
class Count(Number):
    """A whole number from one up."""

    highest: int

    @override
    def selector(self) -> Data:
        return {"number": {"mode": "box", "min": 1, "max": self.highest}}

    @override
    async def read_one(self, hass: HomeAssistant, value: Value) -> int:
        number = await super().read_one(hass, value)
        if not number.is_integer() or not 1 <= number <= self.highest:
            raise InputError("bad_count", lowest=1, highest=self.highest)
        return int(number)


@dataclass(frozen=True, kw_only=True)
class Temperature(Number):
    """Stored in degrees Celsius, as its bounds are, and shown in the home's unit."""

    lowest: float
    highest: float
    unit: str

    @override
    def selector(self) -> Data:
        return {
            "number": {"mode": "box", "step": "any", "unit_of_measurement": self.unit}
        }

    @override
    async def read_one(self, hass: HomeAssistant, value: Value) -> float:
        number = await super().read_one(hass, value)
        lowest, highest = self.show(self.lowest), self.show(self.highest)
        if not lowest <= number <= highest:
            raise InputError(
                "out_of_range",
                lowest=f"{lowest:g} {self.unit}",
                highest=f"{highest:g} {self.unit}",
            )
        celsius = UnitOfTemperature.CELSIUS
        return round(TemperatureConverter.convert(number, self.unit, celsius), 2)

    @override
    def show(self, stored: Value) -> Value:
        if stored is None:
            return None
        celsius = UnitOfTemperature.CELSIUS
        return round(TemperatureConverter.convert(stored, celsius, self.unit), 1)


@dataclass(frozen=True, kw_only=True)
class Duration(Field):
    """Stored in seconds, and shown as hours, minutes and seconds."""

    shortest: int
    longest: int
    zero_is_empty: bool = True
    """Deleting the digits leaves zeros in the selector, not an empty value."""

    @override
    def selector(self) -> Data:
        return {"duration": {}}

    @override
    async def read_one(self, hass: HomeAssistant, value: Value) -> int | None:
        period: timedelta = cv.time_period(value)
        seconds = round(period.total_seconds())
        if not period and self.zero_is_empty:
            return None
        if not self.shortest <= seconds <= self.longest:
            raise InputError(
                "bad_duration",
                lowest=timedelta(seconds=self.shortest),
                highest=timedelta(seconds=self.longest),
            )
        return seconds

    @override
    def show(self, stored: Value) -> Value:
        if stored is None:
            return None
        minutes, seconds = divmod(round(stored), 60)
        return {"hours": minutes // 60, "minutes": minutes % 60, "seconds": seconds}


class TimeOfDay(Field):
    """A time on the home's clock."""

    @override
    def selector(self) -> Data:
        return {"time": {}}

    @override
    async def read_one(self, hass: HomeAssistant, value: Value) -> str:
        return cv.time(value).isoformat("seconds")


@dataclass(frozen=True, kw_only=True)
class Choice(Field):
    """A pick from a list."""

    options: Mapping[str, str]
    """Labels, by the value that is stored."""
    translation_key: str | None = None
    """Where translations of the labels are, if they are not names."""
    dropdown: bool = False

    @override
    def selector(self) -> Data:
        config = {
            "options": [{"value": k, "label": v} for k, v in self.options.items()],
            "multiple": bool(self.most),
            "mode": "dropdown" if self.dropdown else "list",
        }
        if self.translation_key:
            config["translation_key"] = self.translation_key
        return {"select": config}

    @override
    async def read_one(self, hass: HomeAssistant, value: Value) -> str:
        if (choice := cv.string(value)) not in self.options:
            raise InputError("not_found", value=choice)
        return choice

    @override
    def show(self, stored: Value) -> Value:
        # What has since been removed has no box to untick, so it would be stuck.
        if isinstance(stored, list):
            return [value for value in stored if value in self.options]
        return stored if stored in self.options else None
