from copy import deepcopy
from dataclasses import replace
from unittest.mock import patch

import orjson
import pytest

from custom_components.hearthside.care.callers import Ruling
from custom_components.hearthside.care.moment import Moment
from custom_components.hearthside.operations import OPERATIONS, kiosks

from .kit import (
    ADMIN,
    ANNA,
    AUTOMATION,
    FAMILY_MODEL,
    HERSELF,
    MARGARET,
    MODEL,
    MORNING,
    ROOMS,
    TABLETS,
    House,
    routine,
)

IN_PERSON = {ADMIN, ANNA}
NO_MODELS = {*IN_PERSON, AUTOMATION}
EVERYONE = {*NO_MODELS, HERSELF, MODEL, FAMILY_MODEL}
CALLS = {
    "start_routine": (EVERYONE, {"routine": "tea"}),
    "stop_routine": ({*NO_MODELS, HERSELF}, {}),
    "complete_step": (EVERYONE, {"step": 1}),
    "get_step": (EVERYONE, {}),
    "repeat_step": (EVERYONE, {}),
    "report_stuck": (EVERYONE, {}),
    "take_over": (IN_PERSON, {}),
    "say_for_family": (IN_PERSON, {"text": "Hello"}),
    "advance_step": (IN_PERSON, {}),
    "complete_routine": (IN_PERSON, {}),
    "release_routine": (IN_PERSON, {}),
    "rehearse_routine": (IN_PERSON, {"routine": "tea"}),
    "hear_step": (IN_PERSON, {"routine": "tea", "step": 1}),
    "get_metrics": ({*NO_MODELS, FAMILY_MODEL}, {}),
    "try_sentence": (NO_MODELS, {"text": "Hello"}),
    "test_gate": (NO_MODELS, {"routine": "tea", "step": 1}),
    "ask_cameras": (NO_MODELS, {"question": "Is the tap off?"}),
    "assess_risk": (EVERYONE, {}),
    "get_hazards": (EVERYONE, {}),
    "get_doors": (EVERYONE, {}),
    "light_the_way": (EVERYONE, {"brightness": 30}),
    "report_event": (EVERYONE, {"event": "fall"}),
    "set_mode": (EVERYONE, {"mode": "night"}),
    "confirm": (IN_PERSON, {"confirmation": "waiting"}),
    "declare_sensor_faulty": (IN_PERSON, {"sensor": "gas"}),
    "contact_family": (EVERYONE, {}),
    "accept_incident": (NO_MODELS, {"contact": "anna"}),
    "resolve_incident": (IN_PERSON, {}),
    "start_drill": (NO_MODELS, {}),
    "get_family_dashboard": ({*NO_MODELS, FAMILY_MODEL}, {}),
    "create_key": ({ADMIN}, {"label": "Assistant"}),
    "list_keys": ({ADMIN}, {}),
    "revoke_key": ({ADMIN}, {"key_id": "key"}),
    "pair_kiosk": ({ADMIN}, {"code": "482913", "surface": "tablet"}),
    "get_timeline": ({*NO_MODELS, FAMILY_MODEL}, {}),
    "get_ledger": ({*NO_MODELS, FAMILY_MODEL}, {}),
    "get_activity": ({*NO_MODELS, FAMILY_MODEL}, {}),
    "set_worry": (NO_MODELS, {"worry": "bathroom", "watched": False}),
    "get_medicines": (EVERYONE, {}),
    "remind_dose": (EVERYONE, {}),
    "record_dose": ({*NO_MODELS, HERSELF}, {}),
    "snooze_dose": ({*NO_MODELS, HERSELF}, {}),
    "set_stock": (NO_MODELS, {"medicine": "morning", "count": 28}),
    "set_reminder": (EVERYONE, {"text": "Bins", "at": "2027-01-06T10:00"}),
    "change_reminder": (EVERYONE, {"reminder": "bins", "text": "Green bin"}),
    "list_reminders": (EVERYONE, {}),
    "complete_reminder": (EVERYONE, {"reminder": "bins"}),
    "cancel_reminder": (EVERYONE, {"reminder": "bins"}),
    "get_agenda": (EVERYONE, {}),
    "get_context": (EVERYONE, {}),
    "log_feeling": (EVERYONE, {"words": "Not bad"}),
    "send_message": (EVERYONE, {"text": "Hello"}),
    "leave_note": ({*NO_MODELS, FAMILY_MODEL}, {"text": "Hello"}),
    "set_preferences": ({*NO_MODELS, HERSELF}, {}),
    "start_check_in": ({*NO_MODELS, FAMILY_MODEL}, {}),
    "get_summary": ({*NO_MODELS, FAMILY_MODEL}, {}),
    "send_summary": ({*NO_MODELS, FAMILY_MODEL}, {}),
    "remember": (EVERYONE, {"text": "Has a cat"}),
    "recall": (EVERYONE, {}),
    "forget": (IN_PERSON, {"memory": "roses"}),
    "export_resident": (IN_PERSON, {}),
    "erase_resident": ({ADMIN}, {"resident": "margaret"}),
}
FIELDS = [
    (name, str(field))
    for name, operation in OPERATIONS.items()
    for field in operation.schema.schema
    # A wrong pairing code is counted, so refusing it does change the state.
    if (name, str(field)) != ("pair_kiosk", "code")
]


@pytest.fixture
def house():
    """A home in which every operation has something to act on."""
    house = House(
        "gas",
        "front_door",
        medicines=[MORNING | {"stock": 30}],
        surfaces=[*ROOMS, {"id": "tablet", "speaker": "kiosk"}],
    )
    with patch.object(Moment, "new_id", side_effect=["bins", "roses", "key"]):
        house.do("set_reminder", text="Bins", at="2027-01-06T10:00")
        house.do("remember", text="Grows roses")
        house.do("create_key", ADMIN, label="Assistant")
    house.start()
    house.wait(900)
    with patch("secrets.choice", return_value=482913):
        house.ask(lambda m: kiosks.code_for(m, "a tablet's secret"))
    house.do("set_mode", HERSELF, mode="off")
    house.state.risk.proposal.id = "waiting"
    return house


def refusal(house, name, caller, /, **arguments):
    before = deepcopy(house.state)
    refused = house.call(name, caller, **arguments)
    assert house.state == before
    assert [(one.kind, one.what) for one in house.last] == [("verdict", "refused")]
    return refused


def test_every_operation_is_covered():
    assert CALLS.keys() == OPERATIONS.keys()


@pytest.mark.parametrize("caller", sorted(EVERYONE, key=str), ids=lambda c: c.name)
@pytest.mark.parametrize("name", CALLS)
def test_a_call_gets_a_verdict_on_record_or_is_refused(house, name, caller):
    allowed, arguments = CALLS[name]
    assert OPERATIONS[name].allows(caller) == (caller in allowed)
    if caller not in allowed:
        refused = refusal(house, name, caller, **arguments)
        assert refused.reason in {"not_allowed", "needs_a_person"}
        return
    if name == "erase_resident":
        assert refusal(house, name, caller, **arguments).reason == "incident_open"
        house = House()
    elif name == "release_routine":
        house.do("take_over", caller)
    elif name in {"rehearse_routine", "hear_step", "test_gate", "ask_cameras"}:
        house = House(
            routines=[routine({"prompt": "Pour.", "camera_check": "confirm"})]
        )
        house.care.home = replace(house.care.home, cameras={"camera.hob": "kitchen"})
    before = deepcopy(house.state)
    ruling = house.call(name, caller, **arguments)
    assert isinstance(ruling, Ruling)
    assert orjson.dumps(ruling.data)
    record = house.last.records("verdict")[-1]
    assert (record.what, record.detail["reason"]) == (ruling.verdict, ruling.reason)
    assert house.state == before or not OPERATIONS[name].read_only


@pytest.mark.parametrize(("name", "field"), FIELDS)
def test_a_bad_value_is_refused_by_the_name_of_its_field(house, name, field):
    for value in ([], {"a": 1}, "x" * 1000, "", float("inf"), float("nan"), -1, None):
        if field in {"wait", "slow_speech", "false_alarm"} and not isinstance(
            value, str
        ):
            continue
        refused = refusal(house, name, ADMIN, **CALLS[name][1] | {field: value})
        assert refused.details["field"] == field, value


@pytest.mark.parametrize("name", CALLS)
def test_confirmation_is_never_an_argument(house, name):
    refused = refusal(house, name, ADMIN, **CALLS[name][1], confirmed=True)
    assert (refused.reason, refused.details) == (
        "unknown_field",
        {"field": "confirmed"},
    )


@pytest.mark.parametrize(
    ("name", "arguments", "reason"),
    [
        ("start_routine", {}, "missing_field"),
        ("start_routine", {"routine": "soup"}, "not_found"),
        ("complete_step", {"step": 3}, "step_ahead"),
        ("complete_step", {"routine": "tablets"}, "no_session"),
        ("report_event", {"event": "fine"}, "invalid_field"),
        ("report_event", {"event": "fall", "resident": "bill"}, "not_found"),
        ("set_mode", {"mode": "away", "until": "soon"}, "not_a_time"),
        ("set_mode", {"mode": "away", "until": "2020-01-01"}, "in_the_past"),
        ("confirm", {"confirmation": "guess"}, "nothing_to_confirm"),
    ],
)
def test_a_call_that_makes_no_sense_says_why(house, name, arguments, reason):
    assert refusal(house, name, ADMIN, **arguments).reason == reason


def test_a_routine_is_found_by_its_id_or_its_name_in_any_case():
    tea = routine("One.", key="01ABC") | {"name": "Nice tea"}
    for name in ("01ABC", " nice TEA "):
        assert "One." in House(routines=[tea]).start(name).said


def test_a_model_acts_only_for_its_own_resident():
    house = House(
        residents=[MARGARET, {"id": "bill", "name": "Bill"}],
        routines=[TABLETS | {"resident": "bill"}],
    )
    assert (
        refusal(house, "start_routine", MODEL, routine="tablets").reason == "not_found"
    )
    gone = replace(MODEL, resident="gone")
    assert refusal(house, "report_event", gone, event="fall").reason == "not_found"
    told = house.do("report_event", MODEL, event="fall", resident="bill").told()
    assert told.startswith("Margaret")


def test_readings_say_unknown_when_they_are(house):
    house.sense("gas", None)
    house.sense("front_door")
    assert house.call("get_hazards").data["sensors"][0]["state"] == "unknown"
    assert house.call("get_doors").data["doors"][0]["state"] == "on"


def test_assessing_risk_gives_causes_but_not_her_words():
    house = House()
    house.say("I have chest pain")
    data = house.call("assess_risk", MODEL).data
    assert (data["level"], data["causes"][0]["cause"]) == ("critical", "emergency")
    assert "chest" not in str(data)


@pytest.mark.parametrize(
    ("caller", "cause"),
    [
        *((one, "emergency") for one in (MODEL, HERSELF, AUTOMATION)),
        *((one, "self_harm") for one in (ANNA, ADMIN)),
    ],
)
def test_assessing_risk_names_self_harm_only_to_the_family(caller, cause):
    house = House()
    house.say("I want to kill myself")
    data = house.call("assess_risk", caller).data
    assert [one["cause"] for one in data["causes"]] == [cause]
    assert ("self_harm" in str(data)) == (cause == "self_harm")
