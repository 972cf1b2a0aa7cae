"""The simulated push relay, and the page that shows the phones and the house."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import get_args

from aiohttp import ClientError, web
from aiohttp.typedefs import Handler

from .client import Client, RefusedError
from .day import make_dose_due
from .phone import Message, Phone, Relay
from .server import HOST, free_port

PAGE = Path(__file__).parent / "page"

type OnPush = Callable[[Phone, Message], None]


@web.middleware
async def _guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Keep other web sites out, since there is no login; and explain failures."""
    origin = request.headers.get("Origin", f"http://{request.host}")
    if (
        request.url.host not in {HOST, "localhost"}
        or origin != f"http://{request.host}"
    ):
        raise web.HTTPForbidden(text="This page is only for this computer.")
    try:
        return await handler(request)
    except (RefusedError, LookupError, TypeError, ValueError) as error:
        raise web.HTTPBadRequest(text=f"{type(error).__name__}: {error}") from error
    except ClientError as error:
        raise web.HTTPBadGateway(text="Home Assistant is not answering.") from error


@dataclass(frozen=True)
class _Routes:
    owner: Client
    phones: dict[str, Phone]
    on_push: OnPush | None

    async def push(self, request: web.Request) -> web.Response:
        push = await request.json()
        phone = self.phones[push["push_token"]]
        phone.attempts += 1
        if phone.relay == "hang":
            # Cancelled when Home Assistant gives up and disconnects.
            await asyncio.Event().wait()
        if phone.relay != "ok":
            failure = {"message": "Simulated relay failure"}
            return web.json_response(failure, status=int(phone.relay))
        message = await phone.receive(push)
        if self.on_push:
            self.on_push(phone, message)
        return web.json_response({}, status=201)

    async def show(self, _request: web.Request) -> web.Response:
        return web.json_response(
            {
                contact: {
                    "name": phone.name,
                    "system": phone.system,
                    "relay": phone.relay,
                    "attempts": phone.attempts,
                    "shown": [asdict(message) for message in phone.shown],
                    "received": [asdict(message) for message in phone.received],
                }
                for contact, phone in self.phones.items()
            }
        )

    async def press(self, request: web.Request) -> web.Response:
        phone, body = self.phones[request.match_info["contact"]], await request.json()
        message = phone.received[body["number"]]
        await phone.press(message, body.get("button", 0), body.get("reply", ""))
        return web.json_response({})

    async def set_relay(self, request: web.Request) -> web.Response:
        relay, choices = (await request.json())["relay"], get_args(Relay.__value__)
        if relay not in choices:
            raise web.HTTPBadRequest(text=f"relay must be one of {choices}")
        self.phones[request.match_info["contact"]].relay = relay
        return web.json_response({})

    async def house(self, request: web.Request) -> web.Response:
        action = f"simulated_house.{request.match_info['action']}"
        return web.json_response(await self.owner.ask(action, **await request.json()))

    async def care(self, request: web.Request) -> web.Response:
        action = f"hearthside.{request.match_info['action']}"
        # A note comes from a contact, so that she can answer it.
        is_note = action == "hearthside.leave_note"
        caller = self.phones["daughter"].client if is_note else self.owner
        try:
            answer = await caller.ask(action, **await request.json())
        except RefusedError as refusal:
            raise web.HTTPConflict(text=refusal.error["message"]) from refusal
        return web.json_response(answer)

    async def dose(self, _request: web.Request) -> web.Response:
        await make_dose_due(self.owner)
        return web.json_response({})

    async def page(self, _request: web.Request) -> web.FileResponse:
        policy = {"Content-Security-Policy": "default-src 'self'; img-src data:"}
        return web.FileResponse(PAGE / "index.html", headers=policy)


@asynccontextmanager
async def serve_phones(
    owner: Client, phones: dict[str, Phone], port: int, on_push: OnPush | None
) -> AsyncIterator[str]:
    """Serve the relay and the page on loopback, and yield their address."""
    routes = _Routes(owner, phones, on_push)
    app = web.Application(middlewares=[_guard])
    app.add_routes(
        [
            web.get("/", routes.page),
            web.static("/page", PAGE),
            web.post("/push", routes.push),
            web.get("/api/phones", routes.show),
            web.post("/api/phones/{contact}/press", routes.press),
            web.post("/api/phones/{contact}/relay", routes.set_relay),
            web.post("/api/house/{action}", routes.house),
            web.post("/api/care/{action:start_routine|set_mode}", routes.care),
            web.post(
                "/api/care/{action:start_check_in|leave_note|send_summary}", routes.care
            ),
            web.post("/api/care/dose_due", routes.dose),
        ]
    )
    runner = web.AppRunner(
        app, access_log=None, handler_cancellation=True, shutdown_timeout=1
    )
    await runner.setup()
    try:
        port = free_port(port)
        await web.TCPSite(runner, HOST, port).start()
        yield f"http://{HOST}:{port}"
    finally:
        await runner.cleanup()
