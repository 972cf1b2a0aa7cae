from contextlib import closing
from datetime import UTC, datetime, timedelta
import sqlite3

import pytest

from custom_components.hearthside.care.effects import Erased, LedgerRow, Record
from custom_components.hearthside.care.state import State
from custom_components.hearthside.store import schema
from custom_components.hearthside.store.batch import Batch, decode_state, encode_state
from custom_components.hearthside.store.database import Database

NOW = datetime(2027, 1, 5, 10, tzinfo=UTC)
LONG_AGO = NOW - timedelta(days=40)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "home.db"


@pytest.fixture
def database(path):
    with closing(Database(path)) as database:
        yield database


def words(text, at=NOW, subject=None):
    return Record(at, "talk", "resident", subject, "margaret", {"text": text})


def write(database, *rows, serial=1):
    database.write(Batch(NOW, encode_state(State(serial=serial)), list(rows)))


def texts(database, **which):
    return [event["text"] for event in database.timeline(**{"limit": 9, **which})]


def test_a_new_store_has_no_history(database):
    assert database.load() == (State(), None)


def test_what_was_written_is_on_disk_without_closing(database, path):
    write(database, words("hello"), serial=7)
    with closing(Database(path)) as other:
        assert other.load() == (State(serial=7), NOW)
        assert texts(other) == ["hello"]


def test_a_batch_that_fails_writes_nothing_and_can_be_tried_again(database):
    with pytest.raises(TypeError):
        write(database, words("hello"), words(object()), serial=7)
    assert texts(database) == []
    write(database, serial=7)
    assert database.load()[0].serial == 7


def test_the_timeline_gives_the_latest_events_oldest_first(database):
    write(database, words("a", subject="'; --"), words("b"), words("c"))
    assert texts(database, limit=2) == ["b", "c"]
    assert texts(database, subject="'; --") == ["a"]
    assert texts(database, kind="risk") == []


def test_a_session_reaches_the_ledger_once(database):
    row = LedgerRow(NOW, "margaret", "drink", "one", "said")
    write(database, row, row)
    assert len(database.ledger(NOW, resident="margaret", activity="drink")) == 1
    assert database.ledger(NOW, resident="bill", activity=None) == []


def test_pruned_words_leave_the_disk_and_the_ledger_stays(database, path):
    row = LedgerRow(LONG_AGO, "margaret", "drink", "one", "said")
    write(database, words("a private matter", LONG_AGO), words("today"), row)
    database.prune(NOW - timedelta(days=30))
    assert texts(database) == ["today"]
    assert database.ledger(LONG_AGO, resident=None, activity=None)
    assert not any(b"private" in file.read_bytes() for file in path.parent.iterdir())


def test_a_section_that_was_never_written_takes_its_default():
    assert decode_state({"serial": b"3"}) == State(serial=3)


def test_a_newer_format_is_refused_and_left_alone(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    with pytest.raises(schema.NewerFormatError):
        Database(path)
    assert path.read_bytes() == before


def test_a_migration_that_fails_changes_nothing(database, path, monkeypatch):
    write(database, words("hello"))
    broken = (*schema.MIGRATIONS, "DELETE FROM events; SELECT * FROM nowhere")
    monkeypatch.setattr(schema, "MIGRATIONS", broken)
    with pytest.raises(sqlite3.OperationalError):
        Database(path)
    assert texts(database) == ["hello"]


def on_disk(path):
    return b"".join(file.read_bytes() for file in path.parent.iterdir())


def test_erasing_during_a_backup_does_not_wait_and_is_finished_after_it(path, database):
    write(database, words("marzipan"))
    with closing(sqlite3.connect(path)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM events").fetchall()
        run = []
        database._connection.set_trace_callback(run.append)  # noqa: SLF001
        write(database, Erased("margaret"))
        checkpoint = run.index("PRAGMA wal_checkpoint(TRUNCATE)")
        assert run[checkpoint - 1] == "PRAGMA busy_timeout = 0"
        assert b"marzipan" in on_disk(path)
    write(database, serial=2)
    assert b"marzipan" not in on_disk(path)
