"""The websocket to Home Assistant, which reconnects by itself.

Nothing is queued or replayed: while the link is down a command fails at once and a
subscription ends, so that nobody is shown a stale answer.
"""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from itertools import count
import logging
from typing import Any

import aiohttp

from . import VERSION
from .options import Options

_LOGGER = logging.getLogger(__name__)

SECONDS_TO_ANSWER = 20
SECONDS_BETWEEN_PINGS = 15
SECONDS_BETWEEN_TRIES = 2
SECONDS_AFTER_BAD_TOKEN = 300
"""Home Assistant counts each refused login towards banning our address."""

type Inbox = asyncio.Queue[dict[str, Any] | None]


class LinkDownError(Exception):
    """Home Assistant cannot be asked. The text says why, for a person."""


class CommandError(Exception):
    """Home Assistant refused a command."""

    def __init__(self, code: str, message: str) -> None:
        """Take its code, such as `bad_key` or `not_loaded`, and its own words."""
        super().__init__(message)
        self.code = code


class _BadTokenError(LinkDownError):
    pass


class Link:
    """Run `keep_up` as a task, and then use `command` and `subscribe`."""

    def __init__(self, options: Options, session: aiohttp.ClientSession) -> None:
        """Connect nothing yet."""
        self._options, self._session = options, session
        self._socket: aiohttp.ClientWebSocketResponse | None = None
        self._inboxes: dict[int, Inbox] = {}
        self._ids = count(1)
        self._up = asyncio.Event()
        self.problem: str | None = "Not yet connected to Home Assistant."
        """Why we are not connected, for a person. None while we are."""
        self.home: dict[str, Any] = {}
        """The integration's answer to our greeting."""

    @property
    def connected(self) -> bool:
        """Whether an integration of our own version is answering."""
        return self._up.is_set()

    async def wait_until_connected(self) -> None:
        """Return as soon as `connected` is true."""
        await self._up.wait()

    async def command(self, kind: str, /, **data: object) -> Any:  # noqa: ANN401
        """Return a command's result, or raise `CommandError` or `LinkDownError`."""
        self._need_link()
        with self._inbox() as (number, inbox):
            return await self._ask({**data, "id": number, "type": kind}, inbox)

    @asynccontextmanager
    async def subscribe(
        self, kind: str, /, **data: object
    ) -> AsyncIterator[AsyncIterator[Any]]:
        """Yield a subscription's events. They end in `LinkDownError` if the link drops.

        async with link.subscribe("hearthside/...", key=key) as events:
            async for event in events: ...
        """
        self._need_link()
        with self._inbox() as (number, inbox):
            socket = self._socket
            try:
                await self._ask({**data, "id": number, "type": kind}, inbox)
                yield self._events(inbox)
            finally:
                if socket and not socket.closed:
                    ending = {"type": "unsubscribe_events", "subscription": number}
                    await self._send_quietly(socket, ending)

    async def keep_up(self) -> None:
        """Stay connected until cancelled."""
        while True:
            pause = SECONDS_BETWEEN_TRIES
            try:
                await self._stay_connected()
            except _BadTokenError as error:
                self._report(str(error))
                pause = SECONDS_AFTER_BAD_TOKEN
            except LinkDownError as error:
                self._report(str(error))
            except aiohttp.ClientError, OSError, TypeError, ValueError:
                self._report(f"Cannot reach Home Assistant at {self._options.ha_url}.")
            await asyncio.sleep(pause)

    async def _stay_connected(self) -> None:
        async with asyncio.timeout(SECONDS_TO_ANSWER):
            socket = await self._session.ws_connect(
                self._options.websocket_url,
                heartbeat=SECONDS_BETWEEN_PINGS,
                max_msg_size=0,
            )
        async with socket:
            await self._log_in(socket)
            self._socket = socket
            greeting = asyncio.create_task(self._greet())
            try:
                async for frame in socket:
                    message = frame.json()
                    if inbox := self._inboxes.get(message.get("id")):
                        inbox.put_nowait(message)
            finally:
                greeting.cancel()
                self._socket = None
                self.problem = "The connection to Home Assistant was lost."
                self._up.clear()
                for inbox in self._inboxes.values():
                    inbox.put_nowait(None)
        _LOGGER.warning(self.problem)

    async def _log_in(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        await socket.receive_json(timeout=SECONDS_TO_ANSWER)
        await socket.send_json({"type": "auth", "access_token": self._options.token})
        answer = await socket.receive_json(timeout=SECONDS_TO_ANSWER)
        if answer.get("type") != "auth_ok":
            message = "Home Assistant refused the token. Make a new long-lived one."
            raise _BadTokenError(message)

    async def _greet(self) -> None:
        """Greet until the integration answers: it loads later than the websocket."""
        hello = {"type": "hearthside/addon/hello", "version": VERSION}
        while True:
            try:
                with self._inbox() as (number, inbox):
                    self.home = await self._ask({**hello, "id": number}, inbox)
            except CommandError as error:
                self._report(_GREETING_PROBLEMS.get(error.code, str(error)))
            except LinkDownError as error:
                self._report(str(error))
            else:
                self._report(None)
                return
            await asyncio.sleep(SECONDS_BETWEEN_TRIES)

    def _report(self, problem: str | None) -> None:
        if problem is None:
            _LOGGER.info("Connected to Hearthside %s.", self.home["version"])
            self._up.set()
        else:
            self._up.clear()
            if problem != self.problem:
                _LOGGER.warning(problem)
        self.problem = problem

    def _need_link(self) -> None:
        if not self.connected:
            raise LinkDownError(self.problem)

    @contextmanager
    def _inbox(self) -> Iterator[tuple[int, Inbox]]:
        number = next(self._ids)
        self._inboxes[number] = asyncio.Queue()
        try:
            yield number, self._inboxes[number]
        finally:
            del self._inboxes[number]

    async def _ask(self, message: dict[str, Any], inbox: Inbox) -> Any:  # noqa: ANN401
        if self._socket is None:
            raise LinkDownError(self.problem)
        early = []
        try:
            async with asyncio.timeout(SECONDS_TO_ANSWER):
                await self._socket.send_json(message)
                while (answer := await self._next(inbox))["type"] == "event":
                    early.append(answer)
        except (TimeoutError, ConnectionError) as error:
            problem = "Home Assistant did not answer."
            raise LinkDownError(problem) from error
        # A subscription's first events can come before its result.
        later = [inbox.get_nowait() for _ in range(inbox.qsize())]
        for event in (*early, *later):
            inbox.put_nowait(event)
        if not answer.get("success", True):
            raise CommandError(answer["error"]["code"], answer["error"]["message"])
        return answer.get("result")

    async def _next(self, inbox: Inbox) -> dict[str, Any]:
        if (message := await inbox.get()) is None:
            raise LinkDownError(self.problem)
        return message

    async def _events(self, inbox: Inbox) -> AsyncIterator[Any]:
        while True:
            message = await self._next(inbox)
            if "error" in message:
                raise CommandError(
                    message["error"]["code"], message["error"]["message"]
                )
            yield message["event"]

    async def _send_quietly(
        self, socket: aiohttp.ClientWebSocketResponse, message: dict[str, Any]
    ) -> None:
        try:
            await socket.send_json({**message, "id": next(self._ids)})
        except ConnectionError:
            _LOGGER.debug("The link dropped before %s", message["type"])


_GREETING_PROBLEMS = {
    "unknown_command": "Home Assistant is not running the Hearthside integration.",
    "unauthorized": "The token is not an administrator's.",
}
