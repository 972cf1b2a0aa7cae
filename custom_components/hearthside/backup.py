"""Keeping the store whole in a backup, while care goes on writing to it.

A backup copies the database and its write-ahead log at different moments. While a
reader is open that began on an empty log, SQLite leaves the main file untouched
and only appends to the log, so any such pair of copies is a consistent store.
"""

from pathlib import Path
import sqlite3

from homeassistant.core import HomeAssistant
from homeassistant.util.hass_dict import HassKey

from .const import DATABASE, DOMAIN, LOGGER
from .services import loaded_coordinator
from .store.database import Database

_READER: HassKey[sqlite3.Connection] = HassKey(f"{DOMAIN}_backup_reader")


async def async_pre_backup(hass: HomeAssistant) -> None:
    """Move everything into the main file, and hold that file still."""
    await async_post_backup(hass)
    if (coordinator := loaded_coordinator(hass)) is None:
        return
    uri = f"{Path(hass.config.path(DATABASE)).as_uri()}?mode=rw"

    def hold(database: Database) -> None:
        database.checkpoint()
        reader = sqlite3.connect(uri, uri=True, check_same_thread=False)
        hass.data[_READER] = reader
        reader.execute("BEGIN")
        reader.execute("SELECT count(*) FROM sqlite_schema").fetchall()

    try:
        await coordinator.journal.async_use(hold)
    except sqlite3.Error as error:
        # An error from here would cost the user the whole backup.
        LOGGER.warning("Could not prepare %s for the backup: %s", DATABASE, error)


async def async_post_backup(hass: HomeAssistant) -> None:
    """Let the main file change again."""
    if reader := hass.data.pop(_READER, None):
        await hass.async_add_executor_job(reader.close)
