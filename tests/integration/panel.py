"""A home's users, each with the panel's websocket commands."""

from pytest_homeassistant_custom_component.common import CLIENT_ID, MockUser

PREFIX = "hearthside/panel/"


class Browser:
    def __init__(self, home, socket):
        self.home, self.socket = home, socket

    async def send(self, command, **fields):
        await self.socket.send_json_auto_id({"type": PREFIX + command, **fields})
        while (reply := await self.socket.receive_json())["type"] != "result":
            pass
        await self.home.settle()
        return reply

    async def ask(self, command, **fields):
        reply = await self.send(command, **fields)
        assert reply["success"], reply
        return reply["result"]

    async def refusal(self, command, **fields):
        return (await self.send(command, **fields))["error"]

    async def follow(self, view, **fields):
        """Subscribe, and return the first event."""
        await self.ask("subscribe", view=view, **fields)
        return (await self.socket.receive_json())["event"]

    async def update(self):
        await self.home.wait(1)
        return (await self.socket.receive_json())["event"]

    async def open(self, view, **fields):
        """Return a view as it is now."""
        number = (await self.send("subscribe", view=view, **fields))["id"]
        event = (await self.socket.receive_json())["event"]
        await self.socket.send_json_auto_id(
            {"type": "unsubscribe_events", "subscription": number}
        )
        await self.socket.receive_json()
        return event


async def log_in(home, hass_ws_client, name, *, admin=False):
    """Return a new user's browser. A contact of that name is linked to them.

    A jump of the clock by a minute or more closes the connection.
    """
    hass = home.hass
    group = await hass.auth.async_get_group("system-admin" if admin else "system-users")
    user = MockUser(name=name, groups=[group]).add_to_hass(hass)
    hass.states.async_set(f"person.{name.lower()}", "home", {"user_id": user.id})
    refresh = await hass.auth.async_create_refresh_token(user, CLIENT_ID)
    socket = await hass_ws_client(hass, hass.auth.async_create_access_token(refresh))
    return Browser(home, socket)


def link_contacts(home):
    """Let Anna log in as close family, and Tom as a neighbour."""
    anna, tom = home.parts["contact"]
    anna["person"] = "person.anna"
    tom |= {"person": "person.tom", "everyday_news": False}
