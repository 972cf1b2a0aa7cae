"""Fields that pick something that Home Assistant knows."""

from dataclasses import dataclass
from typing import override

from homeassistant.core import HomeAssistant, split_entity_id
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.selector import MediaSelector

from .fields import Data, Field, Value
from .problem import InputError

MOST_ENTITIES = 500


@dataclass(frozen=True, kw_only=True)
class Entity(Field):
    """An entity of one of some domains, or of any if none is given."""

    domains: tuple[str, ...] = ()
    hidden: tuple[str, ...] = ()
    """Entities that the picker does not offer."""

    @override
    def selector(self) -> Data:
        config: Data = {"multiple": bool(self.most)}
        if self.domains:
            config["filter"] = {"domain": list(self.domains)}
        if self.hidden:
            config["exclude_entities"] = list(self.hidden)
        return {"entity": config}

    @override
    async def read_all(self, hass: HomeAssistant, entered: Value) -> Value:
        stored = await super().read_all(hass, entered)
        return list(dict.fromkeys(stored)) if self.most else stored

    @override
    async def read_one(self, hass: HomeAssistant, value: Value) -> str:
        entity_id = cv.entity_id(value)
        if self.domains and split_entity_id(entity_id)[0] not in self.domains:
            raise InputError(
                "wrong_kind", value=entity_id, kinds=", ".join(self.domains)
            )
        if not (hass.states.get(entity_id) or er.async_get(hass).async_get(entity_id)):
            raise InputError("not_found", value=entity_id)
        return entity_id


class Phone(Field):
    """A device that runs the companion app."""

    @override
    def selector(self) -> Data:
        only_phones = {"integration": "mobile_app"}
        return {"device": {"filter": only_phones, "multiple": bool(self.most)}}

    @override
    async def read_one(self, hass: HomeAssistant, value: Value) -> str:
        device = dr.async_get(hass).async_get(cv.string(value))
        if not device or all(key[0] != "mobile_app" for key in device.identifiers):
            raise InputError("not_a_phone")
        return device.id


class Area(Field):
    """A room."""

    @override
    def selector(self) -> Data:
        return {"area": {"multiple": bool(self.most)}}

    @override
    async def read_one(self, hass: HomeAssistant, value: Value) -> str:
        if not (area := ar.async_get(hass).async_get_area(cv.string(value))):
            raise InputError("not_found", value=value)
        return area.id


class Picture(Field):
    """An image from the media library."""

    @override
    def selector(self) -> Data:
        return {"media": {"accept": ["image/*"]}}

    @override
    async def read_one(self, hass: HomeAssistant, value: Value) -> Value:
        return MediaSelector(self.selector()["media"])(value)


@dataclass(frozen=True, kw_only=True)
class NotifyActionName(Field):
    """A notify action that needs no entity, stored as `notify.name`."""

    names: tuple[str, ...]
    usually: str = ""
    """Or a new row would start with the first action, which may be anyone's phone."""

    @override
    def selector(self) -> Data:
        options = [f"notify.{name}" for name in self.names]
        return {"select": {"options": options, "mode": "dropdown"}}

    @override
    async def read_one(self, hass: HomeAssistant, value: Value) -> str:
        name = cv.string(value).strip().removeprefix("notify.")
        if name not in self.names:
            raise InputError("unknown_action", value=f"notify.{name}")
        return f"notify.{name}"
