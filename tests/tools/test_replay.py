import gzip
import json
from pathlib import Path
import subprocess

import pytest

from tools.replay.play import play
from tools.replay.timeline import TimelineError, read_timeline

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples"
AT = "2027-01-05T10:00:00"
GAS = {"at": AT, "sensor": "g", "role": "gas", "room": "kitchen", "state": "on"}


def replay(*lines):
    shown = []
    text = (line if isinstance(line, str) else json.dumps(line) for line in lines)
    play(read_timeline(text), shown.append)
    return shown


def example(name):
    return (EXAMPLES / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()


def values(shown, effect, field):
    return [one[field] for one in shown if one["effect"] == effect]


def script(argument, stdin=b"", cwd=None):
    command = [ROOT / "scripts" / "replay", argument]
    return subprocess.run(  # noqa: S603
        command, input=stdin, capture_output=True, cwd=cwd, check=False
    )


def test_the_tea_example_completes():
    shown = replay(*example("tea"))
    assert values(shown, "session", "step") == [1, 2, 3, 4, 4, 4, 5, 5]
    assert values(shown, "ledger", "activity") == ["drink"]


def test_the_full_day_tells_the_whole_story():
    shown = [one for one in replay(*example("full-day")) if one["at"] > "2027-03-08"]
    story = iter(f"{one['at'][11:16]} {one.get('text', '')}" for one in shown)
    for time, words in (
        ("09:00", "It's time for your morning tablets"),
        ("10:00", "cricket match tonight.” How did it go?"),
        ("10:02", "2:30 in the afternoon: “water the roses”"),
        ("11:30", "You told me at 9:15"),
        ("12:05", "Diya starts college"),
        ("14:30", "your reminder: “water the roses”"),
        ("14:35", "Margaret says: “the roses are out”"),
        ("17:30", "a note from Anna"),
        ("17:30", "Margaret says: “I'll be ready at 6”"),
        ("18:12", "quieter than usual this evening"),
        ("18:30", "my left arm has gone numb"),
        ("19:30", "19:30 There was an emergency for Margaret today."),
    ):
        assert any(line.startswith(time) and words in line for line in story), words
    assert values(shown, "dose", "status") == ["due", "taken"]
    assert values(shown, "reminder", "status") == ["set", "due", "done"]
    assert {one["at"][11:16] for one in shown if one.get("urgent")} == {"18:30"}


def test_the_stuck_example_reaches_the_family_without_a_page():
    shown = replay(*example("stuck"))
    assert values(shown, "incident", "change") == ["opened", "accepted", "closed"]
    assert not any(values(shown, "notify", "urgent"))


def test_the_night_example_rises_to_critical_and_settles():
    shown = replay(*example("night"))
    assert values(shown, "risk", "level") == ["high", "critical", "high", "low"]
    assert next(one for one in shown if one["effect"] == "actuate") == {
        "at": "2027-01-06T02:30:00+00:00",
        "effect": "actuate",
        "target": "path_light",
        "action": "on",
        "brightness": 30,
    }


@pytest.mark.parametrize("name", ["tea", "stuck", "night"])
def test_a_restart_after_every_line_changes_nothing(name):
    lines = example(name)
    restarts = [{"at": json.loads(line)["at"], "restart": True} for line in lines]
    mixed = [one for pair in zip(lines, restarts, strict=True) for one in pair]
    assert replay(*mixed) == replay(*lines)


def test_the_home_line_sets_the_zone_and_the_language():
    home = {"home": {"time_zone": "Asia/Shanghai", "language": "zh", "schedule": False}}
    (said,) = replay(home, {"at": f"{AT}Z", "say": "what time is it"})
    assert said["at"] == "2027-01-05T18:00:00+08:00"
    assert "6点" in said["text"]


def test_the_hour_that_comes_twice_is_read_in_order():
    times = ("2027-10-31T01:50:00", "2027-10-31T01:10:00")
    shown = replay(*({"at": at, "say": "hello"} for at in times))
    assert [at[-6:] for at in values(shown, "speak", "at")] == ["+01:00", "+00:00"]


def test_a_deadline_on_the_last_line_is_met():
    shown = replay({"at": AT, "say": "help"}, {"at": "2027-01-05T10:00:30"})
    assert values(shown, "risk", "level") == ["high"]


def test_what_cannot_be_done_is_shown():
    shown = replay({"at": AT, "accept": "daughter"})
    assert values(shown, "refused", "reason") == ["no_incident"]


def test_extra_fields_are_let_by():
    extra = {"battery": 80, "source": "zigbee", "id": 7, "rooms": 2}
    assert replay(GAS | extra, {"at": AT, "note": "Wait."}) == replay(GAS)


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("{", "not JSON"),
        ("[1]", "expected a JSON object"),
        pytest.param("x" * 100_001, "longer than", id="long"),
        ({"say": "hello"}, "'at' is missing"),
        ({"at": "05/01/2027 10:00"}, "not an ISO 8601 time"),
        ({"at": 1799143200}, "not an ISO 8601 time"),
        ({"at": "2027-01-05T09:00"}, "earlier than the line before"),
        ({"at": "2050-01-01"}, "over ten years"),
        ({"at": AT, "sya": "help"}, "'sya'"),
        ({"at": AT, "Say": "help"}, "did you mean 'say'"),
        ({"at": AT, "speech": "help"}, "does nothing"),
        ({"at": AT, "role": "gas", "state": "on"}, "'sensor' is missing"),
        ({"at": AT, "say": 1}, "must be text"),
        ({"at": AT, "say": "a", "start": "tea"}, "does one thing"),
        ({"at": AT, "start": "soup"}, "must be one of tea"),
        ({"at": AT, "accept": "son"}, "daughter, neighbour"),
        ({"at": AT, "restart": "yes"}, "true or false"),
        (GAS | {"state": "open"}, "on, off, unavailable"),
        (GAS | {"state": ["on"]}, "on, off, unavailable"),
        (GAS | {"sensor": ["g"]}, "must be a name"),
        (GAS | {"sensor": "h", "role": "fog"}, "'role' is 'fog'"),
        (GAS | {"role": "smoke"}, "another role or room"),
        ({"at": AT, "sensor": "g", "rom": "hall", "state": "on"}, "mean 'room'"),
        (GAS | {"sensor": "G "}, "was spelt 'g'"),
        (GAS | {"sensor": "h", "room": "Kitchen"}, "was spelt 'kitchen'"),
        ({"home": {}}, "first line"),
    ],
)
def test_a_bad_line_is_named_with_its_cause(line, problem):
    with pytest.raises(TimelineError, match=f"^line 3: .*{problem}"):
        replay(GAS, "\n", line)


@pytest.mark.parametrize(
    "home",
    [{"time_zone": "Mars"}, {"language": "fr"}, {"schedule": 0}, {"zone": "UTC"}],
)
def test_a_bad_home_line_names_its_field(home):
    with pytest.raises(TimelineError, match=f"^line 1: .*'{next(iter(home))}'"):
        replay({"home": home})


def test_a_file_as_people_save_it_gives_the_same_result(tmp_path):
    clean = (EXAMPLES / "night.jsonl").read_bytes()
    saved = b"\xef\xbb\xbf" + clean.replace(b"\n", b"\r\n\r\n")
    (tmp_path / "night.gz").write_bytes(gzip.compress(saved))
    expected = script("-", clean).stdout
    assert b'"critical"' in expected
    assert script("night.gz", cwd=tmp_path).stdout == expected


def test_nothing_is_played_from_a_file_with_a_bad_line():
    result = script("-", json.dumps(GAS).encode() + b"\nnonsense\n")
    assert (result.returncode, result.stdout) == (1, b"")
    assert result.stderr.startswith(b"-: line 2: not JSON")
