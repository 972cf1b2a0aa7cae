"""Find what she is asking for, and cut her own words out of the asking."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from ..understanding.grammar import Span
from ..understanding.text import BREAK, is_question
from .calendar import is_still_to_come
from .errand import Errand, Wish
from .heard import Heard
from .times import Phrase, agreeing, find_times, gather, read_time
from .vocabulary import Frame, Vocabulary

# When a sentence fits several wishes, the first of these wins. A message comes
# early because anything at all may be said inside one.
_ORDER = (
    *(Wish.STOP_SHARING, Wish.RESUME_SHARING, Wish.READ_NOTES, Wish.TELL_FAMILY),
    *(Wish.DID_I_TAKE, Wish.DOSE_UNSURE, Wish.SKIP_DOSE, Wish.DOSE_TAKEN, Wish.SNOOZE),
    *(Wish.END_QUIET, Wish.QUIET, Wish.SLOWER, Wish.FASTER, Wish.LIST_REMINDERS),
    *(Wish.CANCEL_REMINDER, Wish.COMPLETE_REMINDER, Wish.CHANGE_REMINDER),
    *(Wish.WHATS_ON, Wish.SET_REMINDER, Wish.FORGET, Wish.CORRECT, Wish.RECALL),
    Wish.REMEMBER,
)
_ABOUT_A_DOSE = (Wish.DID_I_TAKE, Wish.DOSE_TAKEN, Wish.DOSE_UNSURE, Wish.SKIP_DOSE)
_ABOUT_A_REMINDER = (Wish.CHANGE_REMINDER, Wish.CANCEL_REMINDER, Wish.COMPLETE_REMINDER)
_TIMED = (Wish.SNOOZE, Wish.QUIET, Wish.WHATS_ON, Wish.LIST_REMINDERS)


@dataclass(frozen=True, slots=True)
class _Asking:
    """A frame, as it lies on a sentence."""

    wish: Wish
    lead: Span
    words: Span
    tail: Span

    @property
    def rank(self) -> tuple[int, int, int]:
        start, end = self.words
        return self.lead[0], _ORDER.index(self.wish), end - start if end > start else 0


def _lay(heard: Heard, frame: Frame, vocabulary: Vocabulary) -> _Asking | None:
    """Fit a frame at its first place, taking as much as it can for the asking."""
    size = len(heard.words)
    tail = (size, size)
    if frame.tail:
        tail = min(heard.found[frame.tail], key=lambda span: (-span[1], span[0]))
    hers = {start + 1 for start, _ in heard.spans("not_a_link")}
    leads = [
        (start, end)
        for start, end in heard.spans(frame.lead)
        if end <= tail[0] and end not in hers
    ]
    if not leads:
        return None
    lead = min(leads, key=lambda span: (span[0], -span[1]))
    end = dict(heard.spans("her_words")).get(tail[0], tail[0])
    words = (lead[1], end if frame.has_words else lead[1])
    asking = {*range(*lead), *range(*tail)}
    needed = f"needs.{frame.wish}"
    if needed in vocabulary.concepts and asking.isdisjoint(heard.covered(needed)):
        return None
    if asking.isdisjoint(heard.covered(f"except.{frame.wish}")):
        return _Asking(frame.wish, lead, words, tail)
    return None


def _askings(heard: Heard) -> Iterator[_Asking]:
    for vocabulary in heard.spoken:
        for concept in heard.found:
            frame = vocabulary.frames.get(concept)
            if frame and (asking := _lay(heard, frame, vocabulary)):
                yield asking


def _how_sure(heard: Heard, asking: _Asking, now: datetime) -> Wish | None:
    """Weigh a sentence that says a dose was taken against all else that she said."""
    if is_question(heard.text):
        return Wish.DID_I_TAKE
    # One word that we cannot account for may be the one that takes it back.
    known = heard.covered("filler", "dose_aside").union(range(*asking.lead))
    if any(w != BREAK and i not in known for i, w in enumerate(heard.words)):
        return Wish.DOSE_UNSURE if heard.has("doubt") else None
    if is_still_to_come(gather(heard, find_times(heard)), now):
        return Wish.DOSE_UNSURE
    return Wish.DOSE_TAKEN


def _dose(heard: Heard, asking: _Asking, now: datetime) -> Errand | None:
    wish: Wish | None = asking.wish
    if wish is Wish.DOSE_TAKEN:
        wish = _how_sure(heard, asking, now)
    whole = heard.verbatim((0, len(heard.words))) if heard.has("medicine") else ""
    return Errand(wish=wish, words=whole) if wish else None


def _message(heard: Heard, asking: _Asking) -> Errand | None:
    def named(*concepts: str) -> Span | None:
        spans = [
            (start, end)
            for start, end in heard.spans(*concepts)
            for first, last in (asking.lead, asking.tail)
            if first <= start and end <= last
        ]
        return min(spans, key=lambda span: (span[0] - span[1], span), default=None)

    words = heard.verbatim(asking.words, "message")
    person = named("contact", "relation") or named("stranger")
    if not person or (named("them") and not named("contact", "relation")):
        return Errand(wish=Wish.TELL_FAMILY, words=words)
    contacts = heard.people.get(person, ())
    if len(contacts) == 1:
        return Errand(wish=Wish.TELL_FAMILY, words=words, contact=min(contacts))
    # With two daughters, "my daughter" is for the caller to ask about, not to guess.
    stranger = heard.verbatim(person, "name")
    return Errand(wish=Wish.TELL_FAMILY, words=words, stranger=stranger)


def _remoteness(phrase: Phrase, asking: _Asking, scene: set[int]) -> tuple[bool, bool]:
    """Put a time beside "remind me" first, and one that only sets the scene last."""
    start, end = phrase.span
    return start in scene, start < asking.tail[0] and end > asking.lead[1]


def _new_reminder(heard: Heard, asking: _Asking, now: datetime) -> Errand:
    phrases = find_times(heard)
    hers = heard.covered("her_words")
    spare = [s for s in heard.spans("spare.set_reminder") if s[0] not in hers]
    start, end = heard.trimmed(asking.words, [*spare, *(p.span for p in phrases)])
    outside = [p for p in phrases if p.span[1] <= start or p.span[0] >= end]
    chosen = outside or phrases
    if chosen and any(
        chosen[0].span[1] <= at <= start for at, _ in heard.spans("reported")
    ):
        # In "at eight that the bins go on Friday", Friday is part of the news.
        chosen = [p for p in chosen if p.span[1] <= start]
    scene = heard.covered("background")
    used = list(agreeing(sorted(chosen, key=lambda p: _remoteness(p, asking, scene))))
    span = heard.trimmed(asking.words, [*spare, *(p.span for p in used)])
    words = heard.verbatim(span, "message" if heard.has("quoted") else "")
    return Errand(wish=asking.wish, words=words, when=read_time(heard, used, now))


def _old_reminder(heard: Heard, asking: _Asking, now: datetime) -> Errand:
    moved = asking.wish is Wish.CHANGE_REMINDER
    phrases = find_times(heard, loose=moved)
    spare = [*heard.spans("spare.reminder"), *(p.span for p in phrases)]
    words = heard.verbatim(heard.trimmed(asking.words, spare))
    if moved:
        old = heard.covered("old_time")
        phrases = [p for p in phrases if old.isdisjoint(range(*p.pieces[-1].span))][-1:]
    return Errand(wish=asking.wish, words=words, when=read_time(heard, phrases, now))


def _errand(heard: Heard, asking: _Asking, now: datetime) -> Errand | None:
    wish = asking.wish
    if wish in _ABOUT_A_DOSE:
        return _dose(heard, asking, now)
    if wish in _ABOUT_A_REMINDER:
        return _old_reminder(heard, asking, now)
    if wish is Wish.TELL_FAMILY:
        return _message(heard, asking)
    if wish is Wish.SET_REMINDER:
        return _new_reminder(heard, asking, now)
    when = None
    if wish in _TIMED or (
        wish in (Wish.REMEMBER, Wish.CORRECT) and not heard.has("past")
    ):
        when = read_time(heard, find_times(heard, loose=wish in _TIMED), now)
    span = heard.trimmed(asking.words, heard.spans(f"spare.{wish}"))
    words = heard.verbatim(span, "fact")
    if wish is Wish.CORRECT and set(heard.content).isdisjoint(range(*span)):
        # "That's wrong" alone is only a way of saying no.
        return None
    return Errand(wish=wish, words=words, when=when)


def read_errand(heard: Heard, now: datetime) -> Errand | None:
    """Give what she wants, if it is anything to do with the ordinary day."""
    for asking in sorted(_askings(heard), key=lambda asking: asking.rank):
        if errand := _errand(heard, asking, now):
            return errand
    return None
