"""Notifications in the companion app."""

from contextvars import ContextVar
import logging
from typing import Any, override

from homeassistant.components.mobile_app.util import (
    get_notify_service,
    webhook_id_from_device_id,
)
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError

from ..care.family.messages import Button, Message
from .calls import call_privately

BUTTON_PREFIX = "HEARTHSIDE_"
REPLY_PREFIX = "REPLY_HEARTHSIDE_"
PRESSED_EVENT = "mobile_app_notification_action"

_CRITICAL = {
    # Android: at once, even to a sleeping phone, and at the alarm's volume.
    "ttl": 0,
    "priority": "high",
    "channel": "alarm_stream",
    "importance": "high",
    "visibility": "public",
    # iOS: through the mute switch and every Focus.
    "push": {
        "interruption-level": "critical",
        "sound": {"name": "default", "critical": 1, "volume": 1.0},
    },
}
_PROMPT = {
    "priority": "high",
    "channel": "Hearthside",
    "push": {"interruption-level": "time-sensitive"},
}

_relay_errors: ContextVar[list[str] | None] = ContextVar("relay_errors", default=None)


class _RelayErrors(logging.Filter):
    """Notices a push that the relay refused.

    The only action that can carry buttons logs such a failure and then reports
    success. If the log is silenced we miss it, and the ladder's repeats remain.
    """

    @override
    def filter(self, record: logging.LogRecord) -> bool:
        errors = _relay_errors.get()
        if errors is not None and record.levelno >= logging.WARNING:
            errors.append(record.getMessage())
        return True


logging.getLogger("homeassistant.components.mobile_app.notify").addFilter(
    _RelayErrors()
)


async def send_push(
    hass: HomeAssistant, device_id: str, message: Message, link: str | None
) -> None:
    """Send a message to a phone, or raise."""
    webhook_id = webhook_id_from_device_id(hass, device_id)
    if not (action := webhook_id and get_notify_service(hass, webhook_id)):
        problem = "The phone is not registered for notifications"
        raise HomeAssistantError(problem)
    data = {
        "title": message.title,
        "message": message.text,
        "data": _data(message, link),
    }
    errors: list[str] = []
    with _relay_errors.set(errors):
        await call_privately(hass, f"notify.{action}", data)
    if errors:
        raise HomeAssistantError(errors[0])


def phone_uri(ring: Button) -> str:
    """Return the link that dials a button's number."""
    return "tel:" + "".join(c for c in ring.token if c.isdigit() or c == "+")


def _data(message: Message, link: str | None) -> dict[str, Any]:
    data: dict[str, Any] = {
        "tag": f"hearthside-{message.tag}"[-64:],
        "group": "hearthside",
    }
    if message.urgent or message.buttons:
        data |= _CRITICAL if message.urgent else _PROMPT
    actions = [
        {"action": BUTTON_PREFIX + button.token, "title": button.label}
        for button in message.buttons
    ]
    if ring := message.ring:
        actions.append({"action": "URI", "title": ring.label, "uri": phone_uri(ring)})
    if reply := message.reply:
        actions.append(
            {
                "action": REPLY_PREFIX + reply.token,
                "title": reply.label,
                "behavior": "textInput",
                "textInputButtonTitle": reply.label,
            }
        )
    if actions:
        data["actions"] = actions
    if link:
        # A button's event can be lost, so tapping the message opens a page with it.
        data |= {"url": link, "clickAction": link}
    return data
