"""Small talk with no model: noticing how she says she is, and what is worth keeping."""

from datetime import timedelta

from ...language.daily.errand import Errand, Mood, Sort, Wish
from ...language.meaning import Reply
from ...language.phrasebook import Line
from ...language.understanding import plain
from ..family.notices import tell_family
from ..memories import LONGEST_MEMORY
from ..moment import Moment
from ..talk.speech import say
from . import reflection, remembering
from .diary import Utterance
from .turn import Turn

QUIET_FOR = timedelta(hours=2)
LONGEST_QUIET = timedelta(days=1)
MOST_SELF_REPORTS = 3
WORDS_IN_A_REMARK = 3


def listen(
    m: Moment,
    turn: Turn,
    *,
    asked: bool = False,
    feeling: bool = False,
    mood: Mood | None = None,
) -> Line | None:
    """Take in a remark, and return something fitting to say, if there is anything."""
    if not turn.text or m.tongue.daily.is_command(turn.text, turn.language):
        return None
    remark = m.tongue.daily.remark(turn.text, turn.language, m.local)
    mood = remark.mood or mood
    keeps = remark.worth_keeping is not None and turn.is_sure and not turn.is_hearsay
    keeps &= len(turn.text) <= LONGEST_MEMORY
    if mood or remark.content_words > 1:
        m.diary(turn.resident).since_summary.heard = True
    if turn.is_sure:
        reflection.queue(m, turn.resident, Utterance(m.now, turn.text, asked))
        if mood or (feeling and not remark.asks):
            self_report(m, turn.resident, turn.text, mood)
    if keeps:
        remembering.keep(m, turn.resident, turn.text, remark)
    if mood:
        return Line(f"chat.{mood}")
    if keeps:
        return Line("memory.kept")
    # Code cannot tell a remark from a request, so the reply has to be true of both.
    says_something = (
        remark.content_words > 0
        and len(plain(turn.text).split()) >= WORDS_IN_A_REMARK
        and turn.meaning.reply is Reply.OTHER
        and not (remark.asks or turn.meaning.request or turn.meaning.says_fine)
    )
    unaided = not (asked or m.home.settings.model)
    return Line("chat.heard") if says_something and unaided else None


def on_preference(m: Moment, turn: Turn) -> bool:
    """Keep a lasting preference that she mentions in the middle of a routine."""
    remark = m.tongue.daily.remark(turn.text, turn.language, m.local)
    if remark.worth_keeping is not Sort.PREFERENCE or not turn.is_sure:
        return False
    if len(turn.text) > LONGEST_MEMORY:
        return False
    remembering.keep(m, turn.resident, turn.text, remark)
    say(m, turn.resident, Line("memory.kept"), listen=True)
    return True


def self_report(m: Moment, resident: str, words: str, mood: Mood | None) -> None:
    """Record how she says she feels, in her own words and apart from any impression."""
    diary = m.diary(resident)
    if not diary.shares_impressions:
        return
    # Words with no mood in them may yet turn out to be a home command.
    waits = not mood and Utterance(m.now, words, was_asked=True) in diary.unreflected
    if not waits:
        m.record("self_report", mood or "said", None, resident, text=words)
    reports = diary.since_summary.self_reports
    reports[:] = [*reports[1 - MOST_SELF_REPORTS :], Utterance(m.now, words, waits)]
    if mood:
        diary.moods[m.local.date().isoformat()] = mood


def on_wish(m: Moment, turn: Turn, errand: Errand) -> bool:
    """Do as she asks about quiet, our pace, or what we share."""
    resident, diary = turn.resident, m.diary(turn.resident)
    values = {}
    match errand.wish:
        case Wish.QUIET:
            until = errand.when.at if errand.when else m.now + QUIET_FOR
            diary.quiet_until = min(until, m.now + LONGEST_QUIET)
            values["time"] = diary.quiet_until.astimezone(m.home.zone)
        case Wish.END_QUIET:
            diary.quiet_until = None
        case Wish.SLOWER | Wish.FASTER:
            diary.slow_speech = errand.wish is Wish.SLOWER
        case _:
            share(m, resident, shares=errand.wish is Wish.RESUME_SHARING)
    m.record("wish", errand.wish, None, resident)
    say(m, resident, Line(f"wish.{errand.wish}", **values))
    return True


def share(m: Moment, resident: str, *, shares: bool) -> None:
    """Stop or resume impressions from her conversation, and tell the family which."""
    diary = m.diary(resident)
    if diary.shares_impressions == shares:
        return
    diary.shares_impressions = shares
    if not shares:
        reflection.drop_impressions(diary)
    key = "sharing.resumed" if shares else "sharing.stopped"
    tell_family(
        m, f"sharing-{resident}", Line(key, name=m.home.resident(resident).name)
    )
