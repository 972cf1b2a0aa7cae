"""What the add-on lets a page do."""

from aiohttp import ClientSession, WSMsgType
import pytest

from demo.waiting import until
from hearthside_addon.kiosk import PAIRINGS_A_MINUTE

from .browser import KEY, StandIn, serving
from .scenes import Kitchen


@pytest.fixture
def link():
    link = StandIn()
    link.show(Kitchen().screen)
    return link


@pytest.fixture
async def session(link, socket_enabled):  # noqa: ARG001
    async with serving(link) as server, ClientSession(server.make_url("")) as session:
        yield session


async def connect(session, key):
    socket = await session.ws_connect("/kiosk/socket")
    await socket.send_json({"key": key})
    return socket


async def test_the_page_may_load_nothing_from_elsewhere(session):
    policy = (await session.get("/kiosk/")).headers["Content-Security-Policy"]
    sources = {source for rule in policy.split(";") for source in rule.split()[1:]}
    assert sources == {"'none'", "'self'", "data:"}


async def test_wrong_keys_are_throttled_and_a_right_one_still_gets_help(session, link):
    for count in range(1, PAIRINGS_A_MINUTE + 1):
        waiting = await connect(session, "wrong")
        await until(lambda count=count: len(link.of("pair")) >= count, "a code")
        await waiting.close()
    assert (await (await connect(session, "wrong")).receive()).type is WSMsgType.CLOSE

    socket = await connect(session, KEY)
    await socket.receive_json()
    for number in range(50):
        await socket.send_json({"type": "help", "id": number})
    assert all([(await socket.receive_json())["ok"] for _ in range(50)])


@pytest.mark.parametrize(
    "text",
    [
        "not json",
        "[]",
        '{"type": "perform"}',
        '{"type": "tap", "screen": "a"}',
        '{"type": "tap", "screen": "a", "choice": "0"}',
        '{"type": "help", "key": "another"}',
    ],
)
async def test_anything_but_a_pages_own_requests_ends_the_line(session, link, text):
    socket = await connect(session, KEY)
    await socket.receive_json()
    await socket.send_str(text)
    assert (await socket.receive()).type is WSMsgType.CLOSE
    assert link.asked == []
