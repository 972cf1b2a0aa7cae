"""When a numeric sensor counts as on, for users who do not choose."""

from ..home import Limit, Role

_DEFAULTS = {
    # Household alarms sound from 50 ppm of CO, and from a tenth of the lower
    # explosive limit of gas, which for methane is about 5,000 ppm.
    (Role.CO, "ppm"): (50, 30),
    (Role.CO, "ppb"): (50_000, 30_000),
    (Role.CO, "mg/m³"): (57, 34),
    (Role.GAS, "%lel"): (10, 5),
    (Role.GAS, "ppm"): (1000, 500),
    # Above what a clock or a standby light draws, and below a simmering ring.
    **{
        (role, unit): (on_above / watts, off_below / watts)
        for role, on_above, off_below in ((Role.STOVE, 100, 30), (Role.OTHER, 30, 10))
        for unit, watts in (("w", 1), ("kw", 1000))
    },
}


def default_limit(role: Role, unit: str | None) -> Limit | None:
    """Return the limit for a role and unit, or None where none is safe to assume."""
    values = _DEFAULTS.get((role, (unit or "").replace(" ", "").lower()))
    return None if values is None else Limit(on_above=values[0], off_below=values[1])


def is_on(value: float, limit: Limit, *, was_on: bool) -> bool:
    """Read a number against a limit."""
    return value >= limit.on_above or (was_on and value > limit.off_below)
