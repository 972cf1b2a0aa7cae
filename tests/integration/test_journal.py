"""Whatever is wrong with the database, care goes on."""

from contextlib import closing
import sqlite3

from homeassistant.config_entries import ConfigEntryState
import pytest

from custom_components.hearthside.const import DATABASE
from custom_components.hearthside.store.database import Database

FALLEN = "I've fallen and I can't get up"


@pytest.fixture
def path(tmp_path):
    return tmp_path / DATABASE


def on_disk(path):
    """Return the state and the timeline, as a start after a crash would find them."""
    with closing(Database(path)) as database:
        return database.load()[0], str(database.timeline(limit=1000))


async def run_sql(home, sql):
    await home.coordinator.journal.async_use(lambda db: db._connection.execute(sql))  # noqa: SLF001


async def test_a_deadline_is_stored_even_when_nothing_else_happens(home, path):
    home.options["sensors"] = {"smoke": ["binary_sensor.smoke"]}
    await home.set("binary_sensor.smoke", "off")
    await home.start()
    await home.set("binary_sensor.smoke", "unavailable")
    assert "sensor_lost:binary_sensor.smoke" in on_disk(path)[0].timers.due


async def test_an_unwritable_store_stops_no_page_and_catches_up(home, path):
    await home.start()
    await run_sql(home, "PRAGMA query_only = ON")
    await home.type(FALLEN)
    assert home.messages("daughter")
    assert home.coordinator.journal.troubles == {"store_unwritable"}
    assert on_disk(path)[0].family.incident is None

    await run_sql(home, "PRAGMA query_only = OFF")
    await home.wait(301)
    state, timeline = on_disk(path)
    assert state.family.incident
    assert "fallen" in timeline
    assert not home.coordinator.journal.troubles


async def test_a_damaged_store_is_kept_and_replaced(home, path):
    path.write_bytes(b"not a database" * 100)
    await home.start()
    await home.type(FALLEN)
    (kept,) = path.parent.glob("*.damaged-*")
    assert kept.read_bytes() == b"not a database" * 100
    assert home.coordinator.journal.troubles == {"store_damaged"}
    assert on_disk(path)[0].family.incident
    assert path.stat().st_mode & 0o077 == 0


async def test_a_store_that_cannot_be_opened_stops_no_page(home, path):
    path.mkdir()
    await home.start()
    await home.type(FALLEN)
    assert home.messages("daughter")
    assert home.coordinator.journal.troubles == {"store_unopened"}


async def test_a_newer_store_is_refused_untouched(home, path):
    with closing(sqlite3.connect(path)) as newer:
        newer.execute("PRAGMA user_version = 999")
    before = path.read_bytes()
    await home.start()
    assert home.entry.state is ConfigEntryState.SETUP_ERROR
    assert home.entry.error_reason_translation_key == "newer_store"
    assert path.read_bytes() == before


async def test_her_words_leave_the_disk_after_thirty_days(home, path):
    def is_kept():
        return any(b"blackbird" in f.read_bytes() for f in path.parent.glob("*.db*"))

    await home.start()
    await home.type("there is a blackbird in the garden")
    await home.wait(29 * 86400)
    assert is_kept()
    await home.wait(2 * 86400)
    assert not is_kept()
