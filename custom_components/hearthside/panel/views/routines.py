"""The home's routines, as she would hear them."""

from ...care.day import episodes
from ...language import ready_made
from .. import labels
from ..viewer import Data, Viewer
from .wanted import Wanted


async def read(viewer: Viewer, _wanted: Wanted) -> Data:
    """Return every routine, and those that a new one can start from."""
    names = await labels.under(viewer.hass, "selector.ready_made.options.")
    m = viewer.look()
    return {
        "ready_made": {key: names[key] for key in ready_made.KEYS},
        "routines": [
            {
                "id": routine.id,
                "name": routine.name,
                "resident": her.id,
                "enabled": routine.enabled,
                "steps": [
                    {
                        "words": m.world.render(step.prompt, her),
                        "has_camera": step.camera_check is not None,
                    }
                    for step in routine.steps
                ],
                "last_time": episodes.last_time(m, her.id, routine.id),
            }
            for routine in m.home.routines.values()
            for her in (m.home.resident(routine.resident),)
        ],
    }
