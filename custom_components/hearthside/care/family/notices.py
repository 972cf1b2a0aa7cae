"""Ordinary news for the family. What cannot go now is held and sent together."""

from datetime import timedelta

from ...language.phrasebook import Line, Lines
from ..home import Contact
from ..moment import Moment
from ..timers import Timer
from . import outbox
from .messages import LONGEST_PUSH, Message, News

HOUR = timedelta(hours=1)
MOST_AN_HOUR = 4
MOST_PRESSING_AN_HOUR = 12
"""Even at this rate all day, a phone keeps most of its 500 daily pushes for pages."""
LOOK_AGAIN = timedelta(minutes=15)


def close_family(m: Moment) -> list[Contact]:
    """Return who hears everyday news. Somebody always does."""
    ladder = m.home.ladder
    return [one for one in ladder if one.everyday_news] or list(ladder[:1])


def tell_family(  # noqa: PLR0913
    m: Moment,
    tag: str,
    line: Line | Lines,
    *,
    can_wait: bool = True,
    bundle: bool = False,
    private: bool = False,
    except_for: str | None = None,
) -> None:
    """Send a notice. With `bundle`, it goes with others later on.

    One that cannot wait goes to every contact, unless it is private.
    """
    for contact in close_family(m) if can_wait or private else m.home.ladder:
        if contact.id == except_for:
            continue
        news = _news(m, contact)
        text = m.tongue.phrasebook.render(line, contact.language)
        if news.latest.get(tag) == text:
            news.held.pop(tag, None)
        elif bundle or _must_hold(m, contact, can_wait=can_wait):
            news.held[tag] = text
            news.pressing |= not can_wait
            if m.state.timers.get(Timer.HELD_NEWS, contact.id) is None:
                m.after(HOUR if bundle else LOOK_AGAIN, Timer.HELD_NEWS, contact.id)
        else:
            _send(m, contact, tag, {tag: text})


def send_held(m: Moment, contact_id: str) -> None:
    """Send what was held as one notice, once the contact may be told."""
    if (contact := m.home.contacts.get(contact_id)) is None:
        m.state.family.news.pop(contact_id, None)
        return
    news = _news(m, contact)
    held = news.held
    if held and not _must_hold(m, contact, can_wait=not news.pressing):
        bundle: dict[str, str] = {}
        room = LONGEST_PUSH
        for tag, text in held.items():
            room -= len(text.encode()) + 1
            if bundle and room < 0:
                break
            bundle[tag] = text
        _send(m, contact, f"news-{m.new_id()}", bundle)
    if held:
        m.after(LOOK_AGAIN, Timer.HELD_NEWS, contact_id)
    else:
        news.pressing = False


def _news(m: Moment, contact: Contact) -> News:
    news = m.state.family.news.setdefault(contact.id, News())
    news.sent = [at for at in news.sent if m.now - at < HOUR]
    if not news.sent:
        news.latest.clear()
    return news


def _must_hold(m: Moment, contact: Contact, *, can_wait: bool) -> bool:
    sent = len(m.state.family.news[contact.id].sent)
    if not can_wait:
        return sent >= MOST_PRESSING_AN_HOUR
    quiet = m.home.between(m.now, contact.quiet_from, contact.quiet_until)
    return quiet or sent >= MOST_AN_HOUR


def _send(m: Moment, contact: Contact, tag: str, texts: dict[str, str]) -> None:
    news = m.state.family.news[contact.id]
    news.sent.append(m.now)
    news.latest |= texts
    for sent in texts:
        news.held.pop(sent, None)
    title = m.tongue.phrasebook.render(Line("title.notice"), contact.language)
    text = "\n".join(texts.values())
    m.record("message", "notice", contact=contact.id, text=text)
    outbox.send(m, contact, Message(tag=tag, title=title, text=text))
