"""What a home already has, which a form offers and must not clash with."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Self
import unicodedata

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.util import slugify

from ..const import Subentry
from .fields import Choice, Data
from .problem import InputError

_MOST_PICKED = 100


@dataclass(frozen=True)
class Household:
    """The stored subentries and options of a home."""

    hass: HomeAssistant
    items: Sequence[tuple[str, Mapping[str, Any]]] = ()
    options: Mapping[str, Any] = field(default_factory=dict)

    @classmethod
    def of(
        cls, hass: HomeAssistant, entry: ConfigEntry, editing: str | None = None
    ) -> Self:
        """Return the home, without the subentry that is being edited."""
        items = [
            (subentry.subentry_type, subentry.data)
            for subentry in entry.subentries.values()
            if subentry.subentry_id != editing
        ]
        return cls(hass, items, entry.options)

    def all(self, kind: Subentry) -> list[Mapping[str, Any]]:
        """Return the stored data of everything of one kind."""
        return [data for its_kind, data in self.items if its_kind == kind]

    def picker(self, key: str, kind: Subentry) -> dict[str, Choice]:
        """Return a field that picks several by name, unless there are none."""
        names = self.names(kind)
        return {key: Choice(options=names, most=_MOST_PICKED)} if names else {}

    def resident_picker(self) -> dict[str, Choice]:
        """Return a field that picks a resident, if there is a choice to make."""
        names = self.names(Subentry.RESIDENT)
        picker = Choice(options=names, dropdown=True)
        return {"resident": picker} if len(names) > 1 else {}

    def language_of(self, resident_id: str | None = None) -> str:
        """Return the language of a resident, or else of the first one."""
        residents = self.all(Subentry.RESIDENT)
        chosen = [data for data in residents if data["id"] == resident_id]
        return str((*chosen, *residents, {})[0].get("language", "en"))

    def check_names(self, kind: Subentry, data: Data) -> None:
        """Refuse a name or an alias that already means something else."""
        taken = {
            _as_heard(name): other["name"]
            for other in self.all(kind)
            for name in (other["name"], *other.get("aliases", ()))
        }
        names: Iterable[tuple[str, str]] = (
            ("name", data["name"]),
            *(("aliases", alias) for alias in data.get("aliases", ())),
        )
        for key, name in names:
            if other := taken.get(_as_heard(name)):
                raise InputError("duplicate_name", key, value=name, other=other)

    def with_id(self, kind: Subentry, data: Data, wanted: str | None = None) -> Data:
        """Give something new an id that automations can use for good."""
        stem = slugify(wanted or data.get("relation") or data["name"])
        if stem == "unknown":  # What a name without letters or digits comes to.
            stem = kind.value
        taken = self.names(kind)
        ids = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
        return {"id": next(free for free in ids if free not in taken), **data}

    def with_resident(self, data: Mapping[str, Any]) -> Data:
        """Say whose it is even when there was no choice, for when there is one."""
        residents = self.all(Subentry.RESIDENT)
        return {"resident": residents[0]["id"], **data} if residents else dict(data)

    def names(self, kind: Subentry) -> dict[str, str]:
        """Return the names of everything of one kind, by id."""
        return {data["id"]: data["name"] for data in self.all(kind)}


def _as_heard(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())
