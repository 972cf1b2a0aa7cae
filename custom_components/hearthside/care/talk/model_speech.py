"""Where words that are not the core's own may take the place of its reply."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ...language.meaning import Reply, Triage
from ...language.phrasebook import Line
from ...language.understanding.text import is_question, plain
from ..effects import Effect, PassOn, Record, Speak
from ..events import Heard
from ..moment import Moment
from ..routines.run import Run
from . import hearing
from .speech import remember_said

LONGEST_BARE_REPLY = 4
"""Words, or Chinese characters."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Turn:
    """Something that she said, and what the core made of it."""

    heard: Heard
    resident: str
    language: str
    plain: bool
    """A bare reply such as "done", or our own echo. No model is asked about it."""
    effects: list[Effect]

    @property
    def passed_on(self) -> bool:
        """Whether another may answer. If so, the reply is not yet on record."""
        return any(isinstance(effect, PassOn) for effect in self.effects)

    @property
    def reply(self) -> Speak | None:
        """Everything that the core says in answer, as one speech."""
        replies = [one for one in self.effects if isinstance(one, Speak) and one.reply]
        text = " ".join(one.text for one in replies if one.text)
        return replace(replies[-1], text=text) if replies else None


def hear(m: Moment, heard: Heard, rephrased: Callable[[Run], str | None]) -> Turn:
    """Hear a turn, keeping off the record any reply that she may never be given."""
    first = len(m.effects)
    before = {resident: list(talk.said) for resident, talk in m.state.talks.items()}
    hearing.on_heard(m, heard)
    heard = m.turn or heard
    resident = m.home.resident(heard.resident).id
    records = {(e.kind, e.what) for e in m.effects[first:] if isinstance(e, Record)}
    run = Run.of(m, resident)
    language = language_of(m, resident)
    turn = Turn(
        heard=heard,
        resident=resident,
        language=language,
        plain=("talk", "echo") in records or _is_bare(m, heard.text, language),
        effects=m.effects,
    )
    other_words = rephrased(run) if run and _needs_new_words(run, records) else None
    if turn.passed_on or other_words:
        m.talk(resident).said = before.get(resident, [])
        m.effects[first:] = [e for e in m.effects[first:] if not _is_our_line(e)]
    if run and other_words:
        _reword(m, first, simplest_wording(run), other_words)
    return turn


def language_of(m: Moment, resident: str) -> str:
    """Return the language in which she is being spoken to."""
    run = Run.of(m, resident)
    return (run and run.pacing.language) or m.home.resident(resident).language


def _is_bare(m: Moment, text: str, language: str) -> bool:
    if len(plain(text).split()) > LONGEST_BARE_REPLY:
        return False
    meaning = m.tongue.understanding.read(text, language)
    calm = meaning.triage is Triage.NONE and not meaning.troubled
    return not text or (calm and meaning.reply is not Reply.OTHER)


def _is_our_line(effect: Effect) -> bool:
    return isinstance(effect, Record) and (effect.kind, effect.what) == (
        "talk",
        "companion",
    )


def simplest_wording(run: Run) -> str:
    """Return the last wording that the carer wrote for the step."""
    return run.wording(len(run.step.simpler) + 1)


def _needs_new_words(run: Run, records: set[tuple[str, str]]) -> bool:
    """Return whether she wants the step again, and has had all the carer's wordings."""
    if run.step.safety_critical or not run.is_guiding:
        return False
    attempt, written = run.session.progress.attempt, len(run.step.simpler) + 1
    if ("session", "said_stuck") in records:
        return attempt > written
    return ("session", "repeated") in records and attempt >= written


def _reword(m: Moment, first: int, old: str, new: str) -> None:
    for index, effect in list(enumerate(m.effects))[first:]:
        if isinstance(effect, Speak) and effect.text:
            text = effect.text.replace(old, new)
            m.effects[index] = replace(effect, text=text)
            remember_said(m, effect.resident, text)


def ending(m: Moment, turn: Turn) -> str | None:
    """Return what must follow a model's words, or None if it has no part in this turn.

    In a routine the step is said last, so that her "yes" answers us and not the model.
    """
    incident = m.state.family.incident
    urgent = m.state.risk.level.pages or (incident and incident.level.pages)
    if urgent or turn.reply is None or m.talk(turn.resident).question:
        return None
    if (run := Run.of(m, turn.resident)) is None:
        return ""
    apology = m.tongue.phrasebook.render(Line("routine.unclear"), turn.language)
    if not run.is_guiding or not turn.reply.text.startswith(apology):
        return None
    return turn.reply.text.removeprefix(apology).strip()


def is_fit_to_say(m: Moment, turn: Turn, text: str) -> bool:
    """Return whether screened words are also safe at this moment."""
    run = Run.of(m, turn.resident)
    if run and (run.step.safety_critical or is_question(text)):
        return False
    # A microphone may pick these words up, and take them for hers.
    triage = m.tongue.understanding.read(text, turn.language).triage
    return triage not in {Triage.EMERGENCY, Triage.SELF_HARM}
