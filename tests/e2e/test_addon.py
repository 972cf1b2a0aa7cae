import pytest

from demo.addon import hand_out_keys, run_addon
from demo.server import VERSIONS
from demo.setup import set_up_hearthside
from tests.addon.kit import mcp_client


# The oldest version is the one that tests/addon runs on.
@pytest.mark.parametrize("ha_version", VERSIONS[1:])
async def test_words_handed_to_the_mcp_server_reach_a_phone(simulation, daughter):
    entry = await set_up_hearthside(simulation)
    async with run_addon(simulation) as url:
        access = await hand_out_keys(simulation, entry, url)
        async with mcp_client(
            access["mcp_url"], access["mcp_keys"]["resident"]
        ) as host:
            await host.call_tool("hear_utterance", {"words": "I have chest pain"})
        assert (await daughter.wait_for("chest pain")).critical
        async with mcp_client(access["mcp_url"], access["mcp_keys"]["family"]) as anna:
            seen = await anna.call_tool("get_family_dashboard", {})
        assert seen.structured_content["risk"]["level"] == "critical"
