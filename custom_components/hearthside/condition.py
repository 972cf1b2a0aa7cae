"""Conditions. They look the home up each time, so they outlive its reloads."""

from collections.abc import Callable, Iterable
from typing import ClassVar, Unpack, override

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import ConditionErrorMessage
from homeassistant.helpers.condition import (
    Condition,
    ConditionCheckParams,
    ConditionConfig,
)
from homeassistant.helpers.typing import ConfigType

from . import filters
from .care.state import State
from .causes import present_causes
from .const import DOMAIN
from .happenings import Facts
from .services import loaded_coordinator

type Look = Callable[[State], Iterable[Facts]]


class StateCondition(Condition):
    """Holds when anything that it finds in the state passes its options."""

    optional: ClassVar[tuple[str, ...]] = ()
    required: ClassVar[tuple[str, ...]] = ()
    look: ClassVar[staticmethod[[State], Iterable[Facts]]]

    @classmethod
    @override
    async def async_validate_config(
        cls, hass: HomeAssistant, config: ConfigType
    ) -> ConfigType:
        return filters.validate(hass, config, cls.optional, cls.required)

    def __init__(self, hass: HomeAssistant, config: ConditionConfig) -> None:
        """Keep the options."""
        super().__init__(hass, config)
        self._options = config.options or {}

    @override
    def _async_check(self, **_kwargs: Unpack[ConditionCheckParams]) -> bool:
        # Not False, or "the risk is not high" would hold while nobody is watching.
        if (coordinator := loaded_coordinator(self._hass)) is None:
            raise ConditionErrorMessage(DOMAIN, "Hearthside is not running")
        found = self.look(coordinator.care.state)
        return any(filters.matches(self._options, facts) for facts in found)


def _condition(
    finds: Look, *, may: tuple[str, ...] = (), must: tuple[str, ...] = ()
) -> type[StateCondition]:
    class NarrowedCondition(StateCondition):
        optional, required, look = may, must, staticmethod(finds)

    return NarrowedCondition


CONDITIONS = {
    "routine_running": _condition(
        lambda state: (
            {"routine": session.routine, "resident": session.resident}
            for session in state.sessions.values()
        ),
        may=("routine", "resident"),
    ),
    "risk_at_least": _condition(
        lambda state: [{"level": state.risk.level}], must=("at_least",)
    ),
    "cause_present": _condition(
        lambda state: ({"cause": cause} for cause in present_causes(state)),
        must=("cause",),
    ),
    "mode_is": _condition(lambda state: [{"mode": state.risk.mode}], must=("mode",)),
}


async def async_get_conditions(_hass: HomeAssistant) -> dict[str, type[Condition]]:
    """Return the conditions."""
    return dict(CONDITIONS)
