"""Where words that are not the core's own may take the place of its reply."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ...language.meaning import Reply, Triage
from ...language.phrasebook import Line
from ...language.understanding.text import is_question, plain
from ..callers import Ruling, Verdict
from ..effects import Effect, PassOn, Record, Speak
from ..events import Heard
from ..moment import Moment
from ..routines.run import Run
from . import hearing
from .echo import is_echo
from .speech import remember_said

CHAT = "chat"
"""The topic of speech that is about nothing in particular."""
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
        return joined_reply(self.effects)


def joined_reply(effects: list[Effect]) -> Speak | None:
    """Return the replies among some effects, as one speech."""
    replies = [one for one in effects if isinstance(one, Speak) and one.reply]
    text = " ".join(one.text for one in replies if one.text)
    return replace(replies[-1], text=text) if replies else None


class _Draft:
    """What the core says from now on, which can still be taken off the record."""

    def __init__(self, m: Moment) -> None:
        self._m, self.first = m, len(m.effects)
        self._talks = {r: (t.said, t.may_repeat) for r, t in m.state.talks.items()}

    def withdraw(self, resident: str) -> None:
        m, talk = self._m, self._m.talk(resident)
        talk.said, talk.may_repeat = self._talks.get(resident, ([], False))
        talk.expecting = None
        m.effects[self.first :] = [
            effect
            for effect in m.effects[self.first :]
            if not isinstance(effect, Record)
            or (effect.what, effect.resident) != ("companion", resident)
        ]


def hear(m: Moment, heard: Heard, rephrased: Callable[[Run], str | None]) -> Turn:
    """Hear a turn, keeping off the record any reply that she may never be given."""
    draft = _Draft(m)
    hearing.on_heard(m, heard)
    # The core takes up no turn that it only overheard and found harmless.
    ignored = m.turn is None
    heard = m.turn or replace(heard, text=heard.text[: hearing.LONGEST])
    resident = m.home.resident(heard.resident).id
    new = m.effects[draft.first :]
    records = {one.what for one in new if isinstance(one, Record)}
    echo = is_echo(m, resident, heard.text) if ignored else "echo" in records
    language = language_of(m, resident)
    turn = Turn(
        heard=heard,
        resident=resident,
        language=language,
        plain=echo or _is_bare(m, heard.text, language),
        effects=m.effects,
    )
    run = Run.of(m, resident)
    if turn.passed_on:
        draft.withdraw(resident)
    elif run and _needs_new_words(run, records) and (other_words := rephrased(run)):
        draft.withdraw(resident)
        _reword(m, draft.first, simplest_wording(run), other_words)
    return turn


def propose(
    m: Moment, turn: Turn, operation: Callable[[Moment], Ruling]
) -> tuple[Verdict, Speak | None]:
    """Run a model's proposal as part of her turn, and return the core's reply to it."""
    draft = _Draft(m)
    m.turn = turn.heard
    verdict = operation(m).verdict
    draft.withdraw(turn.resident)
    return verdict, joined_reply(m.effects[draft.first :])


def said(m: Moment, speech: Speak) -> None:
    """Put on record what she was really told."""
    if speech.text:
        remember_said(m, speech.resident, speech.text)
        talk = m.talk(speech.resident)
        talk.may_repeat, talk.expecting = speech.topic == CHAT, speech.expect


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


def simplest_wording(run: Run) -> str:
    """Return the last wording that the carer wrote for the step."""
    return run.wording(len(run.step.simpler) + 1)


def _needs_new_words(run: Run, records: set[str]) -> bool:
    """Return whether she wants the step again, and has had all the carer's wordings."""
    if run.step.safety_critical or not run.is_guiding:
        return False
    attempt, written = run.session.progress.attempt, len(run.step.simpler) + 1
    if "said_stuck" in records:
        return attempt > written
    return "repeated" in records and attempt >= written


def _reword(m: Moment, first: int, old: str, new: str) -> None:
    for index, effect in list(enumerate(m.effects))[first:]:
        if isinstance(effect, Speak) and effect.text:
            m.effects[index] = speech = replace(
                effect, text=effect.text.replace(old, new)
            )
            said(m, speech)


def ending(m: Moment, turn: Turn) -> str | None:
    """Return what must follow a model's words, or None if it has no part in this turn.

    In a routine the step is said last, so that her "yes" answers us and not the model.
    """
    incident = m.state.family.incident
    urgent = m.state.risk.level.pages or (incident and incident.is_pressing)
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
