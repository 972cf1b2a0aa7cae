"""Every kind of screen, as the real core makes it."""

from dataclasses import replace
from datetime import time

from custom_components.hearthside.care import events
from custom_components.hearthside.care.home import Medicine
from custom_components.hearthside.care.screen import taps
from custom_components.hearthside.care.screen.showing import screen_for
from custom_components.hearthside.care.talk import questions
from custom_components.hearthside.language.phrasebook import Line
from demo.home import MEDICINE_NAMES
from tests.care.kit import ANNA, NIGHT, House, Seen

TABLET = {"id": "tablet", "speaker": "kiosk", "room": "kitchen", "typing": True}
NOTES = {
    "en": "Hello Mum, I'll be round at four with the shopping.",
    "hi": "माँ, मैं चार बजे सामान लेकर आऊँगी।",
    "ta": "அம்மா, நான்கு மணிக்குப் பொருட்களுடன் வருகிறேன்.",
    "zh": "妈，我四点钟带着菜过来。",  # noqa: RUF001
}
REMINDERS = {
    "en": "Water the plants",
    "hi": "पौधों को पानी देना",
    "ta": "செடிகளுக்குத் தண்ணீர் ஊற்றவும்",
    "zh": "给花浇水",
}


class Kitchen(House):
    """A home with a kiosk."""

    def __init__(self, *sensors, language="en", tablet=TABLET, **setup):
        super().__init__(*sensors, language=language, surfaces=(tablet,), **setup)
        self.language = language

    @property
    def surface(self):
        return self.care.home.surfaces["tablet"]

    @property
    def screen(self):
        screen = screen_for(self.care.look(self.now), self.surface)
        return screen | {"photos": False}

    @property
    def labels(self):
        return [choice["label"] for choice in self.screen["choices"]]

    def touch(self, request):
        before = len(self.log)
        self.counted = self.ask(request)
        return Seen(self.log[before:])

    def tap(self, which, screen=None, *, after=2):
        """Tap a button, by label or place, on the present screen or an earlier one."""
        self.wait(after)
        screen = screen or self.screen
        labels = [choice["label"] for choice in screen["choices"]]
        choice = labels.index(which) if isinstance(which, str) else which
        return self.touch(lambda m: taps.tap(m, self.surface, screen["id"], choice))

    def press_help(self):
        return self.touch(lambda m: taps.press_help(m, self.surface))

    def check_on_her(self):
        self.ask(lambda m: questions.check(m, "margaret", "inactivity", None, None))

    def prescribe(self, hour=11):
        name = MEDICINE_NAMES[self.language]
        medicine = Medicine(id="tablets", name=name, times=(time(hour),))
        home = replace(self.care.home, medicines={"tablets": medicine})
        self.happen(events.Edited(home, dict(self.readings), {}))

    def remind(self, at="2027-01-05T15:30"):
        self.do("set_reminder", ANNA, text=REMINDERS[self.language], at=at)


def scenes(language):
    """Yield a name and a screen."""
    home = Kitchen("gas", language=language, at="2027-01-05T10:10")
    yield "rest", home.screen
    home.prescribe()
    home.remind()
    home.do("leave_note", ANNA, text=NOTES[language])
    yield "note", home.screen
    said = home.tap(0).said
    home.ask(lambda m: taps.show_reply(m, home.surface, "margaret", said))
    yield "reply", home.screen
    home.tap(0)
    yield "full day", home.screen
    home.do("leave_note", ANNA, text=(f"{NOTES[language]} " * 40)[:500].strip())
    yield "long note", home.screen
    home.tap(2)
    home.start()
    yield "step", home.screen | {"picture": "cup"}
    for _ in range(3):
        home.tap(0)
    yield "waiting", home.screen
    for _ in range(3):
        home.tap(1)
    yield "stuck", home.screen
    home = Kitchen("gas", language=language, at="2027-01-05T10:59")
    home.prescribe()
    home.remind("2027-01-05T11:02")
    home.wait(minutes=1)
    yield "dose", home.screen
    home.tap(0)
    home.wait(minutes=2)
    yield "reminder", home.screen
    home.check_on_her()
    yield "question", home.screen
    home.tap(0)
    home.press_help()
    yield "help", home.screen
    home.sense("gas")
    yield "leave", home.screen
    home = Kitchen(language=language, at=NIGHT)
    home.remind("2027-01-06T09:00")
    yield "night", home.screen
    home.check_on_her()
    yield "night question", home.screen
    words = home.care.tongue.phrasebook.render
    yield (
        "pair",
        {
            "kind": "pair",
            "language": language,
            "heading": words(Line("screen.pair"), language),
            "code": "482913",
            "detail": words(Line("screen.pair_how"), language),
        },
    )
