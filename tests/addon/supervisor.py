"""A stand-in for the Supervisor, written from its documentation."""

import asyncio

from aiohttp import WSMsgType, web

TOKEN = "the-supervisors-token"  # noqa: S105


def stand_in(session, ha_url, ha_token, discoveries):
    """Return an application that proxies the websocket and takes discoveries."""

    async def discovery(request):
        assert request.headers["Authorization"] == f"Bearer {TOKEN}"
        discoveries.append(await request.json())
        return web.json_response({"result": "ok", "data": {"uuid": "1"}})

    async def forward(source, sink):
        async for frame in source:
            assert frame.type is WSMsgType.TEXT
            await sink.send_str(frame.data)
        await sink.close()

    async def websocket(request):
        outer = web.WebSocketResponse()
        await outer.prepare(request)
        async with session.ws_connect(f"{ha_url}/api/websocket") as inner:
            await outer.send_json(await inner.receive_json())
            assert (await outer.receive_json())["access_token"] == TOKEN
            await inner.send_json({"type": "auth", "access_token": ha_token})
            await asyncio.gather(forward(inner, outer), forward(outer, inner))
        return outer

    app = web.Application()
    app.router.add_post("/discovery", discovery)
    app.router.add_get("/core/websocket", websocket)
    return app
