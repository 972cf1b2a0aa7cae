"""The SQL for each effect that changes the store."""

from datetime import UTC, datetime

from ..care.effects import (
    ActivityRow,
    Erased,
    Forgotten,
    LedgerRow,
    Record,
    Remembered,
    Row,
    SessionRow,
)
from .batch import to_json

type Statement = tuple[str, tuple[object, ...]]


def statements(row: Row) -> list[Statement]:  # noqa: PLR0911
    """Return what writes a row."""
    match row:
        case Record(at, kind, what, subject, resident, detail):
            values = (at.timestamp(), kind, what, subject, resident, to_json(detail))
            return [("INSERT INTO events VALUES (NULL, ?, ?, ?, ?, ?, ?)", values)]
        case LedgerRow(at, resident, activity, session, evidence):
            entry = (session, at.timestamp(), resident, activity, evidence)
            return [("INSERT OR IGNORE INTO ledger VALUES (?, ?, ?, ?, ?)", entry)]
        case ActivityRow():
            insert = "INSERT OR REPLACE INTO activity VALUES (?, ?, ?)"
            hour = row.at.timestamp()
            return [(insert, (hour, *count)) for count in row.counts.items()]
        case SessionRow():
            return [_session(row)]
        case Remembered(memory):
            kept = (memory.id, memory.resident, to_json(memory))
            return [("INSERT OR REPLACE INTO memories VALUES (?, ?, ?)", kept)]
        case Forgotten(memory):
            return [("DELETE FROM memories WHERE id = ?", (memory,))]
        case Erased(resident):
            her = (resident,)
            return [
                # Events of the whole home, such as what the family was told, quote her.
                ("DELETE FROM events WHERE resident = ? OR resident IS NULL", her),
                ("DELETE FROM ledger WHERE resident = ?", her),
                ("DELETE FROM sessions WHERE resident = ?", her),
                ("DELETE FROM memories WHERE resident = ?", her),
                ("DELETE FROM activity", ()),
            ]


def _session(row: SessionRow) -> Statement:
    session = row.ended
    steps = [(s.fingerprint, s.number, s.seconds, s.counts) for s in session.tallies]
    return "INSERT OR IGNORE INTO sessions VALUES (?, ?, ?, ?, ?, ?, ?, ?)", (
        session.id,
        session.started.timestamp(),
        session.resident,
        session.routine,
        row.outcome,
        (row.at - session.started).total_seconds(),
        row.length,
        to_json(steps),
    )


def failure(row: Row, error: str) -> Record:
    """Return the timeline's note that a row could not be written."""
    at = getattr(row, "at", None) or datetime.now(UTC)
    subject = getattr(row, "session", None) or getattr(row, "subject", None)
    detail = {"row": getattr(row, "kind", type(row).__name__), "error": error}
    return Record(at, "store", "write_failed", subject, None, detail)
