"""Run the demo until it is interrupted."""

import argparse
import asyncio
from contextlib import suppress
import fcntl
import json
import os
import shutil
import signal
import sys

from .accounts import OWNER
from .addon import ADDON_PORT, hand_out_keys, run_addon
from .client import Json, RefusedError
from .day import set_up_the_day
from .phone import CLEAR, Message, Phone
from .server import ROOT, VERSIONS, BootError
from .setup import AGENT, set_up_hearthside
from .simulation import Simulation, simulate

FOLDER = ROOT / ".demo"
ACCESS = FOLDER / "access.json"
RESTART_STATUS = 100
"""How Home Assistant exits when a user asks it to restart."""
THINGS_TO_TRY = """\
Things to try:

  1. Make tea. Log in to Home Assistant, press A to open Assist, and type
     "let's make tea". Answer each step with "done", "not yet" or "say that again".
     The tea brews for three real minutes.
  2. Get help. Type "I've fallen and I can't get up", and accept the page on
     Anna's phone, on the "Phones and house" page. It is printed here too.
  3. Get up at night. On that page, press "Make it night" and move her to the hall.
  4. Press "Gas", and then type "turn everything off".
  5. Live her day. That page makes a dose, a check-in, a note or the summary due now.
"""


def _tell(text: str) -> None:
    print(text, file=sys.stderr, flush=True)  # noqa: T201


def _show_push(phone: Phone, message: Message) -> None:
    heading = f"[{phone.name}'s simulated phone]"
    if message.text == CLEAR:
        _tell(f"{heading} A message was cleared.")
        return
    parts = [
        heading,
        "CRITICAL" if message.critical else "",
        message.title and f"{message.title}:",
        message.text,
        *(f"[{button.get('title')}]" for button in message.buttons),
    ]
    # Control characters in a message must not reach the terminal.
    line = " ".join(part for part in parts if part)
    _tell("".join(letter if letter.isprintable() else " " for letter in line))


def _publish(simulation: Simulation, agent_id: str, addon: dict[str, Json]) -> None:
    access = {
        "ha_url": simulation.server.url,
        "ha_token": simulation.client.token,
        "agent_id": agent_id,
        "phones_url": simulation.phones_url,
        **addon,
    }
    # Scripts wait for this file, so it must appear whole.
    draft = ACCESS.with_suffix(".draft")
    draft.write_text(json.dumps(access, indent=2) + "\n")
    draft.replace(ACCESS)
    _tell(
        "\nThe demo is ready. The house and the phones are simulated.\n\n"
        f"  Home Assistant    {simulation.server.url}\n"
        f"  User name         {OWNER} (or {' or '.join(simulation.phones)})\n"
        f"  Password          {simulation.password}\n"
        f"  Phones and house  {simulation.phones_url}\n"
        f"  Kiosk             {addon['kiosk_url']}\n"
        f"  MCP server        {addon['mcp_url']} (its keys are in {ACCESS})\n\n"
        f"{THINGS_TO_TRY}\n"
        "Press Ctrl+C to stop."
    )


async def _serve(version: str, port: int) -> None:
    _tell(f"Starting Home Assistant {version}...")
    async with simulate(
        FOLDER / "config", version, port=port, phones_port=8124, on_push=_show_push
    ) as simulation:
        try:
            entry = await set_up_hearthside(simulation)
            await set_up_the_day(simulation.client)
            async with run_addon(simulation, ADDON_PORT) as url:
                _publish(simulation, AGENT, await hand_out_keys(simulation, entry, url))
                while await simulation.server.wait() == RESTART_STATUS:
                    _tell("Restarting Home Assistant...")
                    await simulation.start()
            raise simulation.server.failure()
        finally:
            ACCESS.unlink(missing_ok=True)


async def _serve_until_signalled(version: str, port: int) -> None:
    serving = asyncio.create_task(_serve(version, port))

    def stop() -> None:
        # A second signal must not cut the clean-up short.
        if not serving.cancelling():
            serving.cancel()

    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        asyncio.get_running_loop().add_signal_handler(number, stop)
    with suppress(asyncio.CancelledError):
        await serving


def main() -> None:
    """Start afresh, unless a demo is already running from this folder."""
    parser = argparse.ArgumentParser(prog="scripts/demo", description=__doc__)
    parser.add_argument(
        "--ha", choices=VERSIONS, default=VERSIONS[0], help="Home Assistant's version"
    )
    parser.add_argument(
        "--port", type=int, default=8123, help="its port, if free (default: 8123)"
    )
    options = parser.parse_args()
    if options.port not in range(2**16):
        parser.error("--port must be from 0 to 65535")

    # The folder holds tokens.
    os.umask(0o077)
    FOLDER.mkdir(exist_ok=True)
    with (FOLDER / "lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            sys.exit(f"The demo is already running; see {ACCESS}. Stop that one first.")
        ACCESS.unlink(missing_ok=True)
        with suppress(FileNotFoundError):
            shutil.rmtree(FOLDER / "config")
        try:
            asyncio.run(_serve_until_signalled(options.ha, options.port))
        except (BootError, RefusedError, TimeoutError) as error:
            sys.exit(f"The demo failed. {error}")


if __name__ == "__main__":
    main()
