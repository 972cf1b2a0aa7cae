"""The SQLite file: the core's state, the timeline and the ledger.

Every method blocks, and only one may run at a time.
"""

from datetime import UTC, datetime
from pathlib import Path
import sqlite3
from typing import Any

import orjson

from ..care.effects import ActivityRow, Record
from ..care.state import State
from .batch import Batch, decode_state, to_json
from .schema import migrate

_ALIVE = "alive"
"""The row of `state` that says when we last wrote, and so how long we were down."""
_LATEST = "(:kind IS NULL OR kind = :kind) ORDER BY id DESC LIMIT :limit"
_EVENTS = f"SELECT * FROM events WHERE {_LATEST}"  # noqa: S608
_EVENTS_OF_SUBJECT = f"SELECT * FROM events WHERE subject = :subject AND {_LATEST}"  # noqa: S608


class Database:
    """One home's store."""

    def __init__(self, path: Path | str) -> None:
        """Open the file, creating or migrating it as needed."""
        self._written: dict[str, bytes] = {}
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
                at = row.at.timestamp()
                if isinstance(row, Record):
                    detail = to_json(row.detail)
                    connection.execute(
                        "INSERT INTO events VALUES (NULL, ?, ?, ?, ?, ?, ?)",
                        (at, row.kind, row.what, row.subject, row.resident, detail),
                    )
                elif isinstance(row, ActivityRow):
                    connection.executemany(
                        "INSERT OR REPLACE INTO activity VALUES (?, ?, ?)",
                        [(at, *count) for count in row.counts.items()],
                    )
                else:
                    connection.execute(
                        "INSERT OR IGNORE INTO ledger VALUES (?, ?, ?, ?, ?)",
                        (row.session, at, row.resident, row.activity, row.evidence),
                    )
        self._written |= changed

    def timeline(
        self, *, subject: str | None = None, kind: str | None = None, limit: int
    ) -> list[dict[str, Any]]:
        """Return the latest events, oldest first."""
        query = _EVENTS_OF_SUBJECT if subject else _EVENTS
        rows = self._connection.execute(
            query, {"subject": subject, "kind": kind, "limit": limit}
        ).fetchall()
        return [
            {
                **_plain(row, "kind", "what", "subject", "resident"),
                **orjson.loads(detail),
            }
            for row in reversed(rows)
            for detail in (row["detail"],)
        ]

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

    def prune(self, before: datetime) -> None:
        """Delete old events and transcripts. The ledger holds no words, and stays."""
        with self._connection as connection:
            connection.execute("DELETE FROM events WHERE at < ?", (before.timestamp(),))
            connection.execute(
                "DELETE FROM activity WHERE at < ?", (before.timestamp(),)
            )
        self.checkpoint()

    def checkpoint(self) -> None:
        """Move everything into the main file, and empty the log beside it."""
        self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _plain(row: sqlite3.Row, *columns: str) -> dict[str, Any]:
    at = datetime.fromtimestamp(row["at"], UTC).isoformat()
    return {"at": at, **{column: row[column] for column in columns}}
