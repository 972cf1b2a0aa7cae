"""Everything a user can meet is described. Each failure says what to add."""

import ast
import json
from pathlib import Path
from string import Formatter

from homeassistant.helpers import condition, selector, service, trigger
from homeassistant.helpers import entity_registry as er
from homeassistant.util.yaml import load_yaml_dict
import probatio
import pytest

from custom_components import hearthside
from custom_components.hearthside.adapters.journal import Trouble
from custom_components.hearthside.care.health.fault import Failing
from custom_components.hearthside.condition import CONDITIONS
from custom_components.hearthside.filters import CHOICES
from custom_components.hearthside.operations import OPERATIONS
from custom_components.hearthside.trigger import TRIGGERS

FOLDER = Path(hearthside.__file__).parent
WORDS, ICONS = "translations/en.json", "icons.json"
FILES = {
    **{name: json.loads((FOLDER / name).read_bytes()) for name in (WORDS, ICONS)},
    **{
        f"{kind}.yaml": load_yaml_dict(FOLDER / f"{kind}.yaml")
        for kind in ("services", "triggers", "conditions")
    },
}
CALLS = [
    node
    for path in FOLDER.rglob("*.py")
    for node in ast.walk(ast.parse(path.read_bytes()))
    if isinstance(node, ast.Call)
]


def need(file, *path):
    found = FILES[file]
    for key in path:
        assert key in (found or {}), f"Add {'.'.join(path)} to {file}"
        found = found[key]
    return found


def placeholders(*texts):
    return {name for text in texts for _, name, *_ in Formatter().parse(text) if name}


def calls_to(name):
    return [call for call in CALLS if ast.unparse(call.func).endswith(name)]


def fields_of(kind, name):
    """Return, for each field that is accepted, whether it is required."""
    if kind == "services":
        keys = OPERATIONS[name].schema.schema
        return {str(key): isinstance(key, probatio.Required) for key in keys}
    it = {"triggers": TRIGGERS, "conditions": CONDITIONS}[kind][name]
    required = getattr(it, "required", ())
    return {field: field in required for field in (*it.optional, *required)}


def choices_of(kind, name, field):
    if kind != "services":
        return CHOICES.get(field)
    validators = {str(k): v for k, v in OPERATIONS[name].schema.schema.items()}
    return getattr(validators[field], "container", None)


TABLES = {"services": OPERATIONS, "triggers": TRIGGERS, "conditions": CONDITIONS}


@pytest.mark.parametrize(
    ("kind", "name"), [(kind, name) for kind in TABLES for name in TABLES[kind]]
)
def test_each_action_trigger_and_condition_is_described(kind, name):
    file, fields = f"{kind}.yaml", fields_of(kind, name)
    extra = (need(file, name) or {}).get("fields", {}).keys() - fields.keys()
    assert not extra, f"Remove the fields {extra} from {name} in {file}"
    need(ICONS, kind, name, kind.removesuffix("s"))
    for word in ("name", "description"):
        need(WORDS, kind, name, word)
        for field in fields:
            need(WORDS, kind, name, "fields", field, word)
    for field, required in fields.items():
        picker = need(file, name, "fields", field, "selector")
        selector.validate_selector(picker)
        where = f"{name}.fields.{field} in {file}"
        marked = need(file, name, "fields", field).get("required", False)
        assert marked == required, f"Set required to {required} for {where}"
        if choices := choices_of(kind, name, field):
            listed = picker.get("select", {})
            assert listed.get("options") == list(choices), f"Offer {choices} at {where}"
            for choice in choices:
                need(WORDS, "selector", listed["translation_key"], "options", choice)


@pytest.mark.parametrize("kind", TABLES)
def test_nothing_is_described_that_does_not_exist(kind):
    for described in (FILES[f"{kind}.yaml"], need(WORDS, kind), need(ICONS, kind)):
        extra = described.keys() - TABLES[kind].keys()
        assert not extra, f"Remove {extra} from {kind}.yaml, {WORDS} and {ICONS}"


def test_each_refusal_has_a_message_that_uses_its_details():
    raised = []
    for call in calls_to("RefusedError"):
        assert isinstance(call.args[0], ast.Constant), ast.unparse(call)
        raised.append((call.args[0].value, {each.arg for each in call.keywords}))
    for call in calls_to("Error"):
        given = {each.arg: each.value for each in call.keywords}
        if isinstance(key := given.get("translation_key"), ast.Constant):
            details = getattr(given.get("translation_placeholders"), "keys", ())
            raised.append((key.value, {each.value for each in details}))

    for reason, details in raised:
        used = placeholders(need(WORDS, "exceptions", reason, "message"))
        assert used == details, f"Use just {details} in exceptions.{reason} in {WORDS}"
    unused = need(WORDS, "exceptions").keys() - {reason for reason, _ in raised}
    assert not unused, f"Remove {unused} from exceptions in {WORDS}"


@pytest.mark.parametrize("kind", [*Failing, *Trouble, "pipeline_deaf"])
def test_each_repair_is_explained_with_details_that_it_has(kind):
    issue = need(WORDS, "issues", kind)
    texts = [need(WORDS, "issues", kind, "title")]
    if "fix_flow" not in issue:
        texts.append(need(WORDS, "issues", kind, "description"))
    for call in calls_to("faults.report"):
        if ast.unparse(call.args[1]) == f"Failing.{getattr(kind, 'name', '')}":
            details = {each.arg for each in call.keywords}
            assert placeholders(*texts) <= details, f"issues.{kind} has only {details}"


async def test_each_entity_is_named_with_its_states_and_has_an_icon(hass, home):
    await home.start()

    ours = er.async_entries_for_config_entry(er.async_get(hass), home.entry.entry_id)
    assert {entity.domain for entity in ours} == set(hearthside.PLATFORMS)
    for entity in ours:
        if entity.domain != "conversation":  # It has its device's name.
            path = "entity", entity.domain, entity.translation_key
            need(WORDS, *path, "name")
            need(ICONS, *path, "default")
            for option in (entity.capabilities or {}).get("options", ()):
                need(WORDS, *path, "state", option)


async def test_the_editors_are_offered_everything_with_this_homes_names(hass, home):
    await home.start()

    actions = (await service.async_get_all_descriptions(hass))["hearthside"]
    assert actions.keys() == OPERATIONS.keys()
    picker = actions["accept_incident"]["fields"]["contact"]["selector"]["select"]
    assert [option["label"] for option in picker["options"]] == ["Anna", "Tom"]
    for helper, table in ((trigger, TRIGGERS), (condition, CONDITIONS)):
        described = await helper.async_get_all_descriptions(hass)
        assert all(described[f"hearthside.{name}"]["fields"] for name in table)
