"""Home Assistant, the house and the phones, started together and ready to use."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
import secrets

from aiohttp import ClientError, ClientSession, TCPConnector

from .accounts import add_user, onboard
from .client import Client, RefusedError
from .house import House
from .phone import Phone
from .relay import OnPush, serve_phones
from .server import BOOT_SECONDS, VERSIONS, Server
from .waiting import until

CONTACTS = (("daughter", "Anna", "iOS"), ("neighbour", "Tom", "Android"))


@dataclass(frozen=True)
class Simulation:
    """A running home. Every user has the same password."""

    server: Server
    client: Client
    """Home Assistant, as its owner."""
    house: House
    phones: dict[str, Phone]
    phones_url: str
    password: str

    async def start(self) -> None:
        """Start again on the same folder, after `server.stop` or `server.kill`."""
        await self.server.start()
        await _wait_until_running(self.client)

    async def wait_until_saved(self) -> None:
        """Wait for the set-up so far to reach the disk, where a kill cannot undo it.

        Home Assistant holds back its own registries for about ten seconds.
        """
        ask = self.client.command
        entries = [entry["entry_id"] for entry in await ask("config_entries/get")]
        subentries = [
            subentry["subentry_id"]
            for entry in entries
            for subentry in await ask("config_entries/subentries/list", entry_id=entry)
        ]
        pipelines = await ask("assist_pipeline/pipeline/list")
        wanted = {
            "core.config_entries": entries + subentries,
            "assist_pipeline.pipelines": [
                pipeline[key]
                for pipeline in pipelines["pipelines"]
                for key in ("id", "conversation_engine")
            ],
        }
        for kind, key in (("area", "area_id"), ("device", "id"), ("entity", "id")):
            items = await ask(f"config/{kind}_registry/list")
            wanted[f"core.{kind}_registry"] = [item[key] for item in items]

        def is_saved(name: str) -> bool:
            path = self.server.folder / ".storage" / name
            stored = path.read_text() if path.exists() else ""
            return all(f'"{value}"' in stored for value in wanted[name])

        await until(lambda: all(map(is_saved, wanted)), "the set-up to be saved", 200)


async def _wait_until_running(client: Client) -> None:
    async def is_running() -> bool:
        with suppress(ClientError, RefusedError):
            return bool((await client.rest("GET", "/api/config"))["state"] == "RUNNING")
        return False

    await until(is_running, "Home Assistant to finish starting", BOOT_SECONDS)


async def _wait_for_onboarding(visitor: Client) -> None:
    async def is_offered() -> bool:
        with suppress(ClientError, RefusedError):
            return bool(await visitor.rest("GET", "/api/onboarding"))
        return False

    await until(is_offered, "Home Assistant's onboarding", BOOT_SECONDS)


@asynccontextmanager
async def simulate(
    folder: Path,
    version: str = VERSIONS[0],
    *,
    port: int = 0,
    phones_port: int = 0,
    on_push: OnPush | None = None,
) -> AsyncIterator[Simulation]:
    """Set up a new home in `folder`. A port that is taken gives way to a free one."""
    server = Server(folder, version, port)
    password = secrets.token_hex(6)
    async with AsyncExitStack() as stack:
        # A connection kept alive would be dead after a restart.
        session = ClientSession(connector=TCPConnector(force_close=True))
        await stack.enter_async_context(session)
        stack.push_async_callback(server.stop)
        await server.start()

        visitor = Client(session, server.url)
        await _wait_for_onboarding(visitor)
        owner = await onboard(visitor, password)
        await _wait_until_running(owner)
        house = House(owner)
        await house.furnish()

        phones: dict[str, Phone] = {}
        phones_url = await stack.enter_async_context(
            serve_phones(owner, phones, phones_port, on_push)
        )
        for contact, name, system in CONTACTS:
            user_id, client = await add_user(owner, name, contact, password)
            phones[contact] = Phone(contact, name, system, user_id, client)
            await phones[contact].register(f"{phones_url}/push")
        yield Simulation(server, owner, house, phones, phones_url, password)
