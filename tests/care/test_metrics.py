"""The figures by which a carer sees which step has become hard."""

from .kit import ADMIN, ANNA, House, routine

STEPS = ("Fill the kettle.", "Find the teapot.", "Pour.")


def a_house():
    return House(routines=[routine(*STEPS)])


def make_tea(house, *, stuck=0):
    house.start()
    house.say("done", after=20)
    for _ in range(stuck):
        house.say("I'm stuck")
    house.say("done", after=30)
    house.say("done", after=10)


def metrics(house, **arguments):
    return house.call("get_metrics", ANNA, **arguments).data["routines"][0]


def retries(house):
    return [step["retries"]["total"] for step in metrics(house)["steps"]]


def test_with_no_sessions_nothing_is_claimed():
    tea = metrics(a_house())
    assert (tea["sessions"], tea["completion_rate"]) == (0, None)
    assert [step["harder"] for step in tea["steps"]] == [False] * 3


def test_outcomes_times_retries_and_escalations_are_counted():
    house = a_house()
    for stuck in (0, 0, 2):
        make_tea(house, stuck=stuck)
    house.start()
    house.wait(hours=1)
    tea = metrics(house, routine="tea")

    assert tea["outcomes"] == {"completed": 3, "stuck": 1}
    assert tea["completion_rate"] == 0.75
    assert tea["seconds"] == {"mean": 67, "median": 60}
    assert tea["escalations"] == {"no_answer": 1}
    assert tea["by_hour"][10] == 4
    first, second, _ = tea["steps"]
    assert (first["abandoned"], first["escalations"]) == (1, 1)
    assert second["retries"] == {"mean": 0.667, "max": 2, "total": 2}
    assert second["seconds"]["median"] == 30


def test_an_emergency_during_a_session_is_counted():
    house = a_house()
    house.start()
    house.say("I've fallen and I can't get up")
    house.wait(hours=1)
    assert metrics(house)["emergencies"] == 1


def test_the_step_that_has_become_hard_stands_out_after_the_words_are_gone():
    house = a_house()
    for day in range(14):
        make_tea(house, stuck=day >= 8)
        house.wait(days=2)
    house.save()
    house.database.prune(house.now)
    tea = metrics(house)

    assert [step["harder"] for step in tea["steps"]] == [False, True, False]
    assert [week["needed_help"] for week in tea["steps"][1]["weeks"]] == [
        0,
        0,
        0.667,
        1,
    ]
    assert metrics(house, days=7)["sessions"] == 3


def test_no_words_are_kept_and_erasing_takes_the_counts():
    house = a_house()
    make_tea(house, stuck=1)
    house.save()
    (kept,) = house.database.export("margaret")["sessions"]
    assert not any(word in repr(kept) for word in ("teapot", "I'm stuck"))

    house.do("erase_resident", ADMIN, resident="margaret")
    assert metrics(house)["sessions"] == 0


def test_a_step_keeps_its_history_when_it_is_moved_or_reworded():
    house = a_house()
    make_tea(house, stuck=2)

    house.edit(routines=[routine("Wash your hands.", *STEPS)])
    assert retries(house) == [0, 0, 2, 0]
    house.edit(routines=[routine(STEPS[0], "Get the pot out.", STEPS[2])])
    assert retries(house) == [0, 2, 0]
