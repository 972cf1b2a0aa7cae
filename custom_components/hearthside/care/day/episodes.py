"""What one session of a routine leaves for the next."""

from dataclasses import asdict
from datetime import timedelta

from ...language.phrasebook import Line
from ..effects import SessionEnded
from ..moment import Moment
from .diary import Episode


def on_session_ended(m: Moment, ended: SessionEnded) -> None:
    """Write one episode, however the session ended."""
    session, diary = ended.session, m.diary(ended.session.resident)
    attempts = [*session.attempts, session.progress.attempt][: session.step + 1]
    episode = diary.episodes[session.routine] = Episode(
        outcome=ended.outcome,
        minutes=round((m.now - session.started) / timedelta(minutes=1)),
        hardest_step=attempts.index(max(attempts)) + 1,
        most_attempts=max(attempts),
        escalated=session.was_escalated,
    )
    diary.since_summary.routines[session.routine] = ended.outcome
    detail = {"routine": session.routine, **asdict(episode)}
    m.record("episode", "written", session.id, session.resident, **detail)


def last_time(m: Moment, resident: str, routine: str) -> str | None:
    """Return one line on how a routine went last time, for a carer or a model."""
    if (episode := m.diary(resident).episodes.get(routine)) is None:
        return None
    ending = "completed" if episode.outcome == "completed" else "unfinished"
    lines = (
        Line(f"last_time.{ending}", minutes=episode.minutes),
        Line(
            "last_time.hardest", step=episode.hardest_step, tries=episode.most_attempts
        )
        if episode.most_attempts > 1
        else "",
        Line("last_time.escalated") if episode.escalated else "",
    )
    return m.tongue.phrasebook.render(lines, m.home.resident(resident).language)
