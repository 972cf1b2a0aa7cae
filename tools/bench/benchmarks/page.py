"""From a sensor's change to the first notify call, beside the `alert` integration."""

import asyncio
from time import perf_counter

from homeassistant.components.notify.const import NOTIFY_SERVICE_SCHEMA
from homeassistant.core import HomeAssistant, ServiceCall
from homeassistant.setup import async_setup_component

from custom_components.hearthside.services import async_perform
from tools.bench.home import ADMIN, FALL, NOTIFIERS, coordinator_of, settle
from tools.bench.timing import WARM_UP, Timings, interleave

ROUNDS = 300
WATCHED_BY_ALERT = "binary_sensor.bench_alert"
ALERT = {
    "name": "Fall",
    "entity_id": WATCHED_BY_ALERT,
    "repeat": 1,
    "title": "Emergency",
    "message": "A fall sensor has gone off.",
    "notifiers": NOTIFIERS,
}


async def measure(hass: HomeAssistant) -> Timings:
    """Set off a fall sensor for each side. Both call the same two notifiers."""
    calls: list[float] = []
    called = asyncio.Event()

    async def notify(_call: ServiceCall) -> None:
        calls.append(perf_counter())
        called.set()

    for name in NOTIFIERS:
        hass.services.async_register("notify", name, notify, NOTIFY_SERVICE_SCHEMA)
    await async_setup_component(hass, "alert", {"alert": {"fall": ALERT}})

    async def set_off(sensor: str) -> float:
        hass.states.async_set(sensor, "off")
        await settle(hass)
        calls.clear()
        called.clear()
        start = perf_counter()
        hass.states.async_set(sensor, "on")
        async with asyncio.timeout(10):
            await called.wait()
        await settle(hass)
        return calls[0] - start

    async def ours(_round: int) -> float:
        seconds = await set_off(FALL)
        await async_perform(coordinator_of(hass), ADMIN, "resolve_incident", {})
        return seconds

    async def alert(_round: int) -> float:
        return await set_off(WATCHED_BY_ALERT)

    return await interleave(ours, alert, range(WARM_UP + ROUNDS), target=2)
