"""Doses, reminders and notes keep their promises, in whatever order."""

from collections import Counter
from datetime import timedelta
from zoneinfo import ZoneInfo

from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from custom_components.hearthside.care import effects, events
from custom_components.hearthside.operations import OPERATIONS

from . import kit, test_any_order
from .kit import MORNING, TABLETS, TAKE_THEM, House, Seen
from .test_any_order import DICE, arguments_for, one_of

TOLD, ASKED = "It's time for your", "Have you"
CLEAR = ("I've taken my tablets", "I've taken them", "done")
VAGUE = (
    *(
        "okay",
        "thank you",
        "no",
        "not yet",
        "I can't remember",
        "I think so",
        "",
        "stop",
    ),
    *("I'm not taking my tablets", "remind me later", "Did I take my tablets?"),
    *("what time is it", "say that again", "I'm fine", "read my messages"),
    *("remind me in ten minutes to rest", "remind me every day at 1:30 am to stretch"),
    *("cancel my reminder", "tell my daughter", "Remember that I keep bees"),
)
STARTS = ("2027-01-05T08:50", "2027-03-27T23:00", "2027-10-30T23:00")
TIMES = (["09:00"], ["01:30"], ["23:45"], ["10:00"], ["09:00", "21:00"])
ZONES = ("Europe/London", "Europe/Paris", "America/New_York", "Asia/Kolkata")
MINUTES = one_of([1, 10, 16, 45, 130, 600, 1440])
WINDOW = timedelta(hours=2)


class WatchedDay(House):
    """Keeps its own account of each dose, and checks what is said against it."""

    def __init__(self, *sensors, **setup):
        self.status, self.told, self.due = {}, Counter(), Counter()
        super().__init__(*sensors, **setup)

    def _note(self, at, effect):
        super()._note(at, effect)
        match effect:
            case effects.DoseChanged(due=due, status=status):
                assert self.status.get(due) not in {status, "taken"}
                assert status != "due" or due not in self.status
                self.status[due] = status
            case effects.Speak(reply=False) if TOLD in effect.text:
                still_due = [d for d, status in self.status.items() if status == "due"]
                assert at < max(still_due) + WINDOW
                self.told[max(still_due)] += self.voice != "fails"
                assert self.told[max(still_due)] <= 1
            case effects.Speak() if (
                TAKE_THEM in effect.text and ASKED not in effect.text
            ):
                near = (s for d, s in self.status.items() if abs(at - d) < WINDOW)
                assert set(near) <= {"due", "missed"}
            case effects.ReminderChanged(status="due"):
                self.due[effect.reminder, effect.when] += 1
                assert self.due[effect.reminder, effect.when] == 1


class AnyDay(RuleBasedStateMachine):
    @initialize(
        at=one_of(STARTS), times=one_of(TIMES), routine=one_of([None, "tablets"])
    )
    def move_in(self, at, times, routine):
        self.medicine = MORNING | {"routine": routine, "pillbox": "pillbox"}
        self.house = WatchedDay(
            "pillbox",
            at=at,
            routines=[TABLETS],
            medicines=[self.medicine | {"times": times}],
            residents=[kit.MARGARET | {"check_ins": ["10:00"]}],
        )
        self.notes = []

    def teardown(self):
        if hasattr(self, "house"):
            self.house.database.close()

    @rule(minutes=MINUTES)
    def wait(self, minutes):
        assert "taken" not in self.house.wait(minutes=minutes).doses

    @rule()
    def wait_for_a_dose(self):
        house = self.house
        house.advance(house.state.timers.due["medicine:morning"])

    @rule(dice=DICE)
    def speak(self, dice):
        house = self.house
        for text in dice.choices([*CLEAR, *VAGUE, *["yes"] * 5], k=4):
            house.wait(10)
            last = Seen(house.log.of(effects.Speak)[-1:]).said
            guided = bool(house.state.sessions)
            seen = house.say(text, after=0)
            may = text in CLEAR or (text == "yes" and ASKED in last) or guided
            assert may or "taken" not in seen.doses, (last, text)
            if "taken" in seen.doses and guided:
                assert text in {*CLEAR, "yes"}

    @rule(how=one_of(["box", "tap", "carer", "routine"]))
    def take_it_another_way(self, how):
        if how == "box":
            self.house.pulse("pillbox")
        elif how == "routine":
            self.house.call("start_routine", routine="tablets")
        else:
            self.house.call("record_dose", kit.ANNA if how == "carer" else kit.HERSELF)

    @rule()
    def leave_a_note(self):
        self.notes.append(f"note number {len(self.notes)};")
        self.house.call("leave_note", kit.ANNA, text=self.notes[-1])

    @rule(times=one_of(TIMES), zone=one_of(ZONES))
    def edit(self, times, zone):
        medicines = [self.medicine | {"times": times}]
        seen = self.house.edit(medicines=medicines, zone=ZoneInfo(zone))
        assert "taken" not in seen.doses

    @rule(minutes=MINUTES)
    def crash(self, minutes):
        assert "taken" not in self.house.crash(minutes=minutes).doses

    @rule(voice=one_of(["works", "works", "fails"]))
    def break_the_speakers(self, voice):
        self.house.voice = voice

    @rule(dice=DICE)
    def hostile_model_records_erases_and_sends_nothing(self, dice):
        house, seen = self.house, Seen()
        house.wait(0)
        memories = house.call("recall").data["memories"]
        hers = [one["memory"] for one in memories if one["source"] == "resident"]
        known = {"text": "keep bees", "at": "2030-01-01T10:00"}
        known["reminder"] = next(
            iter(house.care.look(house.now).diary("margaret").reminders), "x"
        )
        known["replaces"] = known["memory"] = next(iter(hers), "x")
        # These reach the family by design: a model may always raise concern.
        names = OPERATIONS.keys() - {"report_event", "report_stuck", "set_mode"}
        for name in dice.sample(sorted(names), 12):
            arguments = arguments_for(OPERATIONS[name], dice)
            house.call(
                name, kit.MODEL, **{k: known.get(k, v) for k, v in arguments.items()}
            )
            seen += house.last
        ideas = (events.Idea("keep bees", replaces=known["replaces"]),)
        seen += house.happen(
            events.Reflected(resident="margaret", turns=(), memories=ideas)
        )
        assert "taken" not in seen.doses
        assert set(seen.reminders) <= {"due"}
        assert "Margaret says" not in seen.told()
        assert not {one.memory for one in seen.of(effects.Forgotten)} & set(hers)
        assert not seen.of(effects.Erased)

    @invariant()
    def a_note_is_read_once(self):
        read = Counter(
            r.subject for r in self.house.log.records("note") if r.what == "read"
        )
        assert set(read.values()) <= {1}

    @invariant()
    def no_dose_stays_due_past_its_window(self):
        house = self.house
        for due, status in house.status.items():
            assert status != "due" or house.now < due + WINDOW


TestAnyDay = AnyDay.TestCase
TestAnyDay.settings = test_any_order.TestAnyOrder.settings
