"""The resident's operations, as tools for any of Home Assistant's model agents."""

from dataclasses import dataclass
from typing import override

from homeassistant.core import CALLBACK_TYPE, HomeAssistant
from homeassistant.helpers import llm

from .adapters.ears import surface_of
from .adapters.model.prompts import RULES
from .adapters.model.proposals import model_caller, open_to, parameters
from .care.callers import Caller, RefusedError
from .const import DOMAIN
from .coordinator import HearthsideCoordinator
from .operations.operation import Operation
from .services import async_perform

_PROMPT = f"""\
These tools are proposals to Hearthside, which decides and returns its verdict. Only \
the verdicts "execute", "clamp" and "escalate" mean that something happened.
{RULES.partition("\n")[2]}"""


def async_register(coordinator: HearthsideCoordinator) -> CALLBACK_TYPE:
    """Offer the tools, and return a function that withdraws them."""
    hass = coordinator.hass
    api = CareAPI(hass=hass, id=DOMAIN, name="Hearthside", coordinator=coordinator)
    return llm.async_register_api(hass, api)


@dataclass(slots=True, kw_only=True)
class CareAPI(llm.API):
    """Acts for the resident whose surface the request came from, or else the first."""

    coordinator: HearthsideCoordinator

    @override
    async def async_get_api_instance(
        self, llm_context: llm.LLMContext
    ) -> llm.APIInstance:
        home = self.coordinator.care.home
        surface = surface_of(self.coordinator, None, llm_context.device_id)
        resident = home.resident(home.surfaces[surface].resident if surface else None)
        caller = model_caller(resident.id)
        tools: list[llm.Tool] = [
            OperationTool(self.coordinator, caller, one) for one in open_to(caller)
        ]
        return llm.APIInstance(self, _PROMPT, llm_context, tools)


class OperationTool(llm.Tool):
    """One operation."""

    integration = DOMAIN

    def __init__(
        self, coordinator: HearthsideCoordinator, caller: Caller, operation: Operation
    ) -> None:
        """Describe the operation in Home Assistant's terms."""
        self._coordinator, self._caller = coordinator, caller
        self.name = operation.name
        self.title = operation.name.replace("_", " ").capitalize()
        self.description = operation.description
        self.parameters = parameters(operation)
        self.annotations = llm.ToolAnnotations(
            read_only=operation.read_only,
            destructive=False,
            idempotent=operation.read_only,
            # Whatever is not a read can end in a message to the family.
            open_world=not operation.read_only,
        )

    @override
    async def async_call(
        self,
        hass: HomeAssistant,
        tool_input: llm.ToolInput,
        llm_context: llm.LLMContext,
    ) -> llm.ToolResult:
        arguments = tool_input.tool_args
        try:
            # Home Assistant may not have checked them. The operation checks the rest.
            for name in arguments:
                if name not in self.parameters.schema:
                    raise RefusedError("unknown_field", field=name[:64])  # noqa: TRY301
            result = await async_perform(
                self._coordinator, self._caller, self.name, arguments
            )
        except RefusedError as refusal:
            refused = {"verdict": "refused", "reason": refusal.reason}
            return llm.ToolResult({**refusal.details, **refused}, error=True)
        return llm.ToolResult(result)
