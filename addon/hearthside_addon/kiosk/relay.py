"""One page's connection, carried through to the integration."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
import json
import secrets
from typing import Any

from aiohttp import WSMsgType, web

from ..link import CommandError, Link, LinkDownError
from .pages import render_screen

SECONDS_TO_GREET = 10
SECONDS_BETWEEN_ASKS = 2
MOST_AT_ONCE = 8
REQUESTS: dict[str, dict[str, type]] = {
    "beat": {},
    "help": {},
    "tap": {"screen": str, "choice": int},
    "played": {"number": int, "ok": bool},
    "speaking": {"now": bool},
    "write": {"text": str, "speaker": str},
    "hear": {"sound": str},
    "picture": {"media": str},
    "photo": {"turn": int},
}
"""All that a page may ask, with the fields of each."""


class _DoneError(Exception):
    """The page has gone, or has sent something that no page of ours does."""


class Relay:
    """It ends at the first sign of trouble. The page then says so, and tries again."""

    def __init__(
        self, socket: web.WebSocketResponse, link: Link, may_pair: Callable[[], bool]
    ) -> None:
        """`may_pair` is asked only after a wrong key, so a right one never waits."""
        self._socket, self._link, self._may_pair = socket, link, may_pair
        self._key = ""
        self._is_paired = False
        self._busy = 0

    async def run(self) -> None:
        """Serve the page until either side goes away."""
        try:
            async with asyncio.timeout(SECONDS_TO_GREET):
                self._key = str((await self._receive()).get("key", ""))[:100]
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._show())
                while True:
                    self._take(await self._receive(), tasks)
        except* _DoneError, LinkDownError, CommandError, ConnectionError, TimeoutError:
            await self._socket.close()

    async def _receive(self) -> dict[str, Any]:
        frame = await self._socket.receive()
        if frame.type is WSMsgType.TEXT:
            with suppress(ValueError, RecursionError):
                if isinstance(message := json.loads(frame.data), dict):
                    return message
        raise _DoneError

    async def _show(self) -> None:
        try:
            await self._watch()
        except CommandError as error:
            if error.code != "bad_key" or not self._may_pair():
                raise
            await self._pair()
            await self._watch()

    async def _watch(self) -> None:
        watch = self._link.subscribe("hearthside/kiosk/watch", key=self._key)
        async with watch as events:
            self._is_paired = True
            async for event in events:
                is_screen = event["type"] == "screen"
                await self._socket.send_json(
                    render_screen(event["screen"]) if is_screen else event
                )

    async def _pair(self) -> None:
        """Show a code for a new secret, which the page gets once it is a key."""
        self._key = f"hs_{secrets.token_urlsafe(32)}"
        while True:
            answer = await self._link.command("hearthside/kiosk/pair", key=self._key)
            if answer["paired"]:
                await self._socket.send_json({"type": "key", "key": self._key})
                return
            if "screen" in answer:
                await self._socket.send_json(render_screen(answer["screen"]))
            await asyncio.sleep(SECONDS_BETWEEN_ASKS)

    def _take(self, message: dict[str, Any], tasks: asyncio.TaskGroup) -> None:
        """Start on a request at once, so that help waits behind nothing."""
        kind, number = str(message.pop("type", "")), message.pop("id", None)
        fields = {name: type(value) for name, value in message.items()}
        if not self._is_paired or fields != REQUESTS.get(kind):
            raise _DoneError
        if kind != "help" and self._busy >= MOST_AT_ONCE:
            raise _DoneError
        self._busy += 1
        tasks.create_task(self._ask(kind, number, message))

    async def _ask(self, kind: str, number: object, fields: dict[str, Any]) -> None:
        answer = {"type": "answer", "id": number, "ok": False}
        try:
            with suppress(CommandError, LinkDownError):
                answer["result"] = await self._link.command(
                    f"hearthside/kiosk/{kind}", key=self._key, **fields
                )
                answer["ok"] = True
        finally:
            self._busy -= 1
        await self._socket.send_json(answer)
