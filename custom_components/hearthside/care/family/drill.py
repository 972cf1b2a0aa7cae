"""A labelled test page, which shows whether a real one would wake anybody."""

from datetime import timedelta

from ...language.phrasebook import Line
from ..callers import RefusedError
from ..health import faults
from ..health.fault import Failing
from ..home import Contact
from ..moment import Moment
from ..timers import Timer
from . import outbox
from .buttons import Act, button
from .messages import Drill, Message

ANSWER_WITHIN = timedelta(minutes=15)
DUE_EVERY = timedelta(days=30)


def start(m: Moment) -> Drill:
    """Page every contact by every channel. No responder is started."""
    if not m.home.ladder:
        raise RefusedError("no_contacts")
    if (incident := m.state.family.incident) and incident.level.pages:
        raise RefusedError("incident_open")
    drill = m.state.family.drill = Drill(id=m.new_id(), started=m.now)
    for contact in m.home.ladder:
        _send(m, contact, Line("drill.page"), answered=False)
    m.after(ANSWER_WITHIN, Timer.DRILL)
    m.record("drill", "started", drill.id)
    faults.mend(m, Failing.DRILL_DUE)
    return drill


def answer(m: Moment, contact: Contact) -> None:
    """Note how long a contact took, and tell them."""
    if (drill := m.state.family.drill) is None:
        return
    took = m.now - drill.started
    drill.answers[contact.id] = took.total_seconds()
    m.record("drill", "answered", drill.id, contact=contact.id, seconds=took.seconds)
    faults.mend(m, Failing.DRILL_MISSED, contact.id)
    took = max(took, timedelta(seconds=1))
    _send(m, contact, Line("drill.answered", took=took), answered=True)


def on_timer(m: Moment, _: str) -> None:
    """Report whoever has not answered."""
    drill = m.state.family.drill
    for contact in m.home.ladder:
        if drill and contact.id not in drill.answers:
            faults.report(m, Failing.DRILL_MISSED, contact.id, name=contact.name)
    outbox.withdraw(m, "drill")


def offer_if_due(m: Moment) -> None:
    """Offer a drill at set-up, and a month after the last."""
    drill = m.state.family.drill
    if m.home.ladder and (drill is None or m.now - drill.started >= DUE_EVERY):
        faults.report(m, Failing.DRILL_DUE)


def _send(m: Moment, contact: Contact, line: Line, *, answered: bool) -> None:
    render = m.tongue.phrasebook.render
    message = Message(
        tag="drill",
        title=render(Line("title.drill"), contact.language),
        text=render(line, contact.language),
        urgent=not answered,
        buttons=() if answered else (button(m, Act.DRILL, contact),),
    )
    outbox.send(m, contact, message)
