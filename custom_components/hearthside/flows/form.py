"""A set of fields, and the checks that span several of them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, override

from homeassistant.core import HomeAssistant

from .fields import Data, Field, Value, is_empty
from .problem import InputError, inside

type Fields = Mapping[str, Field]


@dataclass(frozen=True)
class Form:
    """Fields by the key under which they are stored."""

    fields: Fields
    sections: Mapping[str, Fields] = field(default_factory=dict)
    """More fields, in groups that fold away. They are stored flat, like the rest."""
    check: Callable[[Data], None] | None = None
    """Raises InputError if values that are each valid do not fit together."""
    unfolded: tuple[str, ...] = ()

    @property
    def all_fields(self) -> Fields:
        """Every field, whatever its section."""
        groups = (self.fields, *self.sections.values())
        return {key: kind for group in groups for key, kind in group.items()}

    def show(self, stored: Mapping[str, Any]) -> Data:
        """Return stored data as the selectors want it."""
        return without_empty(
            {
                key: kind.show(stored.get(key, kind.usually))
                for key, kind in self.all_fields.items()
            }
        )

    async def read(self, hass: HomeAssistant, entered: Mapping[str, Any]) -> Data:
        """Return what was entered as it is stored, or raise InputError."""
        values = {}
        for key, kind in self.all_fields.items():
            with inside(key):
                values[key] = await kind.read(hass, entered.get(key))
        stored = without_empty(values)
        if self.check:
            self.check(stored)
        return stored


@dataclass(frozen=True, kw_only=True)
class Rows(Field):
    """A list whose rows are each a small form."""

    form: Form
    translation_key: str

    @override
    def selector(self) -> Data:
        fields = self.form.all_fields
        return {
            "object": {
                "multiple": True,
                "translation_key": self.translation_key,
                "label_field": next(iter(fields)),
                "fields": {
                    key: {"selector": kind.selector(), "required": kind.required}
                    | ({} if kind.usually is None else {"default": kind.usually})
                    for key, kind in fields.items()
                },
            }
        }

    @override
    async def read_all(self, hass: HomeAssistant, entered: Value) -> list[Data]:
        rows = []
        for number, row in enumerate(self.listed(entered), 1):
            with inside(number):
                rows.append(await self.read_one(hass, row))
        return rows

    @override
    async def read_one(self, hass: HomeAssistant, value: Value) -> Data:
        if not isinstance(value, dict):
            raise InputError("invalid", error=value)
        if unknown := value.keys() - self.form.all_fields.keys():
            raise InputError("not_found", value=min(unknown))
        return await self.form.read(hass, value)

    @override
    def show(self, stored: Value) -> Value:
        return [self.form.show(row) for row in stored or ()]


def without_empty(values: Mapping[str, Any]) -> Data:
    """Leave out what was not entered."""
    return {key: value for key, value in values.items() if not is_empty(value)}


def check_span(data: Data, start: str, end: str) -> None:
    """Refuse a span of the day with one end, or with no length."""
    if (start in data) != (end in data):
        raise InputError("half_span", end if start in data else start)
    if start in data and data[start] == data[end]:
        raise InputError("empty_span", end)
