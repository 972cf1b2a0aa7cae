"""The demo's sample history."""

from contextlib import closing

from custom_components.hearthside.care.state import State
from custom_components.hearthside.store.database import Database
from demo.history import write_history


def test_two_weeks_are_on_record_labelled_and_leave_the_home_at_rest(tmp_path):
    write_history(tmp_path / "store")
    with closing(Database(tmp_path / "store")) as store:
        events = store.timeline(limit=10_000)
        assert store.load()[0] == State()
    lines = [(event["kind"], event["what"]) for event in events]
    assert lines[-1] == ("sample", "ended")
    assert lines.count(("dose", "due")) == 14
    assert lines.count(("episode", "written")) == 28
    assert (
        lines.count(("incident", "opened")) == lines.count(("incident", "closed")) == 2
    )
    assert ("verdict", "refused") not in lines
