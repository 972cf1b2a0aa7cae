"""The database's format. Its version is the number of migrations applied."""

import sqlite3

MIGRATIONS = (
    """
    CREATE TABLE state (section TEXT PRIMARY KEY, json BLOB NOT NULL);
    CREATE TABLE events (
        id INTEGER PRIMARY KEY,
        at REAL NOT NULL,
        kind TEXT NOT NULL,
        what TEXT NOT NULL,
        subject TEXT,
        resident TEXT,
        detail BLOB NOT NULL
    );
    CREATE INDEX events_by_subject ON events (subject) WHERE subject IS NOT NULL;
    CREATE TABLE ledger (
        session TEXT PRIMARY KEY,
        at REAL NOT NULL,
        resident TEXT NOT NULL,
        activity TEXT NOT NULL,
        evidence TEXT NOT NULL
    );
    CREATE INDEX ledger_by_time ON ledger (at);
    CREATE TABLE activity (
        at REAL NOT NULL,
        room TEXT NOT NULL,
        signs INTEGER NOT NULL,
        PRIMARY KEY (at, room)
    ) WITHOUT ROWID;
    CREATE TABLE sessions (
        id TEXT PRIMARY KEY,
        started REAL NOT NULL,
        resident TEXT NOT NULL,
        routine TEXT NOT NULL,
        outcome TEXT NOT NULL,
        seconds REAL NOT NULL,
        length INTEGER NOT NULL,
        steps BLOB NOT NULL
    );
    CREATE INDEX sessions_by_routine ON sessions (routine, started);
    CREATE TABLE memories (
        id TEXT PRIMARY KEY,
        resident TEXT NOT NULL,
        json BLOB NOT NULL
    );
    """,
)


class NewerFormatError(Exception):
    """A later release wrote this database, and we would damage it."""

    def __init__(self, found: int) -> None:
        """Take the version that was found."""
        super().__init__(f"Format {found} is newer than {len(MIGRATIONS)}")
        self.found = found


def migrate(connection: sqlite3.Connection) -> None:
    """Bring a database up to date. Each migration is all or nothing."""
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > len(MIGRATIONS):
        raise NewerFormatError(version)
    for number, script in enumerate(MIGRATIONS[version:], version + 1):
        connection.executescript(
            f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT"
        )
