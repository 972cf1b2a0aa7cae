import asyncio
from contextlib import asynccontextmanager

from aiohttp import ClientSession
from homeassistant.setup import async_setup_component
import pytest

from demo.waiting import until
from hearthside_addon.app import public_app
from hearthside_addon.link import Link
from hearthside_addon.options import Options
from tests.integration.home import Home

from .kit import AddOn


@pytest.fixture
def expected_lingering_timers():
    """A closing frame can make aiohttp set a closed socket's ping timer again."""
    return True


@pytest.fixture
async def home(hass, enable_custom_integrations, tmp_path):  # noqa: ARG001
    """A started home. Its clock runs, since sockets need their timers."""
    hass.config.config_dir = str(tmp_path)
    await hass.config.async_update(
        time_zone="Europe/London", country="GB", internal_url="http://ha.home.test:8123"
    )
    assert await async_setup_component(hass, "homeassistant", {})
    assert await async_setup_component(hass, "websocket_api", {})
    home = Home(hass, None)
    home.parts["resident"].append({"id": "bill", "name": "Bill", "language": "en"})
    home.options["persona"] = "Fond of gardens."
    await home.start()
    yield home
    await home.stop()


@pytest.fixture
def make_key(home, hass_admin_user):
    async def make(label="Assistant", resident="margaret", **more):
        return await home.call(
            "create_key", hass_admin_user, label=label, resident=resident, **more
        )

    return make


@pytest.fixture
async def hers(make_key):
    return (await make_key())["key"]


@pytest.fixture
async def theirs(make_key):
    return (await make_key("Anna", role="family"))["key"]


@pytest.fixture
async def ha_url(home, aiohttp_server, socket_enabled):  # noqa: ARG001
    return str((await aiohttp_server(home.hass.http.app)).make_url("")).rstrip("/")


@pytest.fixture
async def session():
    async with ClientSession() as session:
        yield session


@pytest.fixture
def linked(session):
    @asynccontextmanager
    async def run(options):
        link = Link(options, session)
        task = asyncio.create_task(link.keep_up())
        try:
            yield link
        finally:
            task.cancel()
            await asyncio.wait([task])

    return run


@pytest.fixture
def options(ha_url, hass_access_token):
    return Options(ha_url=ha_url, token=hass_access_token, allowed_hosts=("nas.test",))


@pytest.fixture
async def addon(options, linked, session, aiohttp_server):
    async with linked(options) as link:
        await until(lambda: link.connected, "the link")
        server = await aiohttp_server(public_app(options, link))
        yield AddOn(str(server.make_url("")).rstrip("/"), session, link)
        await server.close()
