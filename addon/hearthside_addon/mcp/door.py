"""Who gets in: the host and origin checks, the key, and the limits."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import ip_address
import json
from typing import Any

from aiohttp import web
from yarl import URL

from ..context import LINK, OPTIONS
from ..limits import Allowance
from ..link import CommandError, LinkDownError

CALLS_A_MINUTE = 120
WRONG_KEYS_A_MINUTE = 10
SECONDS_FOR_A_DOUBTED_KEY = 1.0
USUAL_NAMES = frozenset({"localhost", "homeassistant", "homeassistant.local"})
_BEFORE_ANY_CALL = frozenset(
    {"initialize", "notifications/initialized", "server/discover", "tools/list"}
)
"""A client needs these before it can call for help, so they are never limited."""
_TRY_LATER = {"Retry-After": "6"}


@dataclass(frozen=True, kw_only=True)
class Holder:
    """A key, and what the integration says of it."""

    key: str = field(repr=False)
    key_id: str
    role: str
    persona: str | None
    time_zone: str
    tools: dict[str, dict[str, Any]]


def _is_ours(request: web.Request, name: str) -> bool:
    """DNS rebinding needs a name that someone else controls, so any address will do."""
    with suppress(ValueError):
        return bool(ip_address(name))
    options, link = request.config_dict[OPTIONS], request.config_dict[LINK]
    return name in {*USUAL_NAMES, *options.allowed_hosts, *link.home.get("hosts", ())}


def _check_host_and_origin(request: web.Request) -> None:
    host = request.headers.get("Host", "").lower()
    name = ""
    with suppress(ValueError):
        name = URL(f"//{host}").host or ""
    if not _is_ours(request, name):
        raise web.HTTPMisdirectedRequest(
            text="This host name is not allowed. Add it to the option allowed_hosts."
        )
    ours = {f"http://{host}", f"https://{host}"}
    if any(one.lower() not in ours for one in request.headers.getall("Origin", ())):
        raise web.HTTPForbidden(text="Pages from other origins may not call this.")


def _unauthorized(why: str) -> web.HTTPUnauthorized:
    return web.HTTPUnauthorized(text=why, headers={"WWW-Authenticate": "Bearer"})


def _is_never_limited(body: bytes, holder: Holder) -> bool:
    message = None
    with suppress(ValueError, RecursionError):
        message = json.loads(body)
    match message:
        case {"method": "tools/call", "params": {"name": str(name)}}:
            return name in holder.tools and holder.tools[name]["calls_for_help"]
        case {"method": str(method)}:
            return method in _BEFORE_ANY_CALL
        case _:
            return False


class Door:
    """The integration verifies the key of every request, so revoking acts at once."""

    def __init__(self) -> None:
        """Start with nobody known."""
        self._calls = Allowance(CALLS_A_MINUTE)
        self._wrong_keys = Allowance(WRONG_KEYS_A_MINUTE)
        self._have_worked: set[str] = set()

    async def admit(self, request: web.Request) -> Holder:
        """Return whose request it is, or raise the HTTP error that says why not."""
        _check_host_and_origin(request)
        scheme, _, key = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not key.strip() or not key.isascii():
            message = "Send a Hearthside key in the header Authorization: Bearer KEY."
            raise _unauthorized(message)
        holder = await self._verify(request, key.strip())
        exempt = _is_never_limited(await request.read(), holder)
        if not exempt and not self._calls.spend(holder.key_id):
            raise web.HTTPTooManyRequests(
                text=f"A key has {CALLS_A_MINUTE} calls a minute.", headers=_TRY_LATER
            )
        return holder

    async def _verify(self, request: web.Request, key: str) -> Holder:
        address = request.remote or ""
        # Slowed and not refused: a right key may share its address with a wrong one.
        if self._wrong_keys.is_spent(address) and key not in self._have_worked:
            await asyncio.sleep(SECONDS_FOR_A_DOUBTED_KEY)
        link = request.config_dict[LINK]
        try:
            found = await link.command("hearthside/mcp/describe", key=key)
        except (CommandError, LinkDownError) as error:
            if not isinstance(error, CommandError) or error.code != "bad_key":
                raise web.HTTPServiceUnavailable(
                    text=str(error), headers=_TRY_LATER
                ) from error
            self._have_worked.discard(key)
            if self._wrong_keys.spend(address):
                raise _unauthorized(str(error)) from error
            raise web.HTTPTooManyRequests(
                text="Too many wrong keys.", headers=_TRY_LATER
            ) from error
        self._have_worked.add(key)
        return Holder(
            key=key,
            key_id=found["key_id"],
            role=found["role"],
            persona=found["persona"],
            time_zone=found["time_zone"],
            tools={tool["name"]: tool for tool in found["tools"]},
        )
