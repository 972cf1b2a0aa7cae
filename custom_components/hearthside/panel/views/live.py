"""One session of a routine, turn by turn."""

from ..viewer import Data, Viewer
from .wanted import Wanted

MOST_LINES = 300


async def read(viewer: Viewer, wanted: Wanted) -> Data:
    """Return the session that is asked for, or else her current or latest one."""
    m, her = viewer.look(), wanted.resident.id
    running = m.state.sessions.get(her)
    session = wanted.item or (running.id if running else None)
    if session is None:
        latest = await viewer.events("session", limit=MOST_LINES)
        hers = [event["subject"] for event in latest if event["resident"] == her]
        session = hers[-1] if hers else None
    events = await viewer.events(None, session, limit=MOST_LINES) if session else []
    lines = [event for event in events if event["kind"] in {"talk", "session"}]
    routine = m.home.routines.get(
        next((line["routine"] for line in lines if "routine" in line), "")
    )
    return {
        "session": session,
        "name": routine and routine.name,
        "resident": m.home.resident(lines[0]["resident"] if lines else her).name,
        "lines": lines,
    }
