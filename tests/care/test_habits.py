"""Learning what is usual, and telling slow change from it."""

from dataclasses import replace
from datetime import timedelta

import pytest

from custom_components.hearthside.care import effects
from custom_components.hearthside.care.activity import changes, limits
from custom_components.hearthside.care.activity.memory import Measure
from custom_components.hearthside.care.home import Role
from custom_components.hearthside.language.rooms import guess_kind
from custom_components.hearthside.store.batch import encode_state
from tools.silence.homes import HOMES, Habits, simulate
from tools.silence.measure import Run

from .kit import ANNA, MOTION, House

BATHROOM = ("bathroom", Role.MOTION, "bathroom")
LOUNGE = ("lounge", Role.MOTION, "lounge")


def words(care, now, describe):
    return care.tongue.phrasebook.render(describe(care.look(now)), "en")


def new_house(*more):
    sensors = more or ("kitchen_motion", "bedroom_motion")
    return House(*sensors, LOUNGE, "front_door", at="2027-01-05T00:00")


def live(house, days, *, nap=False, during_nap=None):
    """Move every half hour from 07:00 to 22:00, except in a nap from 13:00 to 16:00."""
    for _ in range(days):
        for step in range(48):
            if nap and 26 < step < 32:
                if during_nap and step == 31:
                    house.wait(minutes=20)
                    during_nap()
                    house.wait(minutes=10)
                    continue
            elif 14 <= step <= 44:
                house.pulse(
                    {14: "kitchen_motion", 44: "bedroom_motion"}.get(step, "lounge")
                )
            house.wait(minutes=30)


def naps_learned(house):
    days = house.state.activity.habits.silences
    return sum(minutes == 180 for day in days for _, minutes in day)


def test_a_daily_nap_is_learned_even_while_its_first_page_stays_open():
    house = new_house()
    live(house, 8, nap=True)
    assert house.incident
    assert house.during(lambda: live(house, 3, nap=True)).of(effects.Checking) == []


def test_a_busy_hour_gets_a_short_limit_and_the_night_is_left_alone():
    house = new_house()
    live(house, 8)
    assert house.log.of(effects.Checking) == []
    house.wait(hours=7)
    house.pulse("kitchen_motion")
    house.wait(minutes=30)
    house.pulse("lounge")
    assert len(house.wait(minutes=100).of(effects.Checking)) == 1


@pytest.mark.parametrize(
    ("unusual", "learned"),
    [
        (lambda _: None, 1),
        (lambda house: house.do("set_mode", ANNA, mode="visitor"), 0),
        (lambda house: house.do("accept_incident", ANNA), 0),
        (lambda house: house.do("resolve_incident", ANNA), 0),
        (lambda house: house.do("report_event", event="fall"), 0),
    ],
)
def test_unusual_time_is_not_learned(unusual, learned):
    house = new_house()
    live(house, 1, nap=True, during_nap=lambda: unusual(house))
    assert house.state.activity.habits.days_learned == 1
    assert naps_learned(house) == learned


@pytest.mark.parametrize("trouble", ["down", "blind", "away"])
def test_time_that_was_not_seen_is_not_learned(trouble):
    house = new_house(*MOTION)
    house.wait(hours=8)
    house.pulse("lounge")
    if trouble == "down":
        house.crash(hours=2)
    else:
        if trouble == "away":
            house.do("set_mode", ANNA, mode="away", until="2027-01-05T09:30")
        for sensor in MOTION if trouble == "blind" else ():
            house.sense(sensor, None)
        house.wait(hours=2)
    house.pulse("lounge")
    assert house.state.activity.today.silences == []


def test_an_emergency_that_nobody_closes_does_not_stop_learning_for_ever():
    house = new_house()
    house.do("report_event", event="fall")
    live(house, 3, nap=True)
    assert naps_learned(house) >= 2


def test_the_memory_stays_small_and_every_limit_is_capped():
    run = Run(simulate(replace(HOMES["sits-still"], turns_every=40), 50), 1)
    run.play()
    state = run.player.care.state
    assert len(encode_state(state)["activity"]) < 7000
    assert min(state.activity.habits.usual) >= limits.SHORTEST
    assert max(state.activity.habits.wide) <= limits.LONGEST


USUAL = Habits(outings=1.5, night_trips=0.7)


def slow_changes_after(**change):
    """Return what is said after four usual weeks and one more."""
    timeline = simulate(USUAL, 36)
    turn = timeline.entries[0].at.replace(hour=12) + timedelta(days=27)
    later = simulate(replace(USUAL, **change), 36, seed=2).entries
    timeline.entries = [one for one in timeline.entries if one.at < turn]
    timeline.entries += [one for one in later if one.at >= turn]
    run = Run(timeline, 1)
    run.play()
    return words(run.player.care, run.player.now, changes.slow_changes)


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"night_trips": 4}, "More trips to the bathroom at night"),
        ({"stirs_every": 60, "retires": 19}, "has moved about less"),
        ({"rises": 9.2}, "Mornings have been later"),
        ({"outings": 0}, "does not seem to have been out for"),
    ],
)
def test_a_slow_change_is_put_in_plain_words(change, expected):
    assert expected in slow_changes_after(**change)


def test_an_ordinary_week_is_no_change():
    assert slow_changes_after() == ""


@pytest.mark.parametrize(
    ("days", "measures", "expected"),
    [
        (21, {Measure.PACING: 30}, "from room to room in the evenings"),
        (21, {Measure.MOVING: 5}, "less than usual"),
        (21, {Measure.MOVING: 5, Measure.BLIND: 1}, ""),
        (20, {Measure.MOVING: 5}, ""),
    ],
)
def test_a_change_needs_three_weeks_seen_by_the_same_sensors(days, measures, expected):
    house = new_house()
    live(house, days)
    for measure, value in measures.items():
        house.state.activity.habits.days[measure][-7:] = [value] * 7
    said = words(house.care, house.now, changes.slow_changes)
    assert expected in said
    assert bool(said) == bool(expected)


def test_evening_changes_of_room_are_counted():
    house = new_house(*MOTION)
    house.wait(hours=18)
    for sensor in ("lounge", "lounge", "hall_motion", "lounge"):
        house.pulse(sensor)
        house.wait(30)
    assert house.state.activity.today.measures[Measure.PACING] == 2


def test_the_day_is_told_with_what_could_not_be_seen():
    house = new_house(*MOTION, BATHROOM)
    house.wait(hours=7, minutes=45)
    house.pulse("kitchen_motion")
    house.crash(hours=2)
    house.pulse("lounge")
    house.sense("bathroom", None)
    house.wait(minutes=10)
    assert words(house.care, house.now, changes.day_lines) == (
        "Up and about from 7:45 in the morning. Movement in: kitchen and lounge. "
        "Last sign of life: lounge, 9:45 in the morning. "
        "Not working, so nothing is known from: bathroom. "
        "For 2 hours today, Hearthside could not see, or could not tell who was moving."
    )


@pytest.mark.parametrize(
    ("sensors", "expected"),
    [(MOTION, "does not mean that all is well"), (("gas",), "has no sensors")],
)
def test_a_silent_day_is_never_reported_as_a_quiet_one(sensors, expected):
    house = House(*sensors)
    house.wait(hours=1)
    assert expected in words(house.care, house.now, changes.day_lines)


def test_activity_is_kept_by_room_and_hour_until_it_is_pruned():
    house = House(*MOTION)
    for sensor in ("hall_motion", "hall_motion", "kitchen_motion"):
        house.pulse(sensor)
    assert len(house.wait(hours=2).of(effects.ActivityRow)) == 1
    at = "2027-01-05T10:00:00+00:00"
    assert house.call("get_activity", ANNA).data == {
        "last_seen": {"at": at, "room": "kitchen"},
        "hours": [
            {"at": at, "room": "hall", "signs": 2},
            {"at": at, "room": "kitchen", "signs": 1},
        ],
    }
    house.database.prune(house.now)
    assert house.call("get_activity", ANNA).data["hours"] == []


@pytest.mark.parametrize(
    ("kind", "names"),
    [
        (
            "bathroom",
            ["Upstairs loo", "bedroom_toilet", "शौचालय", "குளியலறை", "卫生间"],
        ),
        ("kitchen", ["Kitchen", "रसोई घर", "சமையலறை", "厨房"]),
        ("bedroom", ["Main bedroom", "शयनकक्ष", "படுக்கையறை", "主卧"]),
        ("hall", ["Hallway", "गलियारा", "நடைபாதை", "走廊"]),
        (None, ["Living room", "Upstairs lounge", "Pantry", "बैठक", "客厅"]),
    ],
)
def test_a_rooms_kind_is_guessed_from_its_name(kind, names):
    assert [guess_kind(name) for name in names] == [kind] * len(names)


def test_a_chosen_room_replaces_the_guess():
    kinds = House(*MOTION, LOUNGE, bedrooms=["lounge"]).care.home.room_kinds
    assert kinds == {"kitchen": "kitchen", "hall": "hall", "lounge": "bedroom"}


def test_a_bathroom_trip_does_not_wake_her_where_nothing_sees_her_return():
    house = House(BATHROOM, LOUNGE, at="2027-01-06T02:00")
    house.pulse("bathroom")
    assert house.wait(hours=5).said == ""
