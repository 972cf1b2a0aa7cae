"""Hearthside loaded in the test plugin's Home Assistant, with mock notifiers."""

import asyncio
from datetime import timedelta

from homeassistant.components import conversation
from homeassistant.core import Context
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    async_fire_time_changed,
    async_mock_service,
)

from custom_components.hearthside.const import DOMAIN
from custom_components.hearthside.language import ready_made

AGENT = "conversation.hearthside"
TEA = ready_made.load()["en"]["tea"]


def contact(relation, name, order):
    return {
        "id": relation,
        "name": name,
        "relation": relation,
        "order": order,
        "notify_actions": [{"action": f"notify.{relation}"}],
    }


class Home:
    """Change `parts` and `options`, and then `start`."""

    def __init__(self, hass, freezer):
        self.hass, self.freezer, self.entry = hass, freezer, None
        self.options = {}
        self.parts = {
            "resident": [{"id": "margaret", "name": "Margaret", "language": "en"}],
            "routine": [TEA],
            "contact": [contact("daughter", "Anna", 1), contact("neighbour", "Tom", 2)],
            "surface": [],
        }
        self.sent = {
            who: async_mock_service(hass, "notify", who)
            for who in ("daughter", "neighbour")
        }

    @property
    def coordinator(self):
        return self.entry.runtime_data

    @property
    def state(self):
        return self.coordinator.care.state

    async def start(self):
        self.entry = MockConfigEntry(
            domain=DOMAIN,
            title="Hearthside",
            data={"secret": "test"},
            options=self.options,
            subentries_data=[
                {
                    "subentry_type": kind,
                    "data": data,
                    "title": data["name"],
                    "unique_id": None,
                }
                for kind, parts in self.parts.items()
                for data in parts
            ],
        )
        self.entry.add_to_hass(self.hass)
        await self.hass.config_entries.async_setup(self.entry.entry_id)
        await self.settle()

    async def stop(self):
        if self.entry and self.hass.config_entries.async_get_entry(self.entry.entry_id):
            await self.hass.config_entries.async_unload(self.entry.entry_id)
        await self.settle()

    async def settle(self):
        """Let everything run that is not waiting for the clock."""
        for _ in range(10):
            await asyncio.sleep(0)
            await self.hass.async_block_till_done()

    async def wait(self, seconds, step=None):
        """Move the clock, in one jump or by steps."""
        step = step or seconds
        for _ in range(round(seconds / step)):
            self.freezer.tick(timedelta(seconds=step))
            async_fire_time_changed(self.hass)
            await self.settle()

    async def set(self, entity_id, state, **attributes):
        self.hass.states.async_set(entity_id, state, attributes)
        await self.settle()

    async def call(self, action, user=None, **data):
        context = Context(user_id=user and user.id)
        result = await self.hass.services.async_call(
            DOMAIN, action, data, blocking=True, context=context, return_response=True
        )
        await self.settle()
        return result

    async def type(self, text):
        """Type to the agent, and return its reply."""
        result = await conversation.async_converse(
            self.hass, text, None, Context(), agent_id=AGENT
        )
        await self.settle()
        return result.response.speech["plain"]["speech"]

    def messages(self, who):
        return [call.data["message"] for call in self.sent[who]]
