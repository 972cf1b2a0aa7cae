"""The add-on in this process, on a real websocket to the test plugin's HA."""

from contextlib import asynccontextmanager
from dataclasses import dataclass

from aiohttp import ClientSession
import httpx2
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from hearthside_addon.link import Link

MODES = {"2025-11-25": "legacy", "2026-07-28": "auto"}


@asynccontextmanager
async def mcp_client(url, key, protocol="2026-07-28"):
    """Yield the official client, connected."""
    headers = {"Authorization": f"Bearer {key}"}
    async with (
        httpx2.AsyncClient(headers=headers, trust_env=False, timeout=60) as http,
        Client(
            streamable_http_client(url, http_client=http), mode=MODES[protocol]
        ) as client,
    ):
        yield client


@dataclass
class AddOn:
    url: str
    session: ClientSession
    link: Link | None = None

    def client(self, key, protocol="2026-07-28"):
        return mcp_client(f"{self.url}/mcp", key, protocol)

    async def post(self, key, method="ping", params=None, **headers):
        """Send one request as it stands, and return the response with its body read."""
        headers["Accept"] = "application/json, text/event-stream"
        if key:
            headers["Authorization"] = f"Bearer {key}"
        body = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params or {}}
        response = await self.session.post(
            f"{self.url}/mcp", json=body, headers=headers
        )
        await response.read()
        return response

    async def call(self, key, name, /, **arguments):
        """Return a tool's structured result, or the JSON-RPC error."""
        params = {"name": name, "arguments": arguments}
        answer = await (await self.post(key, "tools/call", params)).json()
        return answer.get("error") or answer["result"]["structuredContent"]
