"""The integration's operations and verdicts, in MCP's terms."""

import json
from typing import Any

from mcp import types

from .resources import CARD_OF

RESULT = {
    "type": "object",
    "properties": {
        "verdict": {
            "enum": [
                "execute",
                "clamp",
                "record",
                "require_confirmation",
                "escalate",
                "refused",
            ],
            "description": "Only execute, clamp and escalate mean that it happened.",
        },
        "reason": {"type": "string"},
        "message": {"type": "string", "description": "Why it was refused."},
        "say": {"type": "string", "description": "Say exactly this to her."},
        "language": {"type": "string"},
        "listen": {"type": "boolean", "description": "Whether she may answer."},
    },
    "required": ["verdict", "reason"],
}


def as_tool(operation: dict[str, Any]) -> types.Tool:
    """Return an operation as a tool."""
    name, reads = operation["name"], operation["read_only"]
    card = CARD_OF.get(name)
    return types.Tool(
        name=name,
        title=name.replace("_", " ").capitalize(),
        description=operation["description"],
        input_schema=operation["schema"],
        output_schema=RESULT,
        annotations=types.ToolAnnotations(
            read_only_hint=reads,
            destructive_hint=name.startswith(("cancel_", "change_")),
            idempotent_hint=reads,
            # Whatever is not a read can end in a message to the family.
            open_world_hint=not reads,
        ),
        _meta={"ui": {"resourceUri": card}} if card else None,
    )


def as_result(ruling: dict[str, Any]) -> types.CallToolResult:
    """Return a ruling both as data and as text, for clients that read only one."""
    return types.CallToolResult(
        content=[types.TextContent(text=json.dumps(ruling, ensure_ascii=False))],
        structured_content=ruling,
        is_error=ruling["verdict"] == "refused",
    )
