"""The SQLite file: the core's state, the timeline and the ledger.

Every method blocks, and only one may run at a time.
"""

from datetime import UTC, datetime
from pathlib import Path
import sqlite3
from typing import Any

from mashumaro.codecs.orjson import ORJSONDecoder
import orjson

from ..care.effects import Erased, Forgotten, Row
from ..care.memories import Memory
from ..care.state import State
from .batch import Batch, decode_state, to_json
from .rows import failure, statements
from .schema import migrate

_ALIVE = "alive"
"""The row of `state` that says when we last wrote, and so how long we were down."""
_MEMORY = ORJSONDecoder(Memory)
_ONE_ROW_ERRORS = frozenset({sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT})
"""Unlike a full disk, these will not pass if the batch is tried again."""
_LATEST = (
    "(:kind IS NULL OR kind = :kind) "
    "AND (:resident IS NULL OR resident IS NULL OR resident = :resident) "
    "ORDER BY id DESC LIMIT :limit"
)
_EVENTS = f"SELECT * FROM events WHERE {_LATEST}"  # noqa: S608
_EVENTS_OF_SUBJECT = f"SELECT * FROM events WHERE subject = :subject AND {_LATEST}"  # noqa: S608


class Database:
    """One home's store."""

    def __init__(self, path: Path | str) -> None:
        """Open the file, creating or migrating it as needed."""
        self._written: dict[str, bytes] = {}
        self._owes_checkpoint = False
        self._connection = sqlite3.connect(path, check_same_thread=False)
        self._connection.row_factory = sqlite3.Row
        try:
            migrate(self._connection)
            # FULL makes a commit survive a power cut, and secure_delete keeps
            # pruned words from lingering in free pages.
            self._connection.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                "PRAGMA secure_delete = ON"
            )
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        """Close the file."""
        self._connection.close()

    def load(self) -> tuple[State, datetime | None]:
        """Return the stored state, and when it was last written."""
        self._written = dict(self._connection.execute("SELECT * FROM state").fetchall())
        alive = self._written.pop(_ALIVE, None)
        at = datetime.fromisoformat(orjson.loads(alive)) if alive else None
        return decode_state(self._written), at

    def write(self, batch: Batch) -> None:
        """Write a batch whole, or not at all."""
        changed = {
            name: raw
            for name, raw in batch.sections.items()
            if raw != self._written.get(name)
        }
        with self._connection as connection:
            connection.executemany(
                "INSERT INTO state VALUES (?, ?) "
                "ON CONFLICT DO UPDATE SET json = excluded.json",
                (*changed.items(), (_ALIVE, to_json(batch.at))),
            )
            for row in batch.rows:
                self._apply(row)
        self._written |= changed
        erases = any(
            isinstance(row, Erased) or (isinstance(row, Forgotten) and row.asked)
            for row in batch.rows
        )
        if erases or self._owes_checkpoint:
            self.checkpoint()

    def _apply(self, row: Row) -> None:
        """Write one row. If it alone is refused, note that, and let the rest stand."""
        try:
            for statement in statements(row):
                self._connection.execute(*statement)
        except sqlite3.Error as error:
            if error.sqlite_errorcode & 0xFF not in _ONE_ROW_ERRORS or isinstance(
                row, Erased
            ):
                raise
            for statement in statements(failure(row, error.sqlite_errorname)):
                self._connection.execute(*statement)

    def memories(self) -> list[Memory]:
        """Return every memory, oldest first."""
        rows = self._connection.execute("SELECT json FROM memories ORDER BY rowid")
        return [_MEMORY.decode(raw) for (raw,) in rows]

    def export(self, resident: str) -> dict[str, Any]:
        """Return her ledger, and her events and activity with the whole home's."""
        rows = self._connection.execute(
            "SELECT * FROM events WHERE resident = ? OR resident IS NULL ORDER BY id",
            (resident,),
        )
        ever = datetime.fromtimestamp(0, UTC)
        ledger = self.ledger(ever, resident=resident, activity=None)
        sessions = self._connection.execute(
            "SELECT * FROM sessions WHERE resident = ? ORDER BY started", (resident,)
        )
        return {
            "events": [_event(row) for row in rows],
            "ledger": ledger,
            "activity": self.activity(ever),
            "sessions": [
                one | {"started": one["started"].isoformat()}
                for one in map(_session, sessions)
            ],
        }

    def timeline(
        self,
        *,
        subject: str | None = None,
        kind: str | None = None,
        resident: str | None = None,
        limit: int,
    ) -> list[dict[str, Any]]:
        """Return the latest events, oldest first, leaving out other residents'."""
        query = _EVENTS_OF_SUBJECT if subject else _EVENTS
        rows = self._connection.execute(
            query,
            {"subject": subject, "kind": kind, "resident": resident, "limit": limit},
        ).fetchall()
        return [_event(row) for row in reversed(rows)]

    def ledger(
        self, since: datetime, *, resident: str | None, activity: str | None
    ) -> list[dict[str, Any]]:
        """Return the activities completed since a time, oldest first."""
        rows = self._connection.execute(
            "SELECT * FROM ledger WHERE at >= :since "
            "AND (:resident IS NULL OR resident = :resident) "
            "AND (:activity IS NULL OR activity = :activity) ORDER BY at",
            {"since": since.timestamp(), "resident": resident, "activity": activity},
        )
        return [_plain(r, "resident", "activity", "evidence", "session") for r in rows]

    def activity(self, since: datetime) -> list[dict[str, Any]]:
        """Return each room's signs of life by the hour, oldest first."""
        rows = self._connection.execute(
            "SELECT at, NULLIF(room, '') AS room, signs FROM activity WHERE at >= ? "
            "ORDER BY at, room",
            (since.timestamp(),),
        )
        return [_plain(row, "room", "signs") for row in rows]

    def sessions(self, routine: str, since: datetime) -> list[dict[str, Any]]:
        """Return the counts of a routine's past sessions, oldest first."""
        rows = self._connection.execute(
            "SELECT * FROM sessions WHERE routine = ? AND started >= ? "
            "ORDER BY started",
            (routine, since.timestamp()),
        )
        return [_session(row) for row in rows]

    def prune(self, before: datetime) -> None:
        """Delete old events and transcripts. What holds no words stays."""
        with self._connection as connection:
            connection.execute("DELETE FROM events WHERE at < ?", (before.timestamp(),))
            connection.execute(
                "DELETE FROM activity WHERE at < ?", (before.timestamp(),)
            )
        self.checkpoint()

    def checkpoint(self) -> None:
        """Move everything into the main file, and empty the log beside it.

        A backup's reader prevents that. Rather than wait, the next write tries again.
        """
        execute = self._connection.execute
        (patience,) = execute("PRAGMA busy_timeout").fetchone()
        execute("PRAGMA busy_timeout = 0")
        try:
            busy, *_ = execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        finally:
            execute(f"PRAGMA busy_timeout = {patience}")
        self._owes_checkpoint = bool(busy)


def _event(row: sqlite3.Row) -> dict[str, Any]:
    columns = _plain(row, "kind", "what", "subject", "resident")
    return {**columns, **orjson.loads(row["detail"])}


def _session(row: sqlite3.Row) -> dict[str, Any]:
    started = datetime.fromtimestamp(row["started"], UTC)
    return dict(row) | {"started": started, "steps": orjson.loads(row["steps"])}


def _plain(row: sqlite3.Row, *columns: str) -> dict[str, Any]:
    at = datetime.fromtimestamp(row["at"], UTC).isoformat()
    return {"at": at, **{column: row[column] for column in columns}}
