from dataclasses import replace

from homeassistant.exceptions import ServiceValidationError
import pytest

from demo.waiting import until
from hearthside_addon import link as link_module
from hearthside_addon.link import CommandError, LinkDownError


async def problem_of(link):
    return await until(lambda: "Not yet" not in link.problem and link.problem, "news")


async def test_a_version_mismatch_names_both_versions(options, linked, monkeypatch):
    monkeypatch.setattr(link_module, "VERSION", "9.9.0")
    async with linked(options) as link:
        assert "add-on is version 9.9.0 and the integration" in await problem_of(link)
        with pytest.raises(LinkDownError, match="Update the older one"):
            await link.command("ping")


async def test_a_wrong_or_weak_token_is_explained(
    options, linked, hass_read_only_access_token
):
    for token, words in (
        ("wrong", "refused the token"),
        (hass_read_only_access_token, "not an administrator's"),
    ):
        async with linked(replace(options, token=token)) as link:
            assert words in await problem_of(link)


async def test_a_right_key_is_no_use_to_a_user_who_is_not_an_admin(
    hers, hass_ws_client, hass_read_only_access_token
):
    socket = await hass_ws_client(access_token=hass_read_only_access_token)
    await socket.send_json_auto_id({"type": "hearthside/mcp/describe", "key": hers})
    assert (await socket.receive_json())["error"]["code"] == "unauthorized"


async def test_a_dropped_link_ends_subscriptions_and_comes_back(
    hass, addon, monkeypatch
):
    monkeypatch.setattr(link_module, "SECONDS_BETWEEN_TRIES", 0)
    link = addon.link
    async with link.subscribe("subscribe_events", event_type="knock") as events:
        hass.bus.async_fire("knock", {"n": 1})
        assert (await anext(events))["data"] == {"n": 1}
        await link._socket.close()  # noqa: SLF001
        with pytest.raises(LinkDownError):
            await anext(events)
    await link.wait_until_connected()
    with pytest.raises(CommandError, match="not known"):
        await link.command("hearthside/mcp/describe", key="hs_guess")


async def test_a_key_is_shown_once_and_outlasts_a_reload(
    home, addon, hers, hass_admin_user, tmp_path
):
    await home.hass.config_entries.async_reload(home.entry.entry_id)
    assert (await addon.post(hers)).status == 200
    listed = await home.call("list_keys", hass_admin_user)
    assert [key["label"] for key in listed["keys"]] == ["Assistant"]
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("hearthside.db*"))
    assert b"Assistant" in stored
    assert hers.encode() not in stored + str(listed).encode()


async def test_no_key_is_an_admins_and_only_an_admin_makes_one(home, make_key):
    with pytest.raises(ServiceValidationError, match="role"):
        await make_key(role="admin")
    with pytest.raises(ServiceValidationError):
        await home.call("create_key", label="From an automation")
