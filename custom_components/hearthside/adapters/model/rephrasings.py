"""Steps in other words, made ahead so that she never waits for them."""

import re

from ...care.moment import Moment
from ...care.routines.run import Run
from ...care.talk.model_speech import language_of, simplest_wording
from ...language.screening import Screen
from ...language.understanding.text import is_question
from . import prompts
from .link import Host, Link

SECONDS = 20
MOST_KEPT = 200
_NUMBER = re.compile(r"\d+")


class Rephrasings:
    """One rephrasing for each wording, kept in memory."""

    def __init__(self, host: Host, link: Link, screen: Screen) -> None:
        """Start with none."""
        self._host, self._link, self._screen = host, link, screen
        self._ready: dict[tuple[str, str], str | None] = {}

    def of(self, run: Run) -> str | None:
        """Return the current step in other words, if they are ready."""
        return self._ready.get(_key(run)) if self._host.model else None

    def prepare(self) -> None:
        """Ask for the steps that are now being guided."""
        for key in self._host.ask(_wanted) if self._host.model else ():
            # A step about medicine is left alone, even if nobody marked it critical.
            if key not in self._ready and self._screen.objection(*key) != "medical":
                if len(self._ready) >= MOST_KEPT:
                    del self._ready[next(iter(self._ready))]
                self._ready[key] = None
                self._host.spawn(self._fetch(*key), "rephrasing")

    async def _fetch(self, step: str, language: str) -> None:
        text = await self._link.call(prompts.rephrasing(step, language), SECONDS)
        if text is None:
            self._ready.pop((step, language), None)
        elif (
            not self._screen.objection(text, language)
            and not is_question(text)
            and set(_NUMBER.findall(text)) == set(_NUMBER.findall(step))
        ):
            self._ready[step, language] = text


def _key(run: Run) -> tuple[str, str]:
    return simplest_wording(run), language_of(run.m, run.session.resident)


def _wanted(m: Moment) -> list[tuple[str, str]]:
    runs = Run.all(m)
    return [
        _key(run) for run in runs if run.is_guiding and not run.step.safety_critical
    ]
