"""A stand-in for Anthropic's Messages API, on loopback. It holds no model."""

import asyncio
from contextlib import asynccontextmanager
import json

from aiohttp import web

MODEL = "ai_task.claude_ai_task"
SLOW, DOWN = object(), object()
CALM = {"triage": "none", "topic": "none"}
_KINDS = {
    "say": "conversation",
    "triage": "opinion",
    "step": "rephrasing",
    "insight": "reflection",
}


def saying(text, operation="none", **arguments):
    return {"say": text, "operation": operation, "arguments": json.dumps(arguments)}


def thinking(memories=(), impressions=(), **more):
    lists = {"memories": json.dumps(memories), "impressions": json.dumps(impressions)}
    return dict.fromkeys(("day_impression", "insight", "concern"), "") | lists | more


class MessagesApi:
    """Set an answer for each kind of request: JSON, text, SLOW, DOWN or a function."""

    def __init__(self):
        self.conversation = saying("That sounds lovely.")
        self.opinion = CALM
        self.rephrasing = {"step": "Drop the little bag into your mug."}
        self.reflection = thinking()
        self.requests = {kind: [] for kind in _KINDS.values()}
        self.url = None
        self._closing = asyncio.Event()

    def prompts(self, kind):
        return [_prompt(body) for body in self.requests[kind]]

    def data(self, kind):
        """Return the data at the end of each prompt."""
        return [json.loads(text.rpartition("\n")[2]) for text in self.prompts(kind)]

    @asynccontextmanager
    async def serving(self):
        app = web.Application()
        app.router.add_get("/v1/models", self._models)
        app.router.add_post("/v1/messages", self._messages)
        runner = web.AppRunner(app)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
        try:
            yield self
        finally:
            self._closing.set()
            await runner.cleanup()

    async def _models(self, request):
        yes, no = {"supported": True}, {"supported": False}
        capabilities = {
            **dict.fromkeys(("batch", "citations", "code_execution"), no),
            **dict.fromkeys(("image_input", "pdf_input", "structured_outputs"), yes),
            "context_management": no,
            "effort": no | dict.fromkeys(("low", "medium", "high", "max"), no),
            "server_tools": no | {"code_execution": no, "web_search": no},
            "thinking": no
            | {
                "types": dict.fromkeys(("adaptive", "between_tools", "enabled"), no)
                | {"disabled": yes}
            },
        }
        models = [
            {
                "type": "model",
                "id": name,
                "display_name": name,
                "created_at": "2026-01-01T00:00:00Z",
                "lifecycle": "active",
                "max_tokens": 8192,
                "capabilities": capabilities,
            }
            for name in ("claude-haiku-4-5", "claude-haiku-5-5")
            if "retired" not in request.query_string
        ]
        return web.json_response({"data": models, "has_more": False})

    async def _messages(self, request):
        body = await request.json()
        fields = body["output_config"]["format"]["schema"]["properties"]
        kind = next(kind for field, kind in _KINDS.items() if field in fields)
        self.requests[kind].append(body)
        answer = getattr(self, kind)
        if callable(answer):
            answer = answer(self.data(kind)[-1])
        if answer is SLOW:
            await self._closing.wait()
        if answer is SLOW or answer is DOWN:
            error = {"type": "error", "error": {"type": "api_error", "message": "Down"}}
            return web.json_response(
                error, status=500, headers={"x-should-retry": "false"}
            )
        text = answer if isinstance(answer, str) else json.dumps(answer)
        stream = "".join(
            f"event: {event['type']}\ndata: {json.dumps(event)}\n\n"
            for event in _events(body["model"], text)
        )
        return web.Response(text=stream, content_type="text/event-stream")


def _prompt(body):
    content = body["messages"][-1]["content"]
    return content if isinstance(content, str) else content[0]["text"]


def _events(model, text):
    usage = {"input_tokens": 1, "output_tokens": 1}
    message = {"id": "1", "type": "message", "role": "assistant", "content": []}
    block, delta = {"type": "text", "text": ""}, {"type": "text_delta", "text": text}
    return (
        {
            "type": "message_start",
            "message": message | {"model": model, "usage": usage},
        },
        {"type": "content_block_start", "index": 0, "content_block": block},
        {"type": "content_block_delta", "index": 0, "delta": delta},
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": usage},
        {"type": "message_stop"},
    )
