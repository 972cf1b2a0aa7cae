"""How she speaks of medicines: whether at all, which one, and how surely."""

from collections.abc import Iterator
from itertools import groupby

from .heard import Heard


def mentions_medicine(heard: Heard) -> bool:
    """Tell whether a medicine may be meant. It errs towards yes."""
    return heard.has("medicine", "dosing")


def particulars(heard: Heard) -> Iterator[str]:
    """Give the words that tell one medicine from another."""
    named = sorted(heard.covered("medicine") - heard.covered("any_medicine"))
    for _, run in groupby(enumerate(named), lambda pair: pair[1] - pair[0]):
        places = [place for _, place in run]
        yield heard.verbatim((places[0], places[-1] + 1))


def is_unsure(heard: Heard) -> bool:
    """Tell whether she does not know, or cannot remember."""
    return heard.has("unknowing", "guessing") and not heard.has("putting_off")


def says_only_done(heard: Heard) -> bool:
    """Tell whether every word is part of saying that it is done, or taken."""
    spare = heard.covered("filler", "dose_aside", "any_medicine", "done_it")
    return spare.issuperset(heard.content)


def says_took_them(heard: Heard) -> bool:
    """Tell whether she speaks of having swallowed something that she does not name."""
    return heard.has("took_them")


def says_to_take(heard: Heard) -> bool:
    """Tell whether a reminder's words would have her take something."""
    only_a_name = heard.covered("medicine").issuperset(heard.content)
    return heard.has("to_take") or only_a_name
