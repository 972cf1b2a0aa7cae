from dataclasses import replace
from functools import partial

import pytest

from custom_components.hearthside.care.keys import KeyKind
from hearthside_addon.limits import Allowance
from hearthside_addon.mcp import door


@pytest.fixture(autouse=True)
def _small_allowances_that_never_refill(monkeypatch):
    monkeypatch.setattr(door, "Allowance", partial(Allowance, clock=lambda: 0))
    monkeypatch.setattr(door, "CALLS_A_MINUTE", 8)
    monkeypatch.setattr(door, "SECONDS_FOR_A_DOUBTED_KEY", 0)


async def test_only_a_live_mcp_key_gets_in(home, addon, make_key, hass_admin_user):
    made, kiosk = await make_key(), await make_key()
    keys = home.state.keys
    keys[kiosk["key_id"]] = replace(keys[kiosk["key_id"]], kind=KeyKind.KIOSK)
    for wrong in (None, "hs_guess", "é", kiosk["key"], made["key_id"]):
        response = await addon.post(wrong)
        assert (response.status, response.headers["WWW-Authenticate"]) == (
            401,
            "Bearer",
        )
    assert (await addon.post(made["key"])).status == 200
    await home.call("revoke_key", hass_admin_user, key_id=made["key_id"])
    assert (await addon.post(made["key"])).status == 401


async def test_a_foreign_origin_or_host_is_turned_away(addon, hers):
    for origin in ("https://evil.test", "null", "http://127.0.0.1:1"):
        for key in (hers, None):
            assert (await addon.post(key, Origin=origin)).status == 403
    assert (await addon.post(hers, Origin=addon.url)).status == 200
    for host in ("evil.test", "nas.test.evil.test", "[", "nas.test:x"):
        response = await addon.post(hers, Host=host, Origin=f"http://{host}")
        assert response.status == 421, host
        assert "allowed_hosts" in await response.text()
    for host in ("NAS.test:8321", "ha.home.test", "homeassistant.local", "[::1]:80"):
        assert (await addon.post(hers, Host=host)).status == 200, host


async def test_a_request_that_is_too_large_or_not_json_is_refused(addon, hers):
    assert (await addon.post(hers, params={"a": "x" * 70_000})).status == 413
    headers = {"Authorization": f"Bearer {hers}", "Content-Type": "application/json"}
    for body in (b"{", b"\xff", b"[" * 60_000):
        async with addon.session.post(
            f"{addon.url}/mcp", data=body, headers=headers
        ) as response:
            assert response.status == 400


async def test_no_limit_blocks_a_call_for_help(home, addon, hers, theirs, make_key):
    statuses = [(await addon.post(hers)).status for _ in range(9)]
    assert statuses == [200] * 8 + [429]
    assert (await addon.post(theirs)).status == 200
    statuses = [(await addon.post(f"hs_{n}")).status for n in range(11)]
    assert statuses == [401] * 10 + [429]

    async with addon.client(hers, "2025-11-25") as client:
        for name, arguments in (
            ("hear_utterance", {"words": "la " * 15_000 + "I have chest pain"}),
            ("care_event_report", {"event": "fall", "words": "x" * 5000}),
            ("request_caregiver_help", {"words": " "}),
        ):
            result = await client.call_tool(name, arguments)
            assert result.structured_content["verdict"] == "escalate", name
    never_used = (await make_key("New"))["key"]
    heard = await addon.call(never_used, "hear_utterance", words="Help me!")
    assert heard["verdict"] == "escalate"
    await home.settle()
    assert home.messages("daughter")


async def test_with_no_home_a_client_is_told_why(home, addon, hers):
    await home.stop()
    response = await addon.post(hers)
    assert response.status == 503
    assert "Hearthside" in await response.text()


def test_an_allowance_refills_steadily_and_no_further_than_full():
    now = [0]
    allowance = Allowance(6, lambda: now[0])
    for now[0], goes in ((0, 6), (20, 2), (9999, 6)):
        assert sum(allowance.spend("her") for _ in range(10)) == goes
