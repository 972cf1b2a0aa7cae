"""Reaching a model through a user's own Home Assistant."""

import asyncio
from dataclasses import dataclass, field
import json
from typing import Any, Protocol
from urllib.request import Request, urlopen

from custom_components.hearthside.adapters.model.prompts import Prompt

SECONDS = 30


class Model(Protocol):
    """Anything that answers a prompt."""

    @property
    def entity_id(self) -> str:
        """Its name in the report."""

    async def generate(self, prompt: Prompt[Any]) -> object:
        """Return its answer, unchecked."""


@dataclass(frozen=True)
class HomeAssistantModel:
    """Calls `ai_task.generate_data`, and nothing else in that home."""

    url: str
    token: str = field(repr=False)
    entity_id: str

    async def generate(self, prompt: Prompt[Any]) -> object:
        """Return the model's answer, unchecked."""
        return await asyncio.to_thread(self._post, prompt)

    def _post(self, prompt: Prompt[Any]) -> object:
        body = {
            "task_name": f"Hearthside {prompt.name}",
            "entity_id": self.entity_id,
            "instructions": prompt.instructions,
            "structure": prompt.structure,
        }
        request = Request(  # noqa: S310 - the address is the user's own
            f"{self.url.rstrip('/')}/api/services/ai_task/generate_data?return_response",
            json.dumps(body).encode(),
            {
                "Authorization": f"Bearer {self.token}",
                "Content-Type": "application/json",
            },
        )
        with urlopen(request, timeout=SECONDS) as reply:  # noqa: S310
            return json.load(reply)["service_response"]["data"]
