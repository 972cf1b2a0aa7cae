"""Editing a routine's subentry, through the config flow's own form."""

from dataclasses import asdict
from types import MappingProxyType

from homeassistant.config_entries import ConfigSubentry

from ..care.callers import RefusedError
from ..care.home import Pacing
from ..const import Subentry
from ..flows.form import Form
from ..flows.household import Household
from ..flows.routine import routine_form, step_form
from ..language import ready_made
from . import labels
from .viewer import Data, Viewer


def stored_routine(viewer: Viewer, routine: str) -> ConfigSubentry:
    """Return the subentry that holds a routine."""
    stored = {
        part.data["id"]: part
        for part in viewer.coordinator.config_entry.subentries.values()
        if part.subentry_type == Subentry.ROUTINE
    }
    if routine not in stored:
        known = ", ".join(stored) or "-"
        raise RefusedError("not_found", field="routine", value=routine, known=known)
    return stored[routine]


def household(viewer: Viewer, editing: ConfigSubentry | None = None) -> Household:
    """Return the rest of the home, which a routine must fit."""
    entry = viewer.coordinator.config_entry
    return Household.of(viewer.hass, entry, editing.subentry_id if editing else None)


async def open_routine(viewer: Viewer, message: Data) -> Data:
    """Return the form, filled in from a stored routine or a ready-made one."""
    hass, home = viewer.hass, household(viewer)
    stored: Data = {}
    if "routine" in message:
        stored = dict(stored_routine(viewer, message["routine"]).data)
    elif "ready_made" in message:
        routines = await hass.async_add_executor_job(ready_made.load)
        stored = routines[home.language_of()].get(message["ready_made"], {})
    form, steps = routine_form(home), step_form(home)
    inherited = Pacing.resolve(viewer.look().home.settings)
    options = await labels.under(hass, "selector.")
    return {
        "values": form.show(stored),
        "inherited": form.show(
            {key: value for key, value in asdict(inherited).items() if value}
            | {
                "surfaces": list(inherited.surfaces),
                "contacts": list(inherited.contacts),
            }
        ),
        "inheritable": list(asdict(inherited)),
        "fields": _describe(
            form,
            await labels.routine_fields(hass),
            await labels.routine_fields(hass, "data_description"),
            options,
        ),
        "step_fields": _describe(
            steps,
            await labels.step_fields(hass),
            await labels.step_fields(hass, "description"),
            options,
        ),
        "media_folder": next(iter(hass.config.media_dirs), None),
    }


def _describe(form: Form, names: Data, hints: Data, options: Data) -> list[Data]:
    """Describe each field by its selector, so that a new one needs no code here."""
    fields = []
    for key, kind in form.all_fields.items():
        ((selector, config),) = kind.selector().items()
        for option in config.get("options", ()):
            path = f"{config.get('translation_key')}.options.{option['value']}"
            option["label"] = options.get(path, option["label"])
        fields.append(
            {
                "key": key,
                "kind": selector,
                "config": config,
                "usually": kind.usually,
                "label": names.get(key, key),
                # The panel shows the inherited value itself, in place of "Empty: …".
                "hint": hints.get(key, "").partition("Empty: ")[0].strip(),
            }
        )
    return fields


async def save_routine(viewer: Viewer, message: Data) -> Data:
    """Check a routine and store it. It applies at once."""
    entries, entry = viewer.hass.config_entries, viewer.coordinator.config_entry
    old = stored_routine(viewer, message["routine"]) if "routine" in message else None
    home = household(viewer, old)
    data = await routine_form(home).read(viewer.hass, message["values"])
    data = home.with_resident(data)
    if old:
        data = {"id": old.data["id"], **data}
        entries.async_update_subentry(entry, old, title=data["name"], data=data)
    else:
        data = home.with_id(Subentry.ROUTINE, data)
        new = ConfigSubentry(
            data=MappingProxyType(data),
            subentry_type=Subentry.ROUTINE,
            title=data["name"],
            unique_id=None,
        )
        entries.async_add_subentry(entry, new)
    await viewer.coordinator.async_reread()
    return {"routine": data["id"]}


async def delete_routine(viewer: Viewer, message: Data) -> Data:
    """Remove a routine."""
    old = stored_routine(viewer, message["routine"])
    entry = viewer.coordinator.config_entry
    viewer.hass.config_entries.async_remove_subentry(entry, old.subentry_id)
    await viewer.coordinator.async_reread()
    return {}
