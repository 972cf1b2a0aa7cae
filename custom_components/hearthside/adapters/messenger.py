"""Sending a delivery down its channel. Each has its own task and its own time limit."""

import asyncio
from copy import deepcopy
import logging

from homeassistant.const import ATTR_ENTITY_ID
from homeassistant.core import Context
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import script

from ..care.events import Sent
from ..care.family.messages import Delivery
from ..care.home import Contact, Medium
from ..language.phrasebook import Line
from .calls import call_privately, usable_state
from .links import absolute, can_log_in, panel_path
from .port import Port
from .push import send_push

_LOGGER = logging.getLogger(__name__)
# A script logs the text of its errors, which can quote her words.
_SCRIPT_LOGGER = _LOGGER.getChild("responder")
_SCRIPT_LOGGER.setLevel(logging.CRITICAL)

LINK_PATH = "/api/hearthside/answer/{token}"
SECONDS_TO_SEND = 20
SECONDS_TO_START_RESPONDER = 60


class Messenger:
    """Reaches the contacts."""

    def __init__(self, port: Port) -> None:
        """Remember whom to report to."""
        self._port = port

    def send(self, delivery: Delivery) -> None:
        """Start sending at once."""
        self._port.spawn(self._deliver(delivery), "message")

    async def _deliver(self, delivery: Delivery) -> None:
        try:
            contact = self._port.care.home.contacts[delivery.contact]
            if delivery.channel.medium is Medium.RESPONDER:
                await self._start_responder(contact, delivery)
            else:
                async with asyncio.timeout(SECONDS_TO_SEND):
                    await self._send(contact, delivery)
        except Exception as error:  # noqa: BLE001 - any notifier's error is a failure
            # An error's text can quote the message, and so her words.
            _LOGGER.log(
                logging.DEBUG if delivery.failures else logging.WARNING,
                "A message to %s by %s failed with %s, and will be tried again",
                delivery.contact,
                delivery.channel.address or delivery.channel.medium,
                type(error).__name__,
            )
            ok = False
        else:
            ok = True
        # Every other message of this event starts before any report is dealt with.
        await asyncio.sleep(0)
        self._port.handle(Sent(delivery.key, delivery.serial, ok))

    async def _send(self, contact: Contact, delivery: Delivery) -> None:
        hass, channel, message = self._port.hass, delivery.channel, delivery.message
        if channel.medium is Medium.PHONE:
            await send_push(hass, channel.address, message)
            return
        text = message.text
        if link := self._link(delivery):
            invite = Line("link.invite", link=link)
            text += "\n" + self._port.care.tongue.phrasebook.render(
                invite, contact.language
            )
        place = absolute(hass, panel_path(message.tag))
        if place and await can_log_in(hass, self._port.care.home, contact):
            text += f"\n{place}"
        data: dict[str, object] = {"title": message.title, "message": text}
        if channel.medium is Medium.ENTITY:
            usable_state(hass, channel.address)
            data[ATTR_ENTITY_ID] = channel.address
            await call_privately(hass, "notify.send_message", data)
            return
        if channel.target:
            data["target"] = channel.target
        await call_privately(
            hass, f"notify.{channel.address.removeprefix('notify.')}", data
        )

    async def _start_responder(self, contact: Contact, delivery: Delivery) -> None:
        """Run the responder's actions. A long call that has not failed is under way."""
        running = self._port.spawn(self._respond(contact, delivery), "responder")
        done, _ = await asyncio.wait([running], timeout=SECONDS_TO_START_RESPONDER)
        if done:
            running.result()
        else:
            running.add_done_callback(_report_late_failure)

    async def _respond(self, contact: Contact, delivery: Delivery) -> None:
        hass, message = self._port.hass, delivery.message
        actions = cv.SCRIPT_SCHEMA(deepcopy(list(contact.responder)))
        actions = await script.async_validate_actions_config(hass, actions)
        runner = script.Script(
            hass, actions, contact.name, "hearthside", logger=_SCRIPT_LOGGER
        )
        link = self._link(delivery) or ""
        try:
            await runner.async_run(
                {**message.facts, "message": message.text, "link": link}, Context()
            )
        finally:
            await runner.async_unload()

    def _link(self, delivery: Delivery) -> str | None:
        if not (buttons := delivery.message.buttons):
            return None
        return absolute(self._port.hass, LINK_PATH.format(token=buttons[0].token))


def _report_late_failure(running: asyncio.Task[None]) -> None:
    if not running.cancelled() and (error := running.exception()):
        _LOGGER.warning("A responder's actions ended with %s", type(error).__name__)
