"""One thing that she said, as the everyday conversation sees it."""

from dataclasses import dataclass

from ...language.daily.errand import Errand
from ...language.meaning import Meaning
from ...language.phrasebook import Line
from ...language.understanding import plain
from ..moment import Moment
from ..talk.speech import say
from .diary import Awaiting, Dose, Expecting


@dataclass(frozen=True, kw_only=True, slots=True)
class Turn:
    """Her words, every reading of them, and what they may be answering."""

    resident: str
    is_sure: bool
    """We know who is speaking. It is only in doubt with several residents."""
    text: str
    language: str
    meaning: Meaning
    errand: Errand | None
    expecting: Expecting | None
    is_hearsay: bool = False
    """An outside host reported it, so it must not take the place of a memory."""
    maybe_had: tuple[Dose, ...] = ()
    """The doses that her words hint at her having taken."""

    def ask_who(self, m: Moment) -> None:
        """Ask who is speaking, and keep these words until we know."""
        names = [resident.name for resident in m.home.residents.values()]
        expect = Expecting(
            awaiting=Awaiting.WHO_SPEAKS, words=self.text, before=self.expecting
        )
        say(m, self.resident, Line("who_speaks", names=names), expect=expect)


def mentions(text: str, name: str) -> bool:
    """Return whether a name is among her words. Tamil joins an ending on to it."""
    edge = " " if name.isascii() else ""
    return f"{edge}{plain(name)}{edge}" in f" {plain(text)} "
