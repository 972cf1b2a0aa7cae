import json
from pathlib import Path
import re

import jsonschema
from mcp import MCPError
import pytest

from custom_components.hearthside.operations.hosts import TOOLS
from hearthside_addon.mcp.resources import CARD_OF, DOCUMENTS, SKILL

from .kit import MODES

MANUAL = (Path(__file__).parents[2] / "docs" / "mcp.md").read_text()
FOR_PEOPLE = {
    "accept_incident",
    "resolve_incident",
    "confirm",
    "declare_sensor_faulty",
    "record_dose",
    "snooze_dose",
    "forget",
    "erase_resident",
    "export_resident",
    "create_key",
    "list_keys",
    "revoke_key",
}


async def tools_of(addon, key):
    answer = await (await addon.post(key, "tools/list")).json()
    return {tool["name"]: tool for tool in answer["result"]["tools"]}


def table_under(heading):
    section = MANUAL.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    rows = [line.split("|")[1:-1] for line in section.splitlines() if line[:1] == "|"]
    return [row for row in rows if "`" in "".join(row)]


def names_in(text):
    return set(re.findall(r"`([a-z_]+)`", text))


@pytest.mark.parametrize("protocol", MODES)
async def test_the_official_client_guides_a_step_and_calls_for_help(
    home, addon, hers, protocol
):
    async with addon.client(hers, protocol) as client:
        assert client.protocol_version == protocol

        async def call(name, **arguments):
            result = await client.call_tool(name, arguments)
            assert json.loads(result.content[0].text) == result.structured_content
            return result.structured_content

        await call("hear_utterance", words="What a grey sky over the garden")
        assert "tea bag" in (await call("start_routine", routine="tea"))["say"]
        unasked = await call("mark_guided_step_complete", step=1)
        assert unasked["reason"] == "she_did_not_say_so"
        await call("hear_utterance", words="I've done that")
        assert (await call("mark_guided_step_complete", step=1))["verdict"] == "execute"
        assert (await call("get_active_guided_step"))["step"] == 2

        heard = await call("hear_utterance", words="I've fallen and I can't get up")
        assert heard["verdict"] == "escalate"
        assert "Anna" in heard["say"]
        prompt = await client.get_prompt("companion")
        assert "Fond of gardens." in prompt.messages[0].content.text
        with pytest.raises(MCPError, match="Unknown tool"):
            await client.call_tool("get_family_dashboard", {})
    await home.settle()
    assert "can't get up" in home.messages("daughter")[-1]


@pytest.mark.parametrize("protocol", MODES)
async def test_the_family_leaves_a_note_and_sees_it_on_the_dashboard(
    addon, theirs, protocol
):
    async with addon.client(theirs, protocol) as client:
        await client.call_tool("leave_family_note", {"text": "<b>Hello</b> {{ 1 }}"})
        seen = (await client.call_tool("get_family_dashboard", {})).structured_content
        note = seen["notes_waiting"][0]
        assert (note["from"], note["text"]) == ("Anna", "<b>Hello</b> {{ 1 }}")
        assert (seen["name"], seen["risk"]["level"]) == ("Margaret", "low")
        for tool in (await client.list_tools()).tools:
            if tool.name in CARD_OF:
                card = await client.read_resource(tool.meta["ui"]["resourceUri"])
                assert card.contents[0].mime_type == "text/html;profile=mcp-app"
        refused = await client.call_tool("leave_family_note", {"text": 7})
        assert refused.is_error
        assert "“text” is not valid" in refused.structured_content["message"]


async def test_no_key_can_call_what_it_is_not_offered(home, addon, hers, theirs):
    await home.call("report_event", event="fall", resident="margaret")
    for key in (hers, theirs):
        offered = await tools_of(addon, key)
        assert not offered.keys() & FOR_PEOPLE
        everything = {*TOOLS, *(operation.name for operation in TOOLS.values())}
        assert everything >= FOR_PEOPLE
        for name in everything - offered.keys():
            # Past the add-on, as if it had been tampered with.
            answer = await addon.link.command(
                "hearthside/mcp/call", key=key, name=name, arguments={}
            )
            assert (answer["verdict"], answer["reason"]) == ("refused", "not_allowed")
    assert home.state.family.incident.accepted_at is None


async def test_a_key_reaches_only_its_own_resident(home, addon, theirs, make_key):
    bills = (await make_key(resident="bill"))["key"]
    await addon.call(bills, "hear_utterance", words="My secret is the marmalade")
    for name, field in (("recall", "resident"), ("start_routine", "wait")):
        assert (await addon.call(theirs, name, **{field: "bill"}))["reason"] == (
            "unknown_field"
        )
    assert "marmalade" in str(await home.call("get_timeline"))
    assert "marmalade" not in str(await addon.call(theirs, "get_timeline"))


async def test_every_tool_has_a_schema_and_every_read_answers(addon, hers, theirs):
    for key in (hers, theirs):
        for name, tool in (await tools_of(addon, key)).items():
            jsonschema.Draft202012Validator.check_schema(tool["inputSchema"])
            fields = tool["inputSchema"]["properties"].values()
            assert all("type" in one or "enum" in one for one in fields), name
            if tool["annotations"]["readOnlyHint"]:
                result = await addon.call(key, name)
                jsonschema.validate(result, tool["outputSchema"])
                assert result["verdict"] == "execute", name


async def test_the_manual_says_which_role_has_which_tool(addon, hers, theirs):
    offered = {
        "resident": (await tools_of(addon, hers)).keys(),
        "family": (await tools_of(addon, theirs)).keys(),
    }
    listed = {"resident": set(), "family": set()}
    for roles, tools in table_under("Tools"):
        for role in listed if roles.strip() == "both" else [roles.strip()]:
            listed[role] |= names_in(tools)
    assert listed == offered

    rows = table_under("Coming from another project")
    counts = {}
    for project, original, ours in rows:
        counts[project.strip()] = counts.get(project.strip(), 0) + len(
            original.split(",")
        )
        now = names_in(original if ours.strip().startswith("same") else ours)
        assert now, original
        assert now <= {*offered["resident"], *offered["family"]}, original
    assert counts == {"Guided Companion": 5, "Vela Guardian": 9, "Saathi": 16}
    assert names_in(DOCUMENTS[SKILL].text) <= {*listed["resident"], *listed["family"]}


@pytest.mark.parametrize("uri", sorted(set(CARD_OF.values())))
def test_a_card_loads_nothing_and_writes_no_markup(uri):
    page = DOCUMENTS[uri].text
    assert "default-src 'none'" in page
    assert not re.search(r"https?:|src=|HTML|document\.write", page)
