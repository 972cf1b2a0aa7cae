"""Letting a carer hear a step as she would."""

from ...language.phrasebook import Line
from ..callers import RefusedError
from ..day.attention import is_free
from ..home import Pacing, Routine, Step
from ..moment import Moment
from ..talk.speech import say
from ..whereabouts import Presence, surfaces_near


def hear_step(m: Moment, routine: Routine, step: Step) -> str:
    """Say one step in its own language and voice, and return its words."""
    resident = m.home.resident(routine.resident)
    pacing = Pacing.resolve(m.home.settings, routine, step)
    surfaces = surfaces_near(m, resident.id, pacing.surfaces, up_to=Presence.EMPTY)
    if not surfaces:
        raise RefusedError("nowhere_to_speak")
    # Her "done" would count for the session, even one that is set aside.
    if resident.id in m.state.sessions or not is_free(m, resident.id):
        raise RefusedError("not_free")
    words = m.world.render(step.prompt, resident)
    say(
        m,
        resident.id,
        Line("routine.practice"),
        words,
        topic="practice",
        surfaces=surfaces,
        language=pacing.language,
        voice=pacing.voice,
    )
    m.talk(resident.id).may_repeat = False
    return words
