"""Starting from the recorder's history."""

import asyncio
from datetime import timedelta

import pytest
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)

from custom_components.hearthside.care.activity.memory import Measure

KETTLE = "sensor.kettle"


@pytest.fixture
def mock_recorder_before_hass(async_test_recorder):
    """Make the recorder's fixtures before Home Assistant's."""


@pytest.fixture
async def recorded(recorder_mock, home, hass):  # noqa: ARG001
    """Six days on which the kettle was boiled at 08:00, 12:00 and 18:00."""
    hass.states.async_set(KETTLE, "0", {"unit_of_measurement": "W"})
    for hours in (2, 6, *(14, 4, 6) * 6):
        home.freezer.tick(timedelta(hours=hours, minutes=-3))
        for watts in ("2000", "1990", "1"):
            hass.states.async_set(KETTLE, watts, {"unit_of_measurement": "W"})
            home.freezer.tick(timedelta(minutes=1))
    await async_wait_recording_done(hass)
    return home


async def habits(home):
    await home.settle()
    # Other background tasks wait for as long as the home is loaded.
    tasks = asyncio.all_tasks()
    await asyncio.gather(
        *(one for one in tasks if "hearthside history" in one.get_name())
    )
    return home.state.activity.habits


async def test_her_habits_are_known_from_the_first_minute(recorded):
    recorded.options["sensors"] = {"other": [KETTLE]}
    await recorded.start()
    known = await habits(recorded)
    assert known.days[Measure.ROSE] == [8 * 60 - 3] * 5
    assert known.usual
    assert recorded.messages("daughter") == []


async def test_the_history_of_sensors_that_are_chosen_later_is_read_too(recorded, hass):
    await recorded.start()
    assert (await habits(recorded)).days_learned == 0
    options = {"sensors": {"other": [KETTLE]}}
    hass.config_entries.async_update_entry(recorded.entry, options=options)
    assert (await habits(recorded)).days_learned == 6
