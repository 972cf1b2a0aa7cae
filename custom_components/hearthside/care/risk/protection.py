"""Switching lights, valves, sirens and the stove to match the worries.

This is the only place that switches anything, so the rule for gas lives here alone.
"""

from ...language.meaning import Topic
from ..effects import Action, Actuate
from ..home import Actuator
from ..moment import Moment
from ..state import Switched
from . import worries
from .table import Cause

NIGHT_BRIGHTNESS = 30
FULL_BRIGHTNESS = 100

ACTIONS = {
    Actuator.PATH_LIGHT: Action.ON,
    Actuator.LIGHTS: Action.ON,
    Actuator.SIREN: Action.ON,
    Actuator.GAS_SAFE_SIREN: Action.ON,
    Actuator.GAS_VALVE: Action.CLOSE,
    Actuator.WATER_VALVE: Action.CLOSE,
    Actuator.STOVE: Action.OFF,
}
SAFE_IN_GAS = frozenset({Actuator.GAS_VALVE, Actuator.GAS_SAFE_SIREN})


def protect(m: Moment, *, afresh: bool = False) -> list[Actuate]:
    """Switch what the worries need, and put back what they no longer need.

    `afresh` repeats earlier commands, which a crash may have kept from going out.
    """
    if m.hands_off:
        return []
    gas = worries.gas_suspected(m)
    switched = m.state.risk.switched
    wanted = _wanted(m)
    commands: list[Actuate | None] = []
    for entity, want in wanted.items():
        have = switched.get(entity)
        if gas and want.target not in SAFE_IN_GAS:
            continue
        if have is None or have.brightness != want.brightness or afresh:
            commands.append(_switch(m, entity, want, have))
    for entity, have in list(switched.items()):
        if entity not in wanted and (not gas or have.target in SAFE_IN_GAS):
            del switched[entity]
            commands.append(_put_back(m, entity, have))
    done = [command for command in commands if command]
    for command in done:
        m.emit(command)
        m.record(
            "risk",
            "switched",
            entity=command.entity,
            action=command.action,
            brightness=command.brightness,
        )
    return done


def _wanted(m: Moment) -> dict[str, Switched]:
    """Return what each entity should be doing. Later targets win a shared entity."""
    targets: dict[Actuator, int | None] = {}
    for worry in worries.armed(m):
        targets |= dict.fromkeys(worry.rule.protect)
        if worry.topic is Topic.GAS:
            targets[Actuator.GAS_VALVE] = None
        if worry.topic is Topic.FIRE or "cut_off" in worry.detail:
            targets[Actuator.STOVE] = None
        if worry.level.pages:
            targets[Actuator.LIGHTS] = FULL_BRIGHTNESS
    if Actuator.PATH_LIGHT in targets:
        targets[Actuator.PATH_LIGHT] = _path_brightness(m)
    return {
        entity: Switched(target, targets[target])
        for target in Actuator
        if target in targets
        for entity in m.home.settings.actuators.get(target, ())
    }


def brightest_path(m: Moment) -> int:
    """Return how bright the path light may be. Glare at night makes falls likelier."""
    return FULL_BRIGHTNESS if m.state.risk.level.pages else NIGHT_BRIGHTNESS


def _path_brightness(m: Moment) -> int:
    asked = (
        int(worry.detail.get("brightness", NIGHT_BRIGHTNESS))
        for worry in worries.of_cause(m, Cause.UP_AT_NIGHT)
    )
    return min(max(asked, default=NIGHT_BRIGHTNESS), brightest_path(m))


def _switch(
    m: Moment, entity: str, want: Switched, have: Switched | None
) -> Actuate | None:
    if want.brightness is not None:
        want.before = have.before if have else m.world.brightness(entity)
        # She already has more light than we would give her.
        if have is None and (want.before or 0) >= want.brightness:
            return None
    m.state.risk.switched[entity] = want
    return Actuate(want.target, entity, ACTIONS[want.target], want.brightness)


def _put_back(m: Moment, entity: str, have: Switched) -> Actuate | None:
    """Restore a light or stop a siren. A valve or a stove is left for a person."""
    if ACTIONS[have.target] is not Action.ON:
        return None
    if not have.before:
        return Actuate(have.target, entity, Action.OFF)
    if m.world.brightness(entity) == 0:
        return None
    return Actuate(have.target, entity, Action.ON, have.before)
