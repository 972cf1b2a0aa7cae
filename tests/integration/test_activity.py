"""Silence and each named worry, from Home Assistant's states to its notifiers."""

from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
import pytest

from custom_components.hearthside.care.risk.table import NAMED

from .doubles import add_satellites, use_agent
from .home import AGENT

ROOMS = ("bedroom", "bathroom", "kitchen", "lounge")
BED, DOOR = "binary_sensor.bed", "binary_sensor.front_door"
LAST_SEEN = "sensor.hearthside_last_seen"


async def furnish(home):
    """Put a sensor in each room. Only an area's name says what it is for."""
    hass = home.hass
    rooms = {f"binary_sensor.{room}": room for room in ROOMS}
    for entity_id, room in {**rooms, BED: "bedroom", DOOR: "hall"}.items():
        area = ar.async_get(hass).async_get_or_create(room.title())
        name = entity_id.partition(".")[2]
        er.async_get(hass).async_get_or_create(
            "binary_sensor", "test", name, suggested_object_id=name
        )
        er.async_get(hass).async_update_entity(entity_id, area_id=area.id)
        await home.set(entity_id, "off")
    home.options["sensors"] = {
        "motion": list(rooms),
        "bed": [BED],
        "outside_door": [DOOR],
    }


async def begin(home, clock):
    """Start at a time of the next day, and return the lounge's satellite."""
    home.freezer.move_to(f"2027-01-06 {clock}:00+00:00")
    await furnish(home)
    (satellite,) = await add_satellites(home, "lounge")
    await home.start()
    await use_agent(home.hass, AGENT)
    return satellite


async def move(home, name):
    await home.set(f"binary_sensor.{name}", "on")
    await home.wait(5)
    await home.set(f"binary_sensor.{name}", "off")


async def minutes(home, count, moving_in=None, step=5):
    for _ in range(count // step):
        if moving_in:
            await move(home, moving_in)
        await home.wait(step * 60)


def told(home):
    return " ".join(home.messages("daughter"))


def level(home):
    return home.hass.states.get("sensor.hearthside_risk_level").state


async def not_up(home):
    await home.set(BED, "on")
    await minutes(home, 510, "bedroom", step=30)
    await minutes(home, 15, "bedroom")


async def bathroom(home):
    await minutes(home, 65, "bathroom")


async def out_of_bed(home):
    await home.set(BED, "on")
    await home.set(BED, "off")
    await minutes(home, 50, "lounge")


async def night_door(home):
    await move(home, "front_door")
    await minutes(home, 11, step=1)


async def door_open(home):
    await home.set(DOOR, "on")
    await minutes(home, 45, "lounge")


async def out_too_long(home):
    await move(home, "front_door")
    await minutes(home, 240, step=30)
    await minutes(home, 20)


async def kitchen(home):
    await minutes(home, 300, step=30)
    await minutes(home, 630, "lounge", step=30)


WORRIES = {
    not_up: ("02:00", "haven't noticed you up", "has not been seen up"),
    bathroom: ("10:00", "in the bathroom for a while", "bathroom for longer"),
    out_of_bed: ("02:00", "your bed is waiting", "has not gone back to bed"),
    night_door: ("02:00", "still night-time", "nobody has been seen indoors"),
    door_open: ("10:00", "Please shut it", "has been left open"),
    out_too_long: ("10:00", "Are you all right", "seems to have gone out"),
    kitchen: ("02:00", "time for a meal", "has used the kitchen today"),
}
every_worry = pytest.mark.parametrize("happen", WORRIES)


def switch_for(home, worry):
    unique_id = f"{home.entry.entry_id}-{worry}"
    return er.async_get(home.hass).async_get_entity_id(
        "switch", "hearthside", unique_id
    )


def test_every_named_worry_is_tried():
    assert {happen.__name__ for happen in WORRIES} == set(NAMED)


@every_worry
async def test_she_is_spoken_to_and_then_the_family_is_told(home, happen):
    clock, to_her, to_family = WORRIES[happen]
    satellite = await begin(home, clock)
    await happen(home)
    assert to_her in " ".join(satellite.said)
    assert to_family in told(home)
    assert level(home) == ("high" if happen is night_door else "medium")


@every_worry
async def test_a_worry_that_is_switched_off_stays_off_and_says_nothing(home, happen):
    await begin(home, WORRIES[happen][0])
    switch = switch_for(home, happen.__name__)
    assert home.hass.states.get(switch).state == "on"
    await home.hass.services.async_call(
        "switch", "turn_off", {"entity_id": switch}, blocking=True
    )
    await home.hass.config_entries.async_reload(home.entry.entry_id)
    await home.settle()
    assert home.hass.states.get(switch).state == "off"
    await happen(home)
    assert (told(home), level(home)) == ("", "low")


@pytest.mark.parametrize(
    ("happen", "sensor", "state", "news"),
    [
        (not_up, "binary_sensor.lounge", "on", "is up"),
        (bathroom, "binary_sensor.lounge", "on", "left the bathroom"),
        (out_of_bed, BED, "on", "back in bed"),
        (door_open, DOOR, "off", "shut again"),
        (out_too_long, DOOR, "on", "movement in Margaret's home again"),
        (kitchen, "binary_sensor.kitchen", "on", "has now been used"),
    ],
)
async def test_the_family_hears_when_it_is_over(home, happen, sensor, state, news):
    await begin(home, WORRIES[happen][0])
    await happen(home)
    await home.set(sensor, state)
    assert news in home.messages("daughter")[-1]
    assert level(home) == "low"


async def test_stillness_in_the_bathroom_with_no_answer_pages(home):
    await begin(home, "10:00")
    await move(home, "bathroom")
    await minutes(home, 55)
    assert told(home) == ""
    await minutes(home, 10)
    assert "Last sign of life: Bathroom, 10:00" in told(home)
    assert level(home) == "high"


async def test_her_answer_ends_a_check_and_nobody_is_told(home):
    satellite = await begin(home, "10:00")
    await move(home, "lounge")
    await minutes(home, 150, step=30)
    assert "Are you all right" in satellite.said[-1]
    assert "glad" in await home.type("Yes, I'm fine")
    await minutes(home, 30)
    assert told(home) == ""


async def test_her_person_entity_says_that_she_is_out(home):
    home.parts["resident"][0]["person"] = "person.margaret"
    await home.set("person.margaret", "home")
    satellite = await begin(home, "10:00")
    await move(home, "lounge")
    await home.set("person.margaret", "Day centre")
    await minutes(home, 330, step=30)
    assert (satellite.said, told(home)) == ([], "")
    await minutes(home, 60, step=30)
    assert "seems to have gone out" in told(home)


async def test_last_seen_shows_when_and_where_without_a_row_for_each_movement(home):
    await begin(home, "10:00")
    shown = set()
    for _ in range(30):
        for room in ("kitchen", "lounge"):
            await move(home, room)
            shown.add(home.hass.states.get(LAST_SEEN).state)
    assert len(shown) <= 3
    await home.wait(300)
    state = home.hass.states.get(LAST_SEEN)
    assert state.state == "2027-01-06T10:04:55+00:00"
    assert state.attributes["room"] == "Lounge"
