"""A simulated phone, registered with the real `mobile_app` integration."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Literal

from .client import Client, Json
from .waiting import until

type Relay = Literal["ok", "429", "500", "hang"]

CLEAR = "clear_notification"
ANDROID_BUTTONS = 3
MAKERS = {"iOS": "Apple", "Android": "Google"}


@dataclass
class Message:
    """One push, as the phone shows it."""

    number: int
    at: str
    title: str
    text: str
    critical: bool
    buttons: list[Json]
    data: Json
    pressed: str | None = None


@dataclass
class Phone:
    """A contact's phone, and how the push relay treats it."""

    contact: str
    name: str
    system: str
    user_id: str
    client: Client
    """Home Assistant, as this contact."""
    relay: Relay = "ok"
    attempts: int = 0
    """Pushes that reached the relay, delivered or not."""
    received: list[Message] = field(default_factory=list)
    shown: list[Message] = field(default_factory=list)
    device_id: str = ""
    webhook_id: str = ""

    @property
    def notify_action(self) -> str:
        """Return the action that pushes to this phone."""
        return f"notify.mobile_app_{self.name.lower()}_simulated_phone"

    async def register(self, push_url: str) -> None:
        """Register as the companion app does."""
        app = {
            "app_id": "simulated.companion",
            "app_name": "Simulated companion app",
            "app_version": "1",
            "app_data": {"push_url": push_url, "push_token": self.contact},
            "device_id": self.contact,
            "device_name": f"{self.name} (simulated phone)",
            "manufacturer": MAKERS[self.system],
            "model": "Simulated phone",
            "os_name": self.system,
            "os_version": "1",
            "supports_encryption": False,
        }
        done = await self.client.rest("POST", "/api/mobile_app/registrations", app)
        self.webhook_id = done["webhook_id"]
        config = await self._post("get_config", {})
        self.device_id = config["hass_device_id"]

    async def receive(self, push: Json) -> Message:
        """Show a push in place of any with its tag, or clear that one."""
        data = push.get("data") or {}
        android = self.system == "Android"
        message = Message(
            number=len(self.received),
            at=datetime.now(UTC).isoformat(),
            title=push.get("title", ""),
            text=push["message"],
            critical=_rings_android(data) if android else _rings_ios(data),
            buttons=data.get("actions", [])[: ANDROID_BUTTONS if android else None],
            data=data,
        )
        self.received.append(message)
        if tag := data.get("tag"):
            self.shown = [old for old in self.shown if old.data.get("tag") != tag]
        if message.text != CLEAR:
            self.shown.append(message)
            if android and data.get("confirmation"):
                await self.fire("mobile_app_notification_received", self._echo(message))
        return message

    async def wait_for(self, words: str = "", seconds: float = 30) -> Message:
        """Wait until a message with these words is on the screen."""

        def newest() -> Message | None:
            found = (m for m in self.shown[::-1] if words in f"{m.title}\n{m.text}")
            return next(found, None)

        return await until(newest, f"{words!r} on {self.name}'s phone", seconds)

    async def press(
        self, message: Message, button: int | str = 0, reply: str = ""
    ) -> None:
        """Press a message's button, by position or title, with any words it takes."""
        if isinstance(button, str):
            button = [each["title"] for each in message.buttons].index(button)
        chosen = message.buttons[button]
        event = self._echo(message) | {"action": chosen["action"]}
        if chosen.get("behavior") == "textInput":
            event["reply_text"] = reply
        await self.fire("mobile_app_notification_action", event)
        message.pressed = chosen["title"]

    async def fire(self, event_type: str, event_data: Json) -> None:
        """Fire an event as this phone's user."""
        event = {"event_type": event_type, "event_data": event_data}
        await self._post("fire_event", event)

    def _echo(self, message: Message) -> Json:
        """Return what the app says about a message. Only Android gives its tag."""
        if self.system == "Android":
            tag = message.data.get("tag")
            return {"device_id": self.contact, "message": message.text, "tag": tag}
        return {"action_data": message.data.get("action_data")}

    async def _post(self, kind: str, data: Json) -> Json:
        path = f"/api/webhook/{self.webhook_id}"
        return await self.client.rest("POST", path, {"type": kind, "data": data})


def _rings_ios(data: Json) -> bool:
    push = data.get("push", {})
    sound = push.get("sound")
    loud = isinstance(sound, dict) and bool(sound.get("critical"))
    return loud or push.get("interruption-level") == "critical"


def _rings_android(data: Json) -> bool:
    return str(data.get("channel")).startswith("alarm_stream")
