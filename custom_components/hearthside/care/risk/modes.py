"""The home's mode. Night follows the clock; every other choice has an end."""

from datetime import datetime, timedelta

from ...language.phrasebook import Line
from ..callers import Caller, RefusedError, Ruling, Standing, Verdict, Via
from ..clock import next_daily
from ..effects import ModeChanged
from ..family import outbox
from ..family.buttons import Act, button
from ..family.messages import Message
from ..family.notices import tell_family
from ..family.wording import describe
from ..moment import Moment
from ..state import ModeChoice
from ..timers import Timer
from . import worries
from .table import Level, Mode

USUAL_SPAN = {
    Mode.VISITOR: timedelta(hours=4),
    Mode.AWAY: timedelta(days=1),
    Mode.OFF: timedelta(hours=1),
}
LONGEST_SPAN = {
    Mode.NIGHT: timedelta(hours=16),
    Mode.VISITOR: timedelta(days=14),
    Mode.AWAY: timedelta(days=90),
    Mode.OFF: timedelta(hours=12),
}
CONFIRM_WITHIN = timedelta(minutes=15)
_TAG = "mode-proposal"


def is_night(m: Moment) -> bool:
    """Return whether it is night, by the clock or because she has gone to bed early."""
    settings = m.home.settings
    return m.state.risk.mode is Mode.NIGHT or m.home.between(
        m.now, settings.night_from, settings.night_until
    )


def choose(m: Moment, caller: Caller, mode: Mode, until: datetime | None) -> Ruling:
    """Set a mode, or ask the family first if it would lower her safety."""
    if mode is Mode.NORMAL:
        return _set(m, caller, None)
    morning = next_daily((m.home.settings.night_until,), m.home.zone, m.now)
    end = until or (morning if mode is Mode.NIGHT else m.now + USUAL_SPAN[mode])
    latest = m.now + LONGEST_SPAN[mode]
    choice = ModeChoice(
        id=m.new_id(), mode=mode, until=min(end, latest), by=caller.name
    )
    trusted = caller.standing is not Standing.RESIDENT and caller.via is not Via.MODEL
    if mode is Mode.OFF or not (trusted or mode is Mode.NIGHT):
        return _propose(m, caller, choice)
    ruling = _set(m, caller, choice)
    if end > latest and ruling.verdict is Verdict.EXECUTE:
        return Ruling(Verdict.CLAMP, "mode_shortened", ruling.data)
    return ruling


def _set(m: Moment, caller: Caller, choice: ModeChoice | None) -> Ruling:
    held = m.state.risk.choice
    sooner = held and (choice is None or choice.until < held.until)
    # Night watches more than day does, so ending it early would lower safety.
    if caller.via is Via.MODEL and held and held.mode is Mode.NIGHT and sooner:
        return Ruling(Verdict.RECORD, "night_stands", _describe(held))
    if caller.is_carer:
        on_unconfirmed(m)
    _apply(m, choice, caller.name)
    data = _describe(choice) if choice else {"mode": m.state.risk.mode}
    return Ruling(Verdict.EXECUTE, "mode_set", data)


def _describe(choice: ModeChoice) -> dict[str, str]:
    return {"mode": choice.mode, "until": choice.until.isoformat()}


def confirm(m: Moment, caller: Caller, confirmation: str | None = None) -> ModeChoice:
    """Put the waiting choice into force, on a family member's word."""
    choice = m.state.risk.proposal
    if choice is None or confirmation not in {None, choice.id} or choice.until <= m.now:
        raise RefusedError("nothing_to_confirm", field="confirmation")
    on_unconfirmed(m)
    _apply(m, choice, caller.name)
    return choice


def on_unconfirmed(m: Moment, _: str = "") -> None:
    """Let a proposal go."""
    m.state.risk.proposal = None
    m.state.timers.cancel(Timer.CONFIRMATION)
    outbox.withdraw(m, _TAG)


def refresh(m: Moment, _: str = "") -> None:
    """Work out the mode from the choice and the clock, and when it next changes."""
    risk, settings = m.state.risk, m.home.settings
    if risk.choice and risk.choice.until <= m.now:
        risk.choice = None
    if risk.choice:
        mode, changes = risk.choice.mode, risk.choice.until
    elif m.home.between(m.now, settings.night_from, settings.night_until):
        mode, changes = (
            Mode.NIGHT,
            next_daily((settings.night_until,), m.home.zone, m.now),
        )
    else:
        mode, changes = (
            Mode.NORMAL,
            next_daily((settings.night_from,), m.home.zone, m.now),
        )
    m.state.timers.set(Timer.MODE, "", changes)
    was, risk.mode = risk.mode, mode
    if mode is was:
        return
    m.emit(ModeChanged(mode))
    m.record("mode", mode, was=was)
    m.unsettled = True
    for worry in list(risk.worries.values()):
        if mode in worry.rule.ignored_in and not worry.level.pages:
            worries.end(m, worry.key, "mode")
    if was in {Mode.OFF, Mode.AWAY} and mode not in {Mode.OFF, Mode.AWAY}:
        # Whatever came up while safety was off has not been mentioned yet.
        medium = [w for w in risk.worries.values() if w.level is Level.MEDIUM]
        lines = (Line("mode.ended"), *(line for w in medium for line in describe(m, w)))
        tell_family(m, "mode", lines, can_wait=was is Mode.AWAY)


def _apply(m: Moment, choice: ModeChoice | None, by: str) -> None:
    m.state.risk.choice = choice
    m.record("mode", "chosen", mode=choice.mode if choice else Mode.NORMAL, by=by)
    refresh(m)
    if choice and choice.mode in {Mode.OFF, Mode.AWAY}:
        line = _line(m, f"mode.{choice.mode}", choice, by)
        # This must reach them whatever else was sent in the past hour.
        _send_all(m, "mode", line, confirmable=False)


def _propose(m: Moment, caller: Caller, choice: ModeChoice) -> Ruling:
    waiting = m.state.risk.proposal
    if waiting is None or caller.is_carer:
        waiting = m.state.risk.proposal = choice
        m.after(CONFIRM_WITHIN, Timer.CONFIRMATION)
        line = _line(m, f"mode.confirm_{choice.mode}", choice, choice.by)
        _send_all(m, _TAG, line, confirmable=True)
    # Asking over and over must not flood their phones, or swap what they confirm.
    elif waiting.mode is not choice.mode or waiting.until <= m.now:
        return Ruling(Verdict.RECORD, "another_is_waiting", _describe(waiting))
    data = {**_describe(waiting), "confirmation": waiting.id}
    return Ruling(Verdict.REQUIRE_CONFIRMATION, "needs_family", data)


def _line(m: Moment, key: str, choice: ModeChoice, by: str) -> Line:
    until = choice.until.astimezone(m.home.zone)
    return Line(key, who=by, time=until, day=until.date())


def _send_all(m: Moment, tag: str, line: Line, *, confirmable: bool) -> None:
    render = m.tongue.phrasebook.render
    for contact in m.home.ladder:
        message = Message(
            tag=tag,
            title=render(Line("title.notice"), contact.language),
            text=render(line, contact.language),
            buttons=(button(m, Act.CONFIRM, contact),) if confirmable else (),
        )
        outbox.send(m, contact, message)
