"""What ties the day to the rest of the core: its timers, and what it watches for."""

from collections.abc import Iterable

from .. import effects
from ..events import Spoken
from ..moment import Moment
from ..timers import Timer
from . import (
    agenda,
    attention,
    check_ins,
    dose_talk,
    dose_watch,
    doses,
    episodes,
    notes,
    privacy,
    reflection,
    reminders,
    summary,
)
from .attention import Opener
from .diary import Matter

_OPENERS = {
    Matter.DOSE: Opener(dose_talk.bring_up),
    Matter.REMINDER: Opener(reminders.bring_up),
    Matter.APPOINTMENT: Opener(agenda.bring_up),
    Matter.CHECK_IN: Opener(check_ins.bring_up, check_ins.on_expired),
    Matter.NOTE: Opener(notes.bring_up, notes.on_expired),
}
_ONCE_SAID = {Matter.DOSE: dose_talk.on_said, Matter.NOTE: notes.on_said}


def _attend(m: Moment, resident: str) -> None:
    attention.attend(m, resident, _OPENERS)


def _end_the_day(m: Moment, subject: str) -> None:
    summary.on_timer(m, subject)
    privacy.let_words_go(m)


ON_TIMER = {
    Timer.ATTEND: _attend,
    Timer.MEDICINE: doses.on_timer,
    Timer.REMINDER: reminders.on_timer,
    Timer.CHECK_IN: check_ins.on_timer,
    Timer.REFLECT: reflection.on_timer,
    Timer.SUMMARY: _end_the_day,
}


def adopt(m: Moment) -> None:
    """Follow the home as it is now set up. A removed resident's diary is erased."""
    for gone in m.state.diaries.keys() - {*m.home.residents, m.home.resident().id}:
        privacy.erase(m, gone)
    doses.adopt(m)
    for resident in m.home.residents:
        check_ins.schedule(m, resident)
        reminders.adopt(m, resident)
    summary.schedule(m)


def on_spoken(m: Moment, event: Spoken) -> None:
    """Note what she has now heard."""
    if (call := attention.on_spoken(m, event)) and call.matter in _ONCE_SAID:
        _ONCE_SAID[call.matter](m, event.resident, call)


def watch(m: Moment, happened: Iterable[effects.Effect]) -> None:
    """Follow what the rest of the core has just done."""
    for effect in happened:
        match effect:
            case effects.SessionEnded() if effect.session.resident in m.home.residents:
                dose_watch.on_session_ended(m, effect)
                episodes.on_session_ended(m, effect)
            case effects.DoseChanged():
                dose_watch.on_dose_changed(m, effect.resident, effect.medicine)
            case effects.WorryRaised() | effects.RiskChanged():
                summary.note_troubles(m)
