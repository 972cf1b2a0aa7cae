from contextlib import closing
import shutil

from homeassistant.util import dt as dt_util

from custom_components.hearthside.backup import async_post_backup, async_pre_backup
from custom_components.hearthside.care.effects import Record
from custom_components.hearthside.const import DATABASE
from custom_components.hearthside.store.database import Database


async def write_enough_to_fill_the_log(home):
    for _ in range(6):
        line = Record(dt_util.utcnow(), "test", "bulk", None, None, {"x": "x" * 2**20})
        home.coordinator.journal.keep([line])
        await home.settle()


def restore(folder):
    with closing(Database(folder / DATABASE)) as database:
        return database.load()[0]


async def test_a_backup_restores_whole_while_care_goes_on(hass, home, tmp_path):
    live, copy = tmp_path / DATABASE, tmp_path / "copy"
    copy.mkdir()
    await home.start()
    await home.call("start_routine", routine="tea")

    await async_pre_backup(hass)
    shutil.copy(live, copy)
    before = live.read_bytes()
    assert restore(copy).sessions["margaret"].routine == "tea"
    await home.call("report_event", event="fall")
    await write_enough_to_fill_the_log(home)

    assert home.sent["daughter"]
    assert live.read_bytes() == before
    shutil.copy(f"{live}-wal", copy)
    assert restore(copy).family.incident

    await async_post_backup(hass)
    await write_enough_to_fill_the_log(home)
    assert live.read_bytes() != before


async def test_a_store_that_never_opened_does_not_fail_the_backup(
    hass, home, tmp_path, caplog
):
    (tmp_path / DATABASE).mkdir()
    await home.start()

    await async_pre_backup(hass)
    await async_post_backup(hass)

    assert "Could not prepare hearthside.db" in caplog.text
