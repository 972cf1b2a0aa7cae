"""Keeping the store up to date without ever making a page wait for it."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterable
from enum import StrEnum
import logging
from pathlib import Path
import sqlite3

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..care.effects import Effect, Row
from ..store.batch import Batch, encode_state, rows_of
from ..store.database import Database

_LOGGER = logging.getLogger(__name__)

MOST_ROWS_HELD = 20_000
"""How much of the timeline waits in memory while the disk cannot be written."""
SECONDS_TO_WAIT = 2
"""A disk that hangs must not make her wait for an answer."""


class Trouble(StrEnum):
    """What is wrong with the store. Each is the translation key of a repair."""

    UNWRITABLE = "store_unwritable"
    UNOPENED = "store_unopened"
    DAMAGED = "store_damaged"


class Journal:
    """The one way to the database, which it uses one job at a time."""

    def __init__(
        self, hass: HomeAssistant, path: Path, on_trouble: Callable[[], None]
    ) -> None:
        """Open nothing yet."""
        self._hass = hass
        self._path = path
        self._on_trouble = on_trouble
        self._lock = asyncio.Lock()
        self._rows: deque[Row] = deque(maxlen=MOST_ROWS_HELD)
        self._waiting: asyncio.Task[None] | None = None
        self._latest: asyncio.Task[None] | None = None
        self.troubles: set[Trouble] = set()

    async def async_open(self) -> None:
        """Load the stored state. Whatever is wrong with the file, care goes on."""
        await self._hass.async_add_executor_job(self._open)

    def _open(self) -> None:
        try:
            try:
                self._load(self._path)
            except sqlite3.OperationalError:
                raise
            except sqlite3.DatabaseError, LookupError, ValueError:
                _LOGGER.error("%s is damaged, and has been set aside", self._path)  # noqa: TRY400
                self._set_aside()
                self.troubles.add(Trouble.DAMAGED)
                self._load(self._path)
        except (sqlite3.Error, OSError) as error:
            _LOGGER.error("Could not open %s: %s", self._path, error)  # noqa: TRY400
            self.troubles.add(Trouble.UNOPENED)
            self._load(":memory:")

    def _load(self, path: Path | str) -> None:
        if isinstance(path, Path):
            path.touch(mode=0o600)
        self._database = Database(path)
        try:
            self.state, self.last_alive = self._database.load()
            self.memories = self._database.memories()
        except BaseException:
            self._database.close()
            raise

    def _set_aside(self) -> None:
        stamp = f".damaged-{dt_util.utcnow():%Y%m%d-%H%M%S}"
        name = self._path.name
        for path in self._path.parent.glob(f"{name}*"):
            if path.name in {name, f"{name}-wal", f"{name}-shm"}:
                path.rename(path.with_name(path.name.replace(name, name + stamp)))

    def keep(self, effects: Iterable[Effect]) -> None:
        """Write these effects' rows, and the state, as soon as the loop is free."""
        self._rows.extend(rows_of(effects))
        if self._waiting is None:
            self._waiting = self._latest = self._hass.async_create_task(
                self._write(), "hearthside write", eager_start=False
            )

    async def async_saved(self) -> None:
        """Wait until all that has been kept is on disk, or has failed to get there."""
        if self._latest and not self._latest.done():
            await asyncio.wait([self._latest], timeout=SECONDS_TO_WAIT)

    async def _write(self) -> None:
        async with self._lock:
            self._waiting = None
            batch = Batch(dt_util.utcnow(), encode_state(self.state), list(self._rows))
            self._rows.clear()
            try:
                await self._hass.async_add_executor_job(self._database.write, batch)
            except sqlite3.Error as error:
                self._rows = deque([*batch.rows, *self._rows], maxlen=MOST_ROWS_HELD)
                if Trouble.UNWRITABLE not in self.troubles:
                    _LOGGER.error("Could not write %s: %s", self._path, error)  # noqa: TRY400
                    self.troubles.add(Trouble.UNWRITABLE)
                    self._on_trouble()
            else:
                if Trouble.UNWRITABLE in self.troubles:
                    self.troubles.remove(Trouble.UNWRITABLE)
                    self._on_trouble()

    async def async_use[T](self, job: Callable[[Database], T]) -> T:
        """Run a job on the database, once everything kept so far is in it."""

        async def run() -> T:
            await self.async_saved()
            async with self._lock:
                return await self._hass.async_add_executor_job(job, self._database)

        # A caller who gives up must not free the lock while the job still runs.
        return await asyncio.shield(self._hass.async_create_task(run()))

    async def async_close(self) -> None:
        """Write what is left, and close the file."""
        self.keep(())
        await self.async_use(Database.close)
