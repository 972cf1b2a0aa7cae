"""Thinking over her conversation afterwards, so that no turn waits for it.

A model may add memories and impressions. Everything that it says is filtered here.
"""

from datetime import timedelta

from ...language.daily.errand import Mood
from ...language.meaning import Topic
from ...language.phrasebook import Line, Lines, quotable
from ..effects import Reflect
from ..events import Reflected
from ..family.notices import tell_family
from ..memories import LONGEST_MEMORY
from ..moment import Moment
from ..risk import worries
from ..risk.response import mention
from ..risk.table import Cause
from ..timers import Timer
from . import engagement, remembering
from .diary import Diary, Utterance

AFTER_A_LULL = timedelta(minutes=10)
MOST_TURNS = 30
"""A batch this long goes at once, lull or not."""
MOST_MEMORIES = 5
LONGEST_IMPRESSION = 240
CONCERN_EVERY = timedelta(hours=6)
DAYS_FOR_AN_INSIGHT = 3


def queue(m: Moment, resident: str, utterance: Utterance) -> None:
    """Put a turn by until she has stopped talking."""
    turns = m.diary(resident).unreflected
    turns.append(utterance)
    wait = AFTER_A_LULL if len(turns) < MOST_TURNS else timedelta(seconds=5)
    del turns[: -2 * MOST_TURNS]
    m.after(wait, Timer.REFLECT, resident)


def was_a_command(m: Moment, resident: str, text: str) -> None:
    """Undo whatever was made of a turn that Home Assistant took as a home command."""
    diary = m.diary(resident)
    if not diary.unreflected or diary.unreflected[-1].text != text.strip():
        return
    turn = diary.unreflected.pop()
    reports = diary.since_summary.self_reports
    reports[:] = [report for report in reports if report.at != turn.at]
    kept = m.memories(resident).by_id.get(diary.last_memory or "")
    if kept and kept.at == turn.at and kept.text.endswith(turn.text):
        remembering.forget(m, kept)
        if event := kept.text.removesuffix(turn.text):
            remembering.remember(m, resident, event, kept.sort)


def on_timer(m: Moment, resident: str) -> None:
    """Count the waiting turns, and hand them to any model in one call."""
    diary, her = m.diary(resident), m.home.resident(resident)
    turns, diary.unreflected = diary.unreflected, []
    if not turns:
        return
    if m.home.settings.model:
        m.emit(Reflect(resident, tuple(turn.text for turn in turns)))
    if not diary.shares_impressions:
        return
    words = set(diary.since_summary.mood_words)
    for turn in turns:
        if turn.was_asked and turn in diary.since_summary.self_reports:
            m.record("self_report", "said", None, resident, text=turn.text)
        local = turn.at.astimezone(m.home.zone)
        remark = m.tongue.daily.remark(turn.text, her.language, local)
        engagement.count(diary.tallies, local, remark, asked=turn.was_asked)
        words |= m.tongue.daily.mood_words(turn.text)
    diary.since_summary.mood_words = sorted(words)
    oldest = str(m.local.date() - timedelta(days=engagement.BASELINE_DAYS))
    diary.moods = {day: mood for day, mood in diary.moods.items() if day > oldest}
    last = turns[-1].at.astimezone(m.home.zone)
    part = engagement.part_of(last)
    ratio = engagement.index(diary.tallies, last, (part,))
    if ratio is not None:
        m.record("engagement", part, None, resident, index=round(ratio, 2))
    if engagement.in_words(ratio) == "quieter" and diary.told_quieter != str(
        last.date()
    ):
        diary.told_quieter = str(last.date())
        tell_family(m, f"quieter-{resident}", Line(f"quieter.{part}", name=her.name))


def on_reflected(m: Moment, event: Reflected) -> None:
    """Take what a model made of a batch."""
    resident = event.resident
    if resident not in m.home.residents:
        return
    daily = m.tongue.daily
    for idea in event.memories[:MOST_MEMORIES]:
        if 0 < len(idea.text.strip()) <= LONGEST_MEMORY and not daily.is_clinical(
            idea.text
        ):
            stale = m.memories(resident).by_id.get(idea.replaces or "")
            # It may bring its own notes up to date, and never erase her words.
            if stale and stale.source == "model":
                remembering.forget(m, stale)
            remembering.remember(
                m, resident, idea.text, idea.sort, source="model", when=idea.when
            )
    # An impression that is too clinical to send may still have been a warning.
    seen = filter(None, (*event.impressions, event.day_impression))
    if event.turns and (event.concern or any(map(daily.is_clinical, seen))):
        _pass_on_concern(m, resident, event.concern, event.turns)
    if m.diary(resident).shares_impressions:
        _keep_impressions(m, event)


def _keep_impressions(m: Moment, event: Reflected) -> None:
    resident, diary = event.resident, m.diary(event.resident)
    for impression in event.impressions[:3]:
        if _is_fit(m, impression):
            m.record("impression", "turn", None, resident, text=impression)
    if event.day_impression and _is_fit(m, event.day_impression):
        diary.since_summary.impression = event.day_impression
        m.record("impression", "day", None, resident, text=event.day_impression)
    if event.insight and _is_fit(m, event.insight):
        diary.insight = event.insight
        m.record("impression", "insight", None, resident, text=event.insight)


def _is_fit(m: Moment, text: str) -> bool:
    """Return whether an impression is short, hedged and not clinical."""
    daily = m.tongue.daily
    return (
        len(text) <= LONGEST_IMPRESSION
        and daily.is_hedged(text)
        and not daily.is_clinical(text)
    )


def _pass_on_concern(
    m: Moment, resident: str, quoted: str | None, turns: tuple[str, ...]
) -> None:
    """Send her own words, not the model's, so that no filter can drop a concern."""
    diary = m.diary(resident)
    found = (turn for turn in turns if quoted and quoted in turn)
    words = next(found, None) or " … ".join(turns)
    if diary.last_concern and m.now - diary.last_concern < CONCERN_EVERY:
        line = (
            Line("cause.unwell", name=m.home.resident(resident).name),
            Line("her_words", words=quotable(words)),
        )
        tell_family(m, f"concern-{resident}", line, bundle=True)
        return
    diary.last_concern = m.now
    worry = worries.begin(
        m, Cause.UNWELL, resident, resident=resident, topic=Topic.UNWELL, words=words
    )
    if worry:
        mention(m, worry)


def how_she_seemed(m: Moment, resident: str) -> Lines:
    """Return the day's impression and any insight, in words that the facts bear out."""
    diary, name = m.diary(resident), m.home.resident(resident).name
    facts, daily = diary.since_summary, m.tongue.daily
    if not diary.shares_impressions:
        return (Line("summary.not_shared", name=name),)
    lines = [
        Line("summary.impression", text=quotable(text))
        for text in (facts.impression, diary.insight)
        if text and daily.mood_words(text) <= set(facts.mood_words)
    ]
    spoke_in = [p for p in engagement.PARTS if f"{m.local.date()}/{p}" in diary.tallies]
    if talk := engagement.in_words(engagement.index(diary.tallies, m.local, spoke_in)):
        lines.append(Line(f"summary.{talk}", name=name))
    low_days = sum(mood is Mood.LOW for mood in diary.moods.values())
    if (
        low_days >= DAYS_FOR_AN_INSIGHT
        and diary.moods.get(str(m.local.date())) is Mood.LOW
    ):
        lines.append(Line("summary.low_days", name=name, days=low_days))
    return tuple(lines)


def drop_impressions(diary: Diary) -> None:
    """Forget what has been drawn from her conversation and not yet sent."""
    facts = diary.since_summary
    facts.impression = diary.insight = None
    facts.self_reports, facts.mood_words = [], []
    diary.moods, diary.tallies = {}, {}
