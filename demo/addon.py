"""The add-on as an ordinary command, beside the simulated home."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
import os

from aiohttp import ClientError

from .client import Client, Json
from .kiosk import pair_kiosk
from .server import BOOT_SECONDS, HERE, HOST, ROOT, BootError, free_port
from .simulation import Simulation
from .waiting import until

ADDON_PORT = 8321


@asynccontextmanager
async def run_addon(simulation: Simulation, port: int = 0) -> AsyncIterator[str]:
    """Yield its address once it has reached Hearthside. The port is a preference."""
    command = (ROOT / "scripts" / "_env", "addon")
    if await (await asyncio.create_subprocess_exec(*command)).wait():
        message = "The add-on could not be installed."
        raise BootError(message)
    port, log_path = free_port(port), simulation.server.folder / "addon.log"
    with log_path.open("ab") as log:
        process = await asyncio.create_subprocess_exec(
            *command,
            *(HERE / "boot.py", "hearthside_addon"),
            *("--ha-url", simulation.server.url, "--host", HOST, "--port", str(port)),
            stdin=asyncio.subprocess.PIPE,
            stdout=log,
            stderr=log,
            env=os.environ
            | {"HEARTHSIDE_TOKEN": simulation.client.token, "SUPERVISOR_TOKEN": ""},
            start_new_session=True,
        )
    addon = Client(simulation.client.session, f"http://{HOST}:{port}")

    async def is_connected() -> bool:
        if process.returncode is not None:
            message = f"The add-on stopped:\n{log_path.read_text()}"
            raise BootError(message)
        with suppress(ClientError):
            return bool((await addon.rest("GET", "/health"))["connected"])
        return False

    try:
        await until(is_connected, f"the add-on; see {log_path}", BOOT_SECONDS)
        yield addon.url
    finally:
        with suppress(ProcessLookupError):
            process.terminate()
        await process.wait()


async def hand_out_keys(
    simulation: Simulation, entry: str, url: str
) -> dict[str, Json]:
    """Return the add-on's addresses, with a paired kiosk and a key per role."""
    keys = {}
    for role, label in (("resident", "Voice assistant"), ("family", "Anna")):
        made = await simulation.client.ask(
            "hearthside.create_key", label=label, role=role
        )
        keys[role] = made["key"]
    kiosk = f"{url}/kiosk/#key={await pair_kiosk(simulation.client, entry)}"
    return {"kiosk_url": kiosk, "mcp_url": f"{url}/mcp", "mcp_keys": keys}
