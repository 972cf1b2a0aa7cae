"""Triggers. They listen to a signal, so they outlive a reload of the home."""

from typing import ClassVar, override

from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.trigger import (
    Trigger,
    TriggerActionRunner,
    TriggerConfig,
    TriggerNotTriggeredReporter,
)
from homeassistant.helpers.typing import ConfigType

from . import filters
from .const import DOMAIN
from .happenings import SIGNAL_HAPPENING, Facts


class HappeningTrigger(Trigger):
    """Fires on the happening that has its name."""

    optional: ClassVar[tuple[str, ...]] = ()

    @classmethod
    @override
    async def async_validate_config(
        cls, hass: HomeAssistant, config: ConfigType
    ) -> ConfigType:
        return filters.validate(hass, config, cls.optional)

    def __init__(self, hass: HomeAssistant, config: TriggerConfig) -> None:
        """Keep the name and the options."""
        super().__init__(hass, config)
        self._name = config.key.removeprefix(f"{DOMAIN}.")
        self._options = config.options or {}

    @override
    async def async_attach_runner(
        self,
        run_action: TriggerActionRunner,
        did_not_trigger: TriggerNotTriggeredReporter | None = None,
    ) -> CALLBACK_TYPE:
        @callback
        def on_happening(facts: Facts) -> None:
            if filters.matches(self._options, facts):
                run_action(facts, f"Hearthside: {self._name.replace('_', ' ')}")

        signal = SIGNAL_HAPPENING.format(self._name)
        return async_dispatcher_connect(self._hass, signal, on_happening)


def _narrowed_by(*options: str) -> type[HappeningTrigger]:
    class NarrowedTrigger(HappeningTrigger):
        optional = options

    return NarrowedTrigger


TRIGGERS = {
    "routine_started": _narrowed_by("routine", "resident"),
    "step_changed": _narrowed_by("routine", "resident"),
    "routine_escalated": _narrowed_by("routine", "resident"),
    "routine_ended": _narrowed_by("routine", "resident", "outcome"),
    "dose_changed": _narrowed_by("resident", "status"),
    "reminder_due": _narrowed_by("resident"),
    "risk_changed": _narrowed_by("at_least"),
    "cause_began": _narrowed_by("cause"),
    "mode_changed": _narrowed_by("mode"),
    "incident_opened": _narrowed_by("at_least"),
    "incident_worsened": _narrowed_by("at_least"),
    "incident_accepted": _narrowed_by("at_least"),
    "incident_reopened": _narrowed_by("at_least"),
    "incident_closed": _narrowed_by("at_least"),
}


async def async_get_triggers(_hass: HomeAssistant) -> dict[str, type[Trigger]]:
    """Return the triggers."""
    return dict(TRIGGERS)
