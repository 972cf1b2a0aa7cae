"""Building routines in the panel, and carrying them as files."""

import json

import pytest

from custom_components.hearthside.language import ready_made

from .home import TEA
from .panel import log_in

WALK = {"name": "Walk", "steps": [{"prompt": "Put your coat on, {{ name }}."}]}


@pytest.fixture
async def owner(home, hass_ws_client):
    home.options["timeout"] = 120
    await home.start()
    return await log_in(home, hass_ws_client, "Owner", admin=True)


def stored(home):
    return {
        part.data["id"]: dict(part.data)
        for part in home.entry.subentries.values()
        if part.subentry_type == "routine"
    }


def file_of(**routine):
    return json.dumps({"hearthside_routine": 1, **WALK, **routine})


async def test_a_saved_routine_can_be_run_at_once_and_deleted(home, owner):
    assert await owner.ask("save_routine", values=WALK) == {"routine": "walk"}
    assert (await home.call("start_routine", routine="walk"))["reason"] == "started"
    await owner.ask("delete_routine", routine="walk")
    assert list(stored(home)) == ["tea"]
    assert not home.state.sessions


async def test_opening_and_saving_keeps_every_setting(home, owner):
    form = await owner.ask("open_routine", routine="tea")
    await owner.ask("save_routine", routine="tea", values=form["values"])
    assert stored(home)["tea"] == TEA | {"resident": "margaret"}


async def test_the_form_is_labelled_and_shows_what_is_inherited(owner):
    form = await owner.ask("open_routine", ready_made="tablets")
    assert form["values"]["name"] == ready_made.load()["en"]["tablets"]["name"]
    assert form["inherited"]["timeout"] == {"hours": 0, "minutes": 2, "seconds": 0}
    for field in (*form["fields"], *form["step_fields"]):
        assert field["label"] != field["key"]
        assert "{" not in field["hint"]


async def test_the_config_flows_checks_apply(home, owner):
    for change, message in [
        ({"name": "tea"}, "Name: “tea” is already used for Tea."),
        ({"steps": []}, "Steps: add at least one step."),
        ({"steps": [{"prompt": "{{ nmae }}"}]}, "Step 1, Instruction: the template"),
        ({"steps": [{"prompt": "Go.", "attempts": 11}]}, "Step 1, Attempts: enter"),
    ]:
        error = await owner.refusal("save_routine", values=WALK | change)
        assert error["message"].startswith(message)
        assert list(stored(home)) == ["tea"]


@pytest.mark.parametrize(
    "as_saved", [str, lambda text: "\ufeff\r\n" + text.replace("\n", "\r\n")]
)
async def test_an_exported_routine_imports_as_it_was(home, owner, as_saved):
    text = (await owner.ask("export_routine", routine="tea"))["text"]
    values = (await owner.ask("import_routine", text=as_saved(text)))["values"]
    await owner.ask("delete_routine", routine="tea")
    await owner.ask("save_routine", values=values)
    assert stored(home)["tea"] == TEA | {"resident": "margaret"}


async def test_a_bad_file_is_refused_with_its_cause(owner):
    for text, cause in [
        ("", "not JSON"),
        ('{"name": "Walk",\n"steps": [}', "line 2"),
        ("[" * 100_000, "not JSON"),
        (" " * 500_001, "too long"),
        ("[]", "not a Hearthside routine"),
        (file_of(hearthside_routine=2), "reads only"),
        (file_of(nmae="Walk"), "no setting “nmae”"),
        (file_of(steps=[]), "Steps: add at least one"),
        (file_of(steps=["Go."]), "Step 1: this is not a valid value"),
        (file_of(steps=[{"prompt": "Go.", "evidence": "light.gone"}]), "light.gone"),
        (file_of().replace('"prompt"', '"prompt": "a", "prompt"'), "“prompt” twice"),
    ]:
        assert cause in (await owner.refusal("import_routine", text=text))["message"]
