"""What Hearthside cannot see or do just now."""

from ...care.health.fault import BLINDING, Failing, Fault
from ...care.home import Role, Sensor
from ...care.moment import Moment
from .. import labels
from ..viewer import Viewer

_COSTS_NO_COVER = frozenset(
    {
        Failing.BATTERY,
        Failing.RENAMED,
        Failing.DOWNTIME,
        Failing.DRILL_DUE,
        Failing.DRILL_MISSED,
        Failing.MODEL,
    }
)
"""Listed, so that a new kind of fault counts as lost cover."""


async def read(viewer: Viewer, *, was_seen: bool) -> tuple[list[str], list[str]]:
    """Return the cover that is lost, and the faults that cost none yet."""
    titles = await labels.under(viewer.hass, "issues.")
    m = viewer.look()

    def title(fault: Fault) -> str:
        return labels.fill(titles[f"{fault.failing}.title"], fault.details)

    faults = m.state.faults.values()
    lost = [
        *map(title, losses(m)),
        *(
            labels.fill(titles[f"{Failing.UNAVAILABLE}.title"], {"name": sensor.name})
            for sensor in down(m)
        ),
        *(titles[f"{one}.title"] for one in viewer.coordinator.journal.troubles),
    ]
    if not (m.home.sensors_for(Role.MOTION) or m.home.sensors_for(Role.PRESENCE)):
        lost.append("No motion or presence sensor is set up, so movement is not seen")
    elif not was_seen:
        lost.append("Nobody has been seen yet")
    if not m.home.surfaces:
        lost.append("No speaker is set up, so nobody can be asked how they are")
    return lost, [title(fault) for fault in faults if fault.failing in _COSTS_NO_COVER]


def losses(m: Moment) -> list[Fault]:
    """Return the faults that cost cover."""
    return [
        one for one in m.state.faults.values() if one.failing not in _COSTS_NO_COVER
    ]


def down(m: Moment) -> list[Sensor]:
    """Return the sensors that are down, though too briefly to be a fault yet."""
    reported = {
        one.subject for one in m.state.faults.values() if one.failing in BLINDING
    }
    return [
        sensor
        for sensor in m.home.sensors.values()
        if sensor.id not in reported
        if (last := m.state.readings.get(sensor.id)) is None or not last.available
    ]
