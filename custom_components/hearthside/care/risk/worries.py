"""Beginning, raising and ending worries. `response.settle` acts on the result."""

from dataclasses import replace
from datetime import timedelta
from typing import Any

from ...language.meaning import Topic
from ..effects import WorryRaised
from ..moment import Moment
from ..timers import Timer
from .table import ASKS_AHEAD, RULES, Cause, Ending, Level, Mode
from .worry import Worry


def begin(m: Moment, cause: Cause, subject: str, **about: Any) -> Worry | None:  # noqa: ANN401
    """Note a worry. Return it if it is new, and not ignored in this mode."""
    rule = RULES[cause]
    if not is_wanted(m, cause):
        return None
    worry = Worry(cause=cause, subject=subject, level=rule.level, since=m.now, **about)
    if rule.lapses_after:
        m.after(rule.lapses_after, Timer.WORRY_ENDS, worry.key)
    else:
        m.state.timers.cancel(Timer.WORRY_ENDS, worry.key)
    if known := m.state.risk.worries.get(worry.key):
        # A call made again stands again. A sensor that is still on is not news.
        if known.taken_back and rule.ending is Ending.RESOLVED:
            revise(m, worry)
            _record(m, "renewed", worry, words=worry.words)
        return None
    start_clock(m, worry)
    revise(m, worry)
    m.emit(WorryRaised(cause, worry.level))
    _record(m, "began", worry, words=worry.words)
    return worry


def start_clock(m: Moment, worry: Worry) -> None:
    """Count from now towards a medium worry's rise, if it has one."""
    if worry.rule.rises_after and not worry.level.pages:
        rise_after(m, worry, worry.rule.rises_after)


def rise_after(m: Moment, worry: Worry, wait: timedelta) -> None:
    """Set when a worry becomes high, if it lasts."""
    m.after(wait, Timer.WORRY_RISES, worry.key)
    if worry.rule.asks_first:
        m.after(wait - ASKS_AHEAD, Timer.WORRY_ASKS, worry.key)


def is_wanted(m: Moment, cause: Cause) -> bool:
    """Return whether a cause counts in this mode, and has not been switched off."""
    ignored = m.state.risk.mode in RULES[cause].ignored_in
    return not ignored and cause not in m.state.activity.switched_off


def revise(m: Moment, worry: Worry) -> None:
    """Store a new version of a worry."""
    m.state.risk.worries[worry.key] = worry
    m.unsettled = True


def rise(m: Moment, worry: Worry) -> None:
    """Make a medium worry high, because it has lasted."""
    worry = replace(worry, level=Level.HIGH)
    revise(m, worry)
    _record(m, "rose", worry)


def end(m: Moment, key: str, how: str) -> Worry | None:
    """End a worry, and return it if there was one."""
    if (worry := m.state.risk.worries.pop(key, None)) is None:
        return None
    for timer in (Timer.WORRY_ENDS, Timer.WORRY_ASKS, Timer.WORRY_RISES):
        m.state.timers.cancel(timer, key)
    m.unsettled = True
    _record(m, "ended", worry, how=how)
    return worry


def is_armed(m: Moment, worry: Worry) -> bool:
    """Return whether we act on a worry. With safety off, most only set the level."""
    return worry.rule.armed_when_off or m.state.risk.mode is not Mode.OFF


def armed(m: Moment) -> list[Worry]:
    """Return the worries that we act on."""
    return [worry for worry in m.state.risk.worries.values() if is_armed(m, worry)]


def of_cause(m: Moment, cause: Cause) -> list[Worry]:
    """Return the worries that have a cause."""
    return [worry for worry in m.state.risk.worries.values() if worry.cause is cause]


def must_leave(m: Moment) -> list[Worry]:
    """Return the worries for which the house must be left."""
    return [worry for worry in m.state.risk.worries.values() if worry.must_leave]


def gas_suspected(m: Moment) -> bool:
    """Return whether gas is detected, or she may have smelt it."""
    return any(worry.is_gas for worry in m.state.risk.worries.values()) or any(
        talk.question and talk.question.topic is Topic.GAS
        for talk in m.state.talks.values()
    )


def _record(m: Moment, what: str, worry: Worry, **detail: str | None) -> None:
    m.record(
        "worry",
        what,
        None,
        worry.resident,
        cause=worry.cause,
        about=worry.subject,
        level=worry.level,
        **detail,
    )
