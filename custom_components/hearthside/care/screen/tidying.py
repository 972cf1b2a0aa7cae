"""Words that were kept only to be shown are not kept once they no longer are."""

from ..moment import Moment
from .memory import NOTE_STAYS_FOR


def forget_what_was_shown(m: Moment) -> None:
    """Drop the last note and the last reply, after a day."""
    for diary in m.state.diaries.values():
        screen = diary.on_screen
        if diary.last_note and m.now - diary.last_note[1] > NOTE_STAYS_FOR:
            diary.last_note = None
        if screen.reply and m.now - screen.reply.at > NOTE_STAYS_FOR:
            screen.reply = None
