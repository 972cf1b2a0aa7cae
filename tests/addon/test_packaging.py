import asyncio
from contextlib import suppress
import json
import os
from pathlib import Path
import tomllib

from aiohttp import ClientError
from homeassistant.helpers.service_info.hassio import HassioServiceInfo
from homeassistant.setup import async_setup_component
import pytest
import yaml

from demo.server import HEARTHSIDE, ROOT, free_port
from demo.waiting import until
from hearthside_addon import VERSION
from hearthside_addon.app import admin_app
from hearthside_addon.options import Options, read_options

from . import supervisor
from .kit import AddOn

ADDON = ROOT / "addon"
CONFIG = yaml.safe_load((ADDON / "config.yaml").read_bytes())
LOGIN = ["--ha-url", "http://127.0.0.1:1/", "--token", "t"]


def test_every_part_has_the_same_version_and_ports():
    project = tomllib.loads((ADDON / "pyproject.toml").read_text())["project"]
    manifest = json.loads((HEARTHSIDE / "manifest.json").read_bytes())
    assert {CONFIG["version"], project["version"], manifest["version"]} == {VERSION}
    assert list(CONFIG["ports"]) == [f"{Options.port}/tcp"]
    assert f"[PORT:{Options.ingress_port}]/health" in CONFIG["watchdog"]


def test_every_option_is_translated_and_read():
    words = yaml.safe_load((ADDON / "translations" / "en.yaml").read_bytes())
    assert words["configuration"].keys() == CONFIG["schema"].keys()
    assert words["network"].keys() == CONFIG["ports"].keys()
    assert CONFIG["schema"].keys() <= Options.__dataclass_fields__.keys()


def test_a_flag_wins_over_a_variable_which_wins_over_the_file(tmp_path):
    path = tmp_path / "options.json"
    written = {"port": 1, "host": "a", "allowed_hosts": ["A.test", "b.test"]}
    path.write_text(json.dumps(written | {"certfile": ""}), "utf-8-sig")
    variables = {"HEARTHSIDE_PORT": "2", "HEARTHSIDE_HOST": "b"}
    options = read_options([*LOGIN, "--options", str(path), "--port", "3"], variables)
    assert (options.port, options.host, options.certfile) == (3, "b", None)
    assert options.allowed_hosts == ("a.test", "b.test")
    assert read_options(LOGIN, {}).host == "127.0.0.1"


def test_as_an_add_on_certificates_are_in_the_ssl_folder(tmp_path):
    (path := tmp_path / "options.json").write_text('{"certfile": "fullchain.pem"}')
    options = read_options(["--options", str(path)], {"SUPERVISOR_TOKEN": "t"})
    assert options.certfile == Path("/ssl/fullchain.pem")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([], "--ha-url"),
        ([*LOGIN, "--port", "99999"], "not a port"),
        ([*LOGIN, "--ha-url", "ha.test"], "not an address"),
        ([*LOGIN, "--allowed-hosts", "http://ha.test"], "Leave out http://"),
        ([*LOGIN, "--options", "missing.json"], "cannot read missing.json"),
    ],
)
def test_a_bad_option_is_named(arguments, words, capsys):
    with pytest.raises(SystemExit):
        read_options(arguments, {})
    assert words in capsys.readouterr().err


async def test_ingress_headers_count_only_from_the_supervisor(
    addon, options, aiohttp_client, hass_admin_user
):
    client = await aiohttp_client(admin_app(options, addon.link))
    headers = {
        "X-Remote-User-Id": hass_admin_user.id,
        "X-Forwarded-For": options.supervisor_address,
    }
    assert (await client.get("/", headers=headers)).status == 403


@pytest.fixture
async def supervised(
    session, ha_url, hass_supervisor_access_token, aiohttp_server, tmp_path
):
    """The real command, started as the Supervisor would start it."""
    found = []
    app = supervisor.stand_in(session, ha_url, hass_supervisor_access_token, found)
    server = await aiohttp_server(app)
    (tmp_path / "options.json").write_text(json.dumps(CONFIG["options"]))
    port = free_port()
    ingress = next(one for one in iter(free_port, None) if one != port)
    process = await asyncio.create_subprocess_exec(
        *(ROOT / "scripts" / "_env", "addon", "-m", "hearthside_addon"),
        *("--options", tmp_path / "options.json", "--host", "127.0.0.1"),
        *("--supervisor-url", str(server.make_url("")), "--port", str(port)),
        *("--supervisor-address", "127.0.0.1", "--ingress-port", str(ingress)),
        env=os.environ | {"SUPERVISOR_TOKEN": supervisor.TOKEN},
    )

    async def is_healthy():
        with suppress(ClientError):
            async with session.get(f"http://127.0.0.1:{ingress}/health") as response:
                return (await response.json())["connected"] and found

    try:
        await until(is_healthy, "the add-on", 120)
        yield AddOn(f"http://127.0.0.1:{port}", session), ingress, found[0]
    finally:
        process.terminate()
        assert await process.wait() == 0


async def test_under_a_supervisor_only_an_admin_sees_calls_and_verdicts(
    supervised, make_key, hass_admin_user, hass_read_only_user
):
    addon, ingress, discovery = supervised
    assert [discovery["service"]] == CONFIG["discovery"]
    key = (await make_key("<i>Claude</i>"))["key"]
    await addon.call(key, "night_path_light_on", brightness="<script>")
    await addon.call(key, "resolve_incident")

    async def page(user):
        async with addon.session.get(
            f"http://127.0.0.1:{ingress}/", headers={"X-Remote-User-Id": user}
        ) as response:
            return response.status, await response.text()

    status, text = await page(hass_admin_user.id)
    assert status == 200
    for words in ("&lt;i&gt;Claude", "night_path_light_on", "invalid field", "refused"):
        assert words in text
    assert "resolve_incident" in text
    assert key not in text
    for user in (hass_read_only_user.id, "", "nobody"):
        status, text = await page(user)
        assert (status, "Claude" in text) == (403, False)


@pytest.mark.usefixtures("enable_custom_integrations")
async def test_discovery_offers_the_set_up_once(hass):
    assert await async_setup_component(hass, "homeassistant", {})
    found = HassioServiceInfo(config={}, name="Hearthside", slug="hearthside", uuid="1")
    first, second = [
        await hass.config_entries.flow.async_init(
            "hearthside", context={"source": "hassio"}, data=found
        )
        for _ in range(2)
    ]
    assert (first["step_id"], second["reason"]) == ("user", "already_in_progress")
