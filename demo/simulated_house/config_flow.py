"""Add the simulated house, which asks nothing."""

from typing import Any, override

from homeassistant.config_entries import ConfigFlow, ConfigFlowResult

from .parts import DOMAIN


class HouseFlow(ConfigFlow, domain=DOMAIN):
    """Creates the entry at once."""

    @override
    async def async_step_user(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        return self.async_create_entry(title="Simulated house", data={})
