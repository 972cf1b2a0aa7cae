"""The figures of `scripts/silence`, on simulated homes."""

from datetime import timedelta

import pytest

from tools.silence import __main__ as silence
from tools.silence.homes import HOMES, simulate
from tools.silence.measure import FIRST_WEEK, Run, choose_collapses


@pytest.mark.parametrize("name", HOMES)
def test_no_collapse_goes_unnoticed_and_she_is_seldom_asked(name):
    timeline = simulate(HOMES[name], 22, seed=3)
    since = timeline.entries[0].at + FIRST_WEEK
    figures = Run(timeline).play(choose_collapses(timeline, since, 40))
    assert None not in figures.to_check + figures.to_page
    assert sum(figures.to_check) / len(figures.to_check) < 1.8
    assert sum(at >= since for at in figures.checks) <= 15


def test_the_table_sets_the_fixed_rule_beside_ours(monkeypatch):
    monkeypatch.setattr(silence, "COLLAPSES", 20)
    timeline = simulate(HOMES["sound-sleeper"], 10)
    since = timeline.entries[0].at + timedelta(days=7)
    rows = {name: values for name, *values in silence.table(timeline, since)}
    ours, fixed = map(float, rows["mean hours to the first check"])
    assert ours < fixed == 4
    # She sleeps for nine hours, and the fixed rule pages for it on most nights.
    ours, fixed = map(float, rows["of those, from 23:00 to 06:00"])
    assert (ours, fixed > 15) == (0, True)


def test_a_log_that_is_too_short_is_refused(tmp_path, monkeypatch):
    log = tmp_path / "log.jsonl"
    log.write_text('{"at": "2027-01-01T10:00"}\n{"at": "2027-01-03T10:00"}\n')
    monkeypatch.setattr("sys.argv", ["silence", str(log)])
    with pytest.raises(SystemExit, match="has 2 whole days"):
        silence.main()
