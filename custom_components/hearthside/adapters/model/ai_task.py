"""Reaching a model through one of Home Assistant's AI task entities."""

from typing import Any

from homeassistant.components import ai_task
from homeassistant.core import HomeAssistant
from homeassistant.helpers import selector
import probatio

from .prompts import Prompt


async def generate(hass: HomeAssistant, entity_id: str, prompt: Prompt[Any]) -> object:
    """Call it directly, since the recorder would keep the data of an action call."""
    structure = {
        probatio.Required(name, description=field["description"]): selector.selector(
            field["selector"]
        )
        for name, field in prompt.structure.items()
    }
    result = await ai_task.async_generate_data(
        hass,
        task_name=f"Hearthside {prompt.name}",
        entity_id=entity_id,
        instructions=prompt.instructions,
        structure=probatio.Schema(structure),
    )
    return result.data
