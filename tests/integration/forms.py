"""Fill in forms as the frontend does, and read them as a carer would."""

import json
from pathlib import Path
from unittest.mock import patch

from homeassistant.data_entry_flow import FlowResultType
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.json import json_dumps
from homeassistant.setup import async_setup_component
import probatio
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components import hearthside
from custom_components.hearthside.const import DOMAIN
from custom_components.hearthside.language import ready_made

WORDS = json.loads(
    (Path(hearthside.__file__).parent / "translations" / "en.json").read_bytes()
)
CLEAR = object()


@pytest.fixture(autouse=True)
async def flows_only(hass, enable_custom_integrations):  # noqa: ARG001
    assert await async_setup_component(hass, "homeassistant", {})
    assert await async_setup_component(hass, "assist_pipeline", {})
    with (
        patch.object(hearthside, "async_setup", return_value=True, create=True),
        patch.object(hearthside, "async_setup_entry", return_value=True, create=True),
        patch.object(hearthside, "async_unload_entry", return_value=True, create=True),
    ):
        yield
        await hass.async_block_till_done()


class Dialog:
    """One flow. Every page that it shows must be fully translated."""

    def __init__(self, manager, words, result):
        self.manager, self.words = manager, words
        self._arrive(result)

    def _arrive(self, result):
        self.result = result
        if result["type"] is not FlowResultType.FORM:
            return
        listed = probatio.to_field_list(
            result["data_schema"], custom_serializer=cv.custom_serializer
        )
        self.schema = json.loads(json_dumps(listed))
        page = self.words["step"][self.step]
        page.get("description", "").format(**result["description_placeholders"])
        for section, field in self._fields():
            words = page["sections"][section] if section else page
            assert words["data"][field["name"]]
            hint = words.get("data_description", {}).get(field["name"], "")
            hint.format(**result["description_placeholders"])
            if rows := field["selector"].get("object"):
                labels = WORDS["selector"][rows["translation_key"]]["fields"]
                assert rows["fields"].keys() <= labels.keys()

    def _fields(self):
        for item in self.schema:
            if "schema" in item:
                yield from ((item["name"], field) for field in item["schema"])
            else:
                yield None, item

    @property
    def step(self):
        return self.result["step_id"]

    @property
    def selectors(self):
        return {field["name"]: field["selector"] for _, field in self._fields()}

    @property
    def shown(self):
        values = {
            field["name"]: field["description"]["suggested_value"]
            for _, field in self._fields()
        }
        return {key: value for key, value in values.items() if value is not None}

    @property
    def unfolded(self):
        return {item["name"] for item in self.schema if item.get("expanded")}

    @property
    def error(self):
        reason = self.result["errors"]["base"]
        return self.words["error"][reason].format(
            **self.result["description_placeholders"]
        )

    async def submit(self, **changes):
        """Change some fields, whichever section they are in, and send the page."""
        assert changes.keys() <= self.selectors.keys()
        values, sent = self.shown | changes, {}
        for section, field in self._fields():
            group = sent.setdefault(section, {}) if section else sent
            if (value := values.get(field["name"], CLEAR)) is not CLEAR:
                group[field["name"]] = value
        return await self.send(sent)

    async def send(self, raw):
        self._arrive(await self.manager.async_configure(self.result["flow_id"], raw))
        return self

    async def refuses(self, start, **changes):
        """Check that the page comes back as typed, and how its error starts."""
        step = self.step
        await self.submit(**changes)
        assert self.result["type"] is FlowResultType.FORM
        assert self.step == step
        assert self.error.startswith(start)
        for key, value in changes.items():
            assert self.shown.get(key, CLEAR) == value or value is CLEAR


def add_entity(hass, entity_id, state="off", *, area=None, registry=None, **attributes):
    domain, name = entity_id.split(".")
    settings = {"platform": "test", **(registry or {})}
    entities = er.async_get(hass)
    entities.async_get_or_create(
        domain, unique_id=name, suggested_object_id=name, **settings
    )
    entities.async_update_entity(entity_id, area_id=area)
    hass.states.async_set(entity_id, state, attributes)
    return entity_id


def add_phone(hass, domain="mobile_app"):
    entry = MockConfigEntry(domain=domain)
    entry.add_to_hass(hass)
    devices = dr.async_get(hass)
    return devices.async_get_or_create(
        config_entry_id=entry.entry_id, identifiers={(domain, entry.entry_id)}
    ).id


def add_home(hass, *items, language="en", options=None):
    items = (("resident", {"id": "rose", "name": "Rose", "language": language}), *items)
    entry = MockConfigEntry(
        domain=DOMAIN,
        data={"secret": "00"},
        options=options or {},
        subentries_data=[
            {"subentry_type": kind, "title": d["name"], "data": d, "unique_id": None}
            for kind, d in items
        ],
    )
    entry.add_to_hass(hass)
    return entry


def ready_made_for_rose(language):
    routines = ready_made.load()[language]
    return {key: data | {"resident": "rose"} for key, data in routines.items()}


def stored(entry, kind):
    """Return the data of one kind of subentry by id, having been through JSON."""
    return {
        subentry.data["id"]: json.loads(json.dumps(dict(subentry.data)))
        for subentry in entry.subentries.values()
        if subentry.subentry_type == kind
    }
