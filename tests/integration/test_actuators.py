"""Things are switched, seen to move, and left alone while there is gas."""

import asyncio

from homeassistant.core import CoreState
from homeassistant.setup import async_setup_component
import pytest

GAS, SMOKE = "binary_sensor.gas", "binary_sensor.smoke"
LIGHT, VALVE = "light.hall", "valve.gas"
RESULTS = {"turn_on": "on", "turn_off": "off", "close_valve": "closed"}


class Things:
    """Devices that do as they are told, once `free` is set, unless they are jammed."""

    def __init__(self, hass):
        self.hass, self.moves, self.jammed = hass, [], set()
        self.free = asyncio.Event()
        self.free.set()
        for domain in ("light", "switch", "valve"):
            for action in RESULTS:
                hass.services.async_register(domain, action, self._obey)

    async def _obey(self, call):
        await self.free.wait()
        entity, percent = call.data["entity_id"], call.data.get("brightness_pct")
        if entity not in self.jammed:
            self.moves.append((entity, RESULTS[call.service]))
            level = {"brightness": round(percent * 2.55)} if percent else {}
            self.hass.states.async_set(entity, RESULTS[call.service], level)


@pytest.fixture
async def things(home, hass):
    # Loaded later, for our own switches, it would replace the doubles' actions.
    assert await async_setup_component(hass, "switch", {})
    home.options = {
        "sensors": {"gas": [GAS], "smoke": [SMOKE]},
        "actuators": {"lights": [LIGHT], "gas_valve": [VALVE]},
    }
    for entity in (GAS, SMOKE, LIGHT):
        hass.states.async_set(entity, "off")
    hass.states.async_set(VALVE, "open")
    return Things(hass)


def jammed(home):
    faults = home.state.faults.values()
    return [fault.subject for fault in faults if fault.failing == "actuator_jammed"]


async def test_a_light_is_put_back_as_it_was(home, hass, things):
    await home.set(LIGHT, "on", brightness=102)
    await home.start()
    await home.set(SMOKE, "on")
    assert hass.states.get(LIGHT).attributes["brightness"] == 255
    await home.set(SMOKE, "off")
    await home.wait(140, 20)
    assert hass.states.get(LIGHT).attributes["brightness"] == 102
    assert (LIGHT, "off") not in things.moves
    assert jammed(home) == []


async def test_a_switch_can_be_the_gas_valve(home, things):
    home.options["actuators"]["gas_valve"] = ["switch.gas"]
    await home.set("switch.gas", "on")
    await home.start()
    await home.set(GAS, "on")
    await home.wait(50)
    assert things.moves == [("switch.gas", "off")]
    assert jammed(home) == []


async def test_a_jammed_valve_is_reported_to_the_family(home, things):
    things.jammed.add(VALVE)
    await home.start()
    await home.set(GAS, "on")
    await home.wait(30)
    assert jammed(home) == []
    told = len(home.messages("daughter"))
    await home.wait(20)
    assert jammed(home) == [VALVE]
    assert len(home.messages("daughter")) == told + 1


async def test_an_unavailable_valve_is_reported_and_closed_on_return(home, things):
    await home.set(VALVE, "unavailable")
    await home.start()
    await home.set(GAS, "on")
    await home.wait(1)
    assert jammed(home) == [VALVE]
    await home.wait(600)
    await home.set(VALVE, "open")
    assert things.moves == [(VALVE, "closed")]
    assert jammed(home) == []


async def test_a_slow_light_is_not_switched_once_there_is_gas(home, things):
    await home.start()
    things.free.clear()
    await home.set(SMOKE, "on")
    await home.set(GAS, "on")
    things.free.set()
    await home.settle()
    await home.wait(60)
    assert things.moves == [(VALVE, "closed")]
    await home.set(GAS, "off")
    await home.wait(121)
    assert things.moves == [(VALVE, "closed"), (LIGHT, "on")]


@pytest.mark.parametrize(
    ("gas", "moves"),
    [("on", {(VALVE, "closed")}), ("off", {(LIGHT, "on")}), (None, {(LIGHT, "on")})],
)
async def test_nothing_is_switched_until_the_gas_sensor_has_loaded(
    home, hass, things, gas, moves
):
    hass.set_state(CoreState.not_running)
    hass.states.async_remove(GAS)
    await home.start()
    await home.set(SMOKE, "on")
    assert home.messages("daughter")
    hass.set_state(CoreState.running)
    hass.bus.async_fire("homeassistant_started")
    await home.settle()
    await home.wait(10)
    assert things.moves == []
    if gas:
        await home.set(GAS, gas)
        assert set(things.moves) == moves
    await home.wait(25)
    assert set(things.moves) == moves
