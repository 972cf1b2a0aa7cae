"""A small client for Home Assistant's REST and websocket APIs."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

from aiohttp import ClientSession, ClientWebSocketResponse

from .waiting import until

type Json = Any


class RefusedError(Exception):
    """Home Assistant refused a request. `error` is its answer."""

    def __init__(self, request: str, error: Json) -> None:
        """Name the request in the message."""
        super().__init__(f"{request}: {error}")
        self.error = error


@dataclass(frozen=True)
class Client:
    """One user's access. It holds no connection, so it outlasts a restart."""

    session: ClientSession
    url: str
    token: str = ""

    async def rest(self, method: str, path: str, body: Json = None) -> Json:
        """Make a REST request, and return its JSON, or else its text."""
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        async with self.session.request(
            method, self.url + path, json=body, headers=headers
        ) as reply:
            is_json = reply.content_type == "application/json"
            answer = await (reply.json() if is_json else reply.text())
        if not reply.ok:
            request = f"{method} {path} gave {reply.status}"
            raise RefusedError(request, answer)
        return answer

    @asynccontextmanager
    async def _send(
        self, command: str, fields: dict[str, Json]
    ) -> AsyncIterator[tuple[Json, ClientWebSocketResponse]]:
        url = f"{self.url}/api/websocket"
        async with self.session.ws_connect(url, max_msg_size=0) as socket:
            await socket.receive_json()
            await socket.send_json({"type": "auth", "access_token": self.token})
            if (greeting := await socket.receive_json())["type"] != "auth_ok":
                raise RefusedError(command, greeting)
            await socket.send_json({"id": 1, "type": command, **fields})
            if not (reply := await socket.receive_json())["success"]:
                raise RefusedError(command, reply["error"])
            yield reply.get("result"), socket

    async def command(self, command: str, /, **fields: Json) -> Json:
        """Send a websocket command, and return its result."""
        async with self._send(command, fields) as (result, _):
            return result

    @asynccontextmanager
    async def subscribe(
        self, command: str, /, **fields: Json
    ) -> AsyncIterator[Callable[[], Awaitable[Json]]]:
        """Subscribe, and yield a function that waits for the next event."""
        async with self._send(command, fields) as (_, socket):

            async def next_event() -> Json:
                return (await socket.receive_json(timeout=30))["event"]

            yield next_event

    async def call(self, action: str, /, **data: Json) -> None:
        """Run an action such as `light.turn_on` to its end."""
        await self._call(action, data, return_response=False)

    async def ask(self, action: str, /, **data: Json) -> Json:
        """Run an action, and return its response."""
        return (await self._call(action, data, return_response=True))["response"]

    async def _call(self, action: str, data: Json, *, return_response: bool) -> Json:
        domain, service = action.split(".")
        return await self.command(
            "call_service",
            domain=domain,
            service=service,
            service_data=data,
            return_response=return_response,
        )

    async def states(self) -> dict[str, Json]:
        """Return every state object, by entity id."""
        states = await self.rest("GET", "/api/states")
        return {state["entity_id"]: state for state in states}

    async def state(self, entity_id: str) -> str:
        """Return an entity's state."""
        return str((await self.rest("GET", f"/api/states/{entity_id}"))["state"])

    async def wait_for_state(self, entity_id: str, state: str) -> None:
        """Wait until an entity exists and is in a state."""

        async def reached() -> bool:
            return bool((await self.states()).get(entity_id, {}).get("state") == state)

        await until(reached, f"{entity_id} to be {state}")

    async def converse(self, text: str, **fields: Json) -> Json:
        """Type to Assist. Fields are `agent_id`, `conversation_id` and the like."""
        return await self.command("conversation/process", text=text, **fields)

    async def config_flow(self, domain: str, *answers: Json) -> Json:
        """Start adding an integration, answer its steps, and return the last result."""
        return await self._flow("flow", {"handler": domain}, answers)

    async def options_flow(self, entry_id: str, *answers: Json) -> Json:
        """Go through an entry's options."""
        return await self._flow("options/flow", {"handler": entry_id}, answers)

    async def subentry_flow(
        self, entry_id: str, kind: str, *answers: Json, subentry_id: str | None = None
    ) -> Json:
        """Add a subentry, or edit the one that is named."""
        start: Json = {"handler": [entry_id, kind]}
        if subentry_id:
            start["subentry_id"] = subentry_id
        return await self._flow("subentries/flow", start, answers)

    async def _flow(self, kind: str, start: Json, answers: tuple[Json, ...]) -> Json:
        """Stop early at a form with errors. An answer may be a function of its form."""
        path = f"/api/config/config_entries/{kind}"
        step = await self.rest("POST", path, start)
        for answer in answers:
            if step.get("errors"):
                break
            body = answer(step) if callable(answer) else answer
            step = await self.rest("POST", f"{path}/{step['flow_id']}", body)
        return step
