"""The one repair that can be carried out on the spot: a drill that is due."""

from typing import Any

from homeassistant.components.repairs import RepairsFlow, RepairsFlowResult
from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import ServiceValidationError
import probatio

from .services import async_perform_for


class DrillFlow(RepairsFlow):
    """Asks before it sets off everyone's phone."""

    async def async_step_init(self, _input: object = None) -> RepairsFlowResult:
        """Show the question."""
        return await self.async_step_confirm()

    async def async_step_confirm(
        self, user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        """Start the drill. Only an admin can get here."""
        if user_input is None:
            return self.async_show_form(
                step_id="confirm", data_schema=probatio.Schema({})
            )
        try:
            await async_perform_for(self.hass, Context(), "start_drill", {})
        except ServiceValidationError as refusal:
            return self.async_abort(
                reason="refused", description_placeholders={"why": str(refusal)}
            )
        return self.async_create_entry(data={})


async def async_create_fix_flow(
    _hass: HomeAssistant, _issue_id: str, _data: object
) -> RepairsFlow:
    """Return the flow of the only fixable repair."""
    return DrillFlow()
