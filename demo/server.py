"""A real Home Assistant process, on loopback."""

import asyncio
from contextlib import suppress
import json
import os
from pathlib import Path
import shutil
import socket

from .waiting import until

HERE = Path(__file__).parent
ROOT = HERE.parent
HEARTHSIDE = ROOT / "custom_components" / "hearthside"
HOST = "127.0.0.1"
ENVIRONMENTS = {"2026.10": "test", "2026.12": "ha-2026.12"}
VERSIONS = tuple(ENVIRONMENTS)
BOOT_SECONDS = 180
STOP_SECONDS = 20


class BootError(Exception):
    """Home Assistant did not start, or stopped by itself."""


def free_port(preferred: int = 0) -> int:
    """Return the preferred port if it is free, and otherwise any that is."""
    with suppress(OSError), socket.create_server((HOST, preferred)) as probe:
        return int(probe.getsockname()[1])
    with socket.create_server((HOST, 0)) as probe:
        return int(probe.getsockname()[1])


class Server:
    """One configuration folder, and the Home Assistant that runs on it."""

    def __init__(self, folder: Path, version: str, port: int = 0) -> None:
        """Lay out a new configuration in `folder`. The port is only a preference."""
        self.folder = folder.absolute()
        self.version = version
        self.port = free_port(port)
        self.url = f"http://{HOST}:{self.port}"
        self.log = self.folder / "console.log"
        """All that it has printed, across restarts."""
        self._process: asyncio.subprocess.Process | None = None
        self._lay_out()

    def _lay_out(self) -> None:
        for name in (".storage", "custom_components", "media"):
            (self.folder / name).mkdir(parents=True)
        shutil.copy(HERE / "configuration.yaml", self.folder)
        (self.folder / "automations.yaml").write_text("[]\n")
        (self.folder / "scripts.yaml").write_text("{}\n")
        for source in (HERE / "simulated_house", HEARTHSIDE):
            if (source / "manifest.json").exists():
                (self.folder / "custom_components" / source.name).symlink_to(source)
        self._seed("http", 1, {"server_host": [HOST], "server_port": self.port})
        # Onboarding's later steps would start weather and radio, which call out.
        done = ["core_config", "analytics", "integration"]
        self._seed("onboarding", 4, {"done": done})

    def _seed(self, key: str, version: int, data: object) -> None:
        stored = {"version": version, "key": key, "data": data}
        (self.folder / ".storage" / key).write_text(json.dumps(stored))

    async def start(self) -> None:
        """Start it, and wait until it takes connections."""
        command = (ROOT / "scripts" / "_env", ENVIRONMENTS[self.version])
        # Apart from the boot, so that progress is seen and is not timed.
        install = await asyncio.create_subprocess_exec(*command)
        if await install.wait():
            message = f"Home Assistant {self.version} could not be installed."
            raise BootError(message)
        settings = {"DEMO_URL": self.url, "DEMO_MEDIA": str(self.folder / "media")}
        with self.log.open("ab") as log:
            self._process = await asyncio.create_subprocess_exec(
                *command,
                *("-I", HERE / "boot.py", "homeassistant"),
                *("--config", self.folder, "--skip-pip"),
                stdin=asyncio.subprocess.PIPE,
                stdout=log,
                stderr=log,
                env=os.environ | settings,
                start_new_session=True,
            )
        await until(self._is_listening, f"a boot; see {self.log}", BOOT_SECONDS)

    @property
    def pid(self) -> int | None:
        """The id of its process, once started."""
        return self._process.pid if self._process else None

    def _is_listening(self) -> bool:
        if self._process is None or self._process.returncode is not None:
            raise self.failure()
        with socket.socket() as probe:
            return probe.connect_ex((HOST, self.port)) == 0

    def failure(self) -> BootError:
        """Return an error that quotes the end of the log."""
        end = "\n".join(self.log.read_text(errors="replace").splitlines()[-20:])
        return BootError(f"Home Assistant stopped. {self.log} ends:\n{end}")

    async def wait(self) -> int | None:
        """Wait for it to exit, and return its status."""
        return await self._process.wait() if self._process else None

    async def stop(self) -> None:
        """Shut it down in good order, or kill it if it will not go."""
        if self._process and self._process.returncode is None:
            self._process.terminate()
            with suppress(TimeoutError):
                await asyncio.wait_for(self.wait(), STOP_SECONDS)
        await self.kill()

    async def kill(self) -> None:
        """End it with no warning, as `kill -9` or a power cut does."""
        if self._process and self._process.returncode is None:
            self._process.kill()
        await self.wait()
