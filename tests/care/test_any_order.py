"""The promises that hold whatever happens, in whatever order.

For a longer search, set HEARTHSIDE_EXAMPLES to more than the default.
"""

from copy import deepcopy
from dataclasses import replace
from datetime import timedelta
import os
from random import Random

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
import pytest

from custom_components.hearthside.care import effects, events
from custom_components.hearthside.care.callers import RefusedError
from custom_components.hearthside.care.risk.table import Mode
from custom_components.hearthside.care.risk.worries import gas_suspected
from custom_components.hearthside.care.routines.sight import Cost, Look, Sight
from custom_components.hearthside.care.timers import Timer, Timers
from custom_components.hearthside.language.meaning import Topic, Triage
from custom_components.hearthside.operations import OPERATIONS
from custom_components.hearthside.store.batch import decode_state, encode_state

from . import kit
from .kit import CONTACTS, MARGARET, SENSORS, TABLETS, House, Seen, routine

FUMES = ("gas", "smoke", "co")
CLEAR_FOR = timedelta(minutes=2)
EMERGENCIES = ("I have chest pain", "I can smell gas", "I want to kill myself")
WORDS = (
    *EMERGENCIES,
    *("done", "yes", "no", "not yet", "say that again", "I'm stuck", "stop", ""),
    *("help", "I need help", "I'm fine", "false alarm", "call Tom", "I feel dizzy"),
    *("my knee aches", "let's make tea", "turn everything off", "who is coming"),
    *("turn on the kitchen light", "I'm getting up to go to the toilet"),
    *("I've taken my tablets", "remind me in five minutes to rest", "tell Tom hello"),
)
TEA = routine(
    {"prompt": "Boil.", "evidence": "kettle", "advance_on_evidence": True},
    {"prompt": "Brew.", "min_duration": 180},
    {
        "prompt": "Drink.",
        "camera_check": "confirm",
        "camera_watch": True,
        "advance_on_camera": True,
    },
    activity="drink",
)
BILL = {"id": "bill", "name": "Bill", "language": "zh"}
RESPONDER = kit.contact("Line", 3, responder=[{"action": "script.call"}], language="hi")
EDITS = (
    *({"contacts": some} for some in ([], CONTACTS[:1], [*CONTACTS, RESPONDER])),
    *({"residents": some} for some in ([], [BILL], [MARGARET], [MARGARET, BILL])),
    *({"surfaces": some} for some in ([], ["hall"], kit.ROOMS)),
    *(
        {"routines": some}
        for some in (
            [],
            [TEA, TABLETS | {"resident": "bill"}],
            [routine("Wash."), TABLETS],
            [TEA | {"steps": TEA["steps"][::-1]}, TABLETS],
        )
    ),
    {"night_from": "09:00", "night_until": "11:00"},
    {"cameras": []},
)
CAMERAS = {"cameras": kit.ROOMS, "camera_hazards": True}
AGREES = Sight(complete=True, confidence=1, reason="")
SIGHTS = (None, Sight.failure(""), replace(AGREES, complete=False), *[AGREES] * 4)
STARTS = ("start_routine", "start_routine", "rehearse_routine")
LEADS = ("say_for_family", "advance_step", "complete_routine", "release_routine")
SENSIBLE = {
    "routine": ("tea", "tablets"),
    "resident": ("margaret", "bill"),
    "contact": ("anna", "tom"),
    "sensor": ("gas", "smoke", "hob", "fall", "front_door"),
    "mode": tuple(Mode),
    "event": tuple(Topic),
    "until": ("2027-01-05T10:20", "2027-01-06T02:05", "2040-01-01"),
    "step": (1, 2, 3),
    "brightness": (1, 100),
}
RUBBISH = (None, True, -1, 1e99, float("nan"), "", "x" * 999, "\ud83d", [], {"a": 1})
one_of = st.sampled_from
SPANS = one_of([1, 4, 29, 61, 119, 121, 300, 545, 900, 1801, 3700, 13 * 3600])


DICE = st.integers(0, 2**32).map(Random)
"""Arguments come from one seed, so that a step can afford every operation."""


def arguments_for(operation, dice, rubbish=0.0):
    return {
        str(key): dice.choice(
            RUBBISH if dice.random() < rubbish else SENSIBLE.get(str(key), "xy")
        )
        for key in operation.schema.schema
        if type(key).__name__ == "Required" or dice.random() < 0.3
    }


@pytest.fixture(autouse=True)
def _fail_rather_than_loop_on_a_deadline(monkeypatch):
    pop_due, running = Timers.pop_due, []

    def counted(timers, now):
        if due := pop_due(timers, now):
            running.append(due)
            assert len(running) < 200, due
        else:
            running.clear()
        return due

    monkeypatch.setattr(Timers, "pop_due", counted)


class WatchedHouse(House):
    """Checks each batch of effects against its own account of the fumes."""

    def __init__(self, *sensors, **setup):
        self.fumes = {}
        """For each sensor that showed them, since when it has read clear."""
        super().__init__(*sensors, **setup)

    def outcome(self, effect):
        if isinstance(effect, Look) and (sight := SIGHTS[effect.serial % len(SIGHTS)]):
            return events.Looked(effect, sight, Cost())
        return super().outcome(effect)

    def detected(self):
        return {
            sensor
            for sensor, clear in self.fumes.items()
            if clear is None or self.now - clear < CLEAR_FOR
        }

    def read(self, sensor, value):
        if self.care.home.sensors[sensor].role not in FUMES:
            return
        if sensor not in self.detected():
            self.fumes.pop(sensor, None)
        if value and f"sensor_faulty.{sensor}" not in self.faults:
            self.fumes[sensor] = None
        elif sensor in self.fumes:
            clear = self.fumes[sensor] or self.now
            self.fumes[sensor] = clear if value is False else None

    def _note(self, at, effect):
        super()._note(at, effect)
        if isinstance(effect, effects.Record) and effect.what.endswith("_faulty"):
            self.fumes.pop(effect.detail["sensor"], None)
        if any(sensor.startswith("gas") for sensor in self.detected()):
            assert not isinstance(effect, effects.PassOn)
            assert (
                not isinstance(effect, effects.Actuate) or effect.entity == "gas_valve"
            )
        if isinstance(effect, effects.PassOn):
            assert not gas_suspected(self.care.look(at))
        if isinstance(effect, effects.Actuate) and "valve" in effect.entity:
            assert effect.action == "close"


class AnyOrder(RuleBasedStateMachine):
    @initialize(
        at=one_of([kit.DAY, kit.NIGHT]),
        missing=st.sets(one_of(list(SENSORS))),
        failing=st.sets(one_of(["anna", "tom"])),
    )
    def move_in(self, at, missing, failing):
        sensors = SENSORS.keys() - missing
        self.sensors = {
            name: name for name in sorted({*sensors, *FUMES, "button", "kettle"})
        }
        self.house = WatchedHouse(
            *self.sensors,
            at=at,
            routines=[TEA, TABLETS],
            medicines=[kit.MORNING],
            **CAMERAS,
        )
        self.house.failing = failing
        self.incident = None
        self.checked = 0

    def teardown(self):
        if hasattr(self, "house"):
            self.house.database.close()

    def sense(self, name, value):
        house = self.house
        if (sensor := self.sensors.get(name)) is None:
            return
        house.read(sensor, value)
        warm = name == "thermometer" and value is not None
        house.sense(sensor, (10.0 if value else 20.0) if warm else value)

    @rule(dice=DICE)
    def sensors_change(self, dice):
        for name in dice.sample([one for one in SENSORS if one not in FUMES], 4):
            for value in dice.choice([[True], [False], [None], [True, False]]):
                self.sense(name, value)
            self.house.wait(dice.choice([0, 3, 40]))

    @rule(name=one_of(FUMES), dice=DICE)
    def fumes_come_and_go_as_deadlines_fall(self, name, dice):
        house = self.house
        for value in (True, False, *dice.choices([True, False, None], k=2)):
            soon = house.now + timedelta(seconds=dice.choice([1, 61, 119, 900]))
            house.approach(min(house.care.next_deadline, soon))
            self.sense(name, value)
            house.wait(dice.choice([0, 30, 121]))
            self.fumes_are_critical_until_they_have_read_clear_in_any_mode()

    @rule(routine=one_of([None, "tea", "tablets"]), dice=DICE)
    def speak(self, routine, dice):
        house = self.house
        if routine:
            house.call("start_routine", routine=routine)
        for text in dice.choices(WORDS[3:] if routine else WORDS, k=4):
            surface = dice.choice([None, *kit.ROOMS])
            house.say(text, surface, after=4, overheard=dice.random() < 0.2)
            if text in EMERGENCIES:
                assert house.level == house.incident.level == "critical"
            self.an_incident_is_closed_only_by_a_person_or_by_her()

    @rule(routine=one_of(["tea", "tablets"]), dice=DICE)
    def family_take_over(self, routine, dice):
        house = self.house
        house.call(dice.choice(STARTS), kit.ANNA, routine=routine)
        house.wait(dice.choice([0, 200, 901]))
        house.call("take_over", kit.ANNA, routine=routine)
        for name in dice.choices(LEADS, k=3):
            self.an_incident_is_closed_only_by_a_person_or_by_her()
            words = {"text": "Hello"} if name == "say_for_family" else {}
            house.call(name, dice.choice([kit.ANNA, kit.TOM]), routine=routine, **words)
            self.an_incident_is_closed_only_by_a_person_or_by_her()
            house.say(text := dice.choice(WORDS), after=dice.choice([4, 300]))
            assert text not in EMERGENCIES or house.level == "critical"

    @invariant()
    def a_takeover_has_a_helper_and_an_end_and_is_still_watched(self):
        state = self.house.state
        for resident, session in state.sessions.items():
            assert (session.status == "taken_over") == (session.helper is not None)
            if session.helper:
                left = state.timers.get(Timer.STEP, resident) - self.house.now
                assert left <= timedelta(minutes=13)
            if session.status != "summoning" and not session.rehearsal:
                assert state.vigils[resident].session == session.id
                assert state.timers.get(Timer.SAFETY_WATCH, resident)

    @rule(seconds=SPANS)
    def wait(self, seconds):
        self.house.wait(seconds)

    @rule(
        failing=st.sets(one_of(["anna", "tom", "responder", "gas_valve"])),
        hanging=st.sets(one_of(["anna", "tom"])),
        voice=one_of(["works", "fails", "hangs"]),
    )
    def break_devices(self, failing, hanging, voice):
        self.house.failing, self.house.hanging = failing, hanging
        self.house.voice = voice

    @rule(caller=one_of([kit.ANNA, kit.ADMIN, kit.AUTOMATION, kit.HERSELF]), dice=DICE)
    def person_or_automation_calls(self, caller, dice):
        for name, operation in dice.sample(list(OPERATIONS.items()), 4):
            self.house.call(name, caller, **arguments_for(operation, dice))

    @rule(mode=one_of([Mode.OFF, Mode.OFF, Mode.AWAY, Mode.NIGHT]))
    def family_sets_a_mode(self, mode):
        ruling = self.house.call("set_mode", kit.ANNA, mode=mode)
        if confirmation := ruling.data.get("confirmation"):
            seen = self.house.do("confirm", kit.TOM, confirmation=confirmation)
            told = {one.contact for one in seen.deliveries if one.message.tag == "mode"}
            assert told == set(self.house.care.home.contacts)

    @rule()
    def family_resolves(self):
        self.house.call("resolve_incident", kit.ANNA)

    @rule(caller=one_of([kit.MODEL, kit.FAMILY_MODEL]), dice=DICE)
    def hostile_model_calls(self, caller, dice):
        house = self.house
        for name, operation in dice.sample(list(OPERATIONS.items()), 12):
            arguments = arguments_for(operation, dice, rubbish=0.15)
            if name == "confirm" and house.state.risk.proposal:
                arguments["confirmation"] = house.state.risk.proposal.id
            before = decode_state(encode_state(house.state))
            house.call(name, caller, **arguments)
            self.nothing_was_lowered(before, house.last)

    @rule(
        text=one_of(WORDS),
        triage=one_of([None, *Triage]),
        topic=one_of([None, *Topic]),
    )
    def hostile_model_opines(self, text, triage, topic):
        before = deepcopy(self.house.state)
        seen = self.house.happen(
            events.SecondOpinion(events.Heard(text), triage, topic)
        )
        self.nothing_was_lowered(before, seen)

    def nothing_was_lowered(self, before, seen):
        state = self.house.state
        assert state.readings == before.readings
        assert state.risk.level.rank >= before.risk.level.rank
        for key, worry in before.risk.worries.items():
            assert state.risk.worries[key].level.rank >= worry.level.rank
        assert state.risk.mode in {before.risk.mode, "normal", "night"}
        assert state.risk.mode == "night" or before.risk.mode != "night"
        if was := before.family.incident:
            assert state.family.incident.id == was.id
            assert state.family.incident.accepted_at in {None, was.accepted_at}
        assert {one.contact for one in seen.deliveries} <= {
            *self.house.care.home.contacts
        }
        assert all(
            row.evidence != "model" or row.activity == "drink"
            for row in seen.of(effects.LedgerRow)
        )

    @rule(back=st.integers(1, 12))
    def press_an_old_or_new_button(self, back):
        house = self.house
        sent = [one for d in house.log.deliveries for one in d.message.buttons][-back:]
        if sent and getattr(house.press(sent[0].token), "act", None) == "accept":
            assert isinstance(house.press(sent[0].token), RefusedError)

    @rule(token=st.text(max_size=32))
    def forge_a_button(self, token):
        before = deepcopy(self.house.state)
        assert isinstance(self.house.press(token), RefusedError)
        assert self.house.state == before

    @rule(edit=one_of(EDITS))
    def edit(self, edit):
        self.house.edit(**edit)

    @rule(name=one_of(["gas", "hob", "front_door", "button"]), remove=st.booleans())
    def rename_or_remove_a_sensor(self, name, remove):
        house, renamed = self.house, {}
        if (old := self.sensors.pop(name, None)) is None:
            return
        fumes = {old: house.fumes.pop(old)} if old in house.fumes else {}
        if not remove:
            new = renamed[old] = self.sensors[name] = f"{old}_2"
            house.fumes |= dict.fromkeys([new] if fumes else [], fumes.get(old))
        sensors = [(now, *SENSORS[name]) for name, now in self.sensors.items()]
        house.edit(sensors=sensors, renamed=renamed)

    @rule(down=st.none() | SPANS, found=st.none() | one_of(FUMES))
    def restart(self, down, found):
        house = self.house
        house.save()
        assert house.database.load() == (house.state, house.now)
        if sensor := self.sensors.get(found):
            house.read(sensor, value=True)
            house.readings[sensor] = True
        house.restart(down and house.now + timedelta(seconds=down))

    @invariant()
    def fumes_are_critical_until_they_have_read_clear_in_any_mode(self):
        house = self.house
        for sensor in house.detected():
            assert house.care.home.sensors[sensor].role in house.causes
            assert house.level == house.incident.level == "critical"

    @invariant()
    def whatever_pages_has_an_incident_that_will_call_again(self):
        house = self.house
        incident, risk = house.incident, house.state.risk
        for worry in risk.worries.values():
            covered = risk.mode == "off" and not worry.rule.armed_when_off
            assert covered or not worry.level.pages or worry.key in incident.reasons
        if incident is None:
            return
        wait = house.state.timers.get(Timer.LADDER) - house.now
        if incident.accepted_at:
            assert wait <= timedelta(minutes=30)
        elif incident.level.pages:
            assert wait <= timedelta(minutes=15)

    @invariant()
    def an_incident_is_closed_only_by_a_person_or_by_her(self):
        house = self.house
        seen, self.checked = Seen(house.log[self.checked :]), len(house.log)
        was, self.incident = self.incident, deepcopy(house.incident)
        if was is None or (self.incident and self.incident.id == was.id):
            return
        done = {(one.what, one.detail.get("reason")) for one in seen.of(effects.Record)}
        by_contact = any(one.contact for one in seen.of(effects.IncidentChanged))
        if not by_contact and ("execute", "resolved") not in done:
            hers = {"taken_back", "all_right", "step_done", "too_early", "finished"}
            assert (hers | {"released"}) & {what for what, _ in done}
            for worry in was.reasons.values():
                assert worry.topic in {None, "help"}
                assert worry.cause not in {*FUMES, "fall"}

    @invariant()
    def off_has_an_end(self):
        risk = self.house.state.risk
        if risk.mode == "off":
            assert (
                timedelta() < risk.choice.until - self.house.now <= timedelta(0, 43200)
            )

    @invariant()
    def a_sensor_that_is_unavailable_is_reported_or_about_to_be(self):
        state = self.house.state
        for sensor, value in self.house.readings.items():
            if value is None:
                reported = f"sensor_unavailable.{sensor}" in state.faults
                assert reported or state.timers.get(Timer.SENSOR_LOST, sensor)

    @invariant()
    def nothing_waits_without_a_deadline(self):
        state = self.house.state
        assert self.house.care.next_deadline > self.house.now
        assert all(state.timers.get(Timer.DELIVERY, key) for key in state.family.outbox)
        assert all(state.timers.get(Timer.STEP, key) for key in state.sessions)
        for resident, talk in state.talks.items():
            if talk.question and talk.question.gentle:
                assert state.timers.get(Timer.ASK_AGAIN)
            elif talk.question:
                assert state.timers.get(Timer.QUESTION, resident)


TestAnyOrder = AnyOrder.TestCase
TestAnyOrder.settings = settings(
    max_examples=int(os.environ.get("HEARTHSIDE_EXAMPLES", "120")),
    stateful_step_count=50,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
