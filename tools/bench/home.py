"""A whole Home Assistant in this process, with the simulated house and Hearthside."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module
import logging
import os
from pathlib import Path
import sys
from tempfile import TemporaryDirectory
from types import MappingProxyType
from typing import Any, cast

from homeassistant import bootstrap, runner
from homeassistant.config_entries import ConfigEntry, ConfigSubentryData
from homeassistant.core import HomeAssistant

import custom_components
from custom_components.hearthside.care.callers import Caller, Standing, Via
from custom_components.hearthside.const import DOMAIN
from custom_components.hearthside.coordinator import HearthsideCoordinator
from custom_components.hearthside.language import ready_made
from demo import home
from demo.server import ROOT, VERSIONS, BootError, Server

from .timing import Timings

ADMIN = Caller(standing=Standing.ADMIN, via=Via.PERSON, name="Benchmark")
FALL = "binary_sensor.bench_fall"
NOTIFIERS = [str(contact["relation"]) for contact in home.CONTACTS]


def coordinator_of(hass: HomeAssistant) -> HearthsideCoordinator:
    """Return the running home's coordinator."""
    (entry,) = hass.config_entries.async_loaded_entries(DOMAIN)
    return cast("HearthsideCoordinator", entry.runtime_data)


async def settle(hass: HomeAssistant) -> None:
    """Let what one side set going finish, so that the other is not charged for it."""
    await hass.async_block_till_done()
    await asyncio.sleep(0.005)


def _entry() -> ConfigEntry:
    parts: list[tuple[str, dict[str, Any]]] = [
        ("resident", {"id": "resident", **home.RESIDENT}),
        ("routine", ready_made.load()["en"]["tea"]),
    ]
    for contact, notifier in zip(home.CONTACTS, NOTIFIERS, strict=True):
        actions = [{"action": f"notify.{notifier}"}]
        parts.append(
            ("contact", {**contact, "id": notifier, "notify_actions": actions})
        )
    return ConfigEntry(
        domain=DOMAIN,
        title="Hearthside",
        data={"secret": "benchmark"},
        options={
            "address": home.ADDRESS,
            "sensors": {"fall": [FALL]},
            "actuators": home.ACTUATORS,
        },
        subentries_data=[
            ConfigSubentryData(
                subentry_type=kind, data=data, title=data["name"], unique_id=None
            )
            for kind, data in parts
        ],
        source="user",
        version=1,
        minor_version=1,
        unique_id=None,
        discovery_keys=MappingProxyType({}),
    )


@asynccontextmanager
async def running_home() -> AsyncIterator[HomeAssistant]:
    """Boot it beside the project, since the usual temporary folder may be in memory."""
    with TemporaryDirectory(prefix="bench-", dir=ROOT / ".envs") as folder:
        layout = Server(Path(folder), VERSIONS[0])
        os.environ.update(DEMO_URL=layout.url, DEMO_MEDIA=str(layout.folder / "media"))
        # Home Assistant looks in this package, which we have already imported.
        custom_components.__path__ = [str(layout.folder / "custom_components")]
        config = runner.RuntimeConfig(config_dir=folder, skip_pip=True)
        logging.disable(logging.WARNING)
        if (hass := await bootstrap.async_setup_hass(config)) is None:
            message = "Home Assistant did not start."
            raise BootError(message)
        try:
            await hass.async_start()
            flows = hass.config_entries.flow
            await flows.async_init("simulated_house", context={"source": "user"})
            hass.states.async_set(FALL, "off")
            await hass.config_entries.async_add(_entry())
            await settle(hass)
            yield hass
        finally:
            await hass.async_stop()


def run_benchmark(name: str) -> Timings:
    """Boot a home, and run one benchmark in it."""
    sys.stderr.write(f"Timing {name}...\n")
    benchmark = import_module(f"tools.bench.benchmarks.{name}")

    async def run() -> Timings:
        async with running_home() as hass:
            return cast("Timings", await benchmark.measure(hass))

    return asyncio.run(run())
