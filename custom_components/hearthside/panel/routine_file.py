"""A routine as a JSON file, to keep or to take to another home."""

from dataclasses import replace
import json

from ..const import Subentry
from ..flows.routine import routine_form
from .builder import household, stored_routine
from .viewer import Data, Viewer

FORMAT_KEY = "hearthside_routine"
FORMAT = 1
LONGEST_FILE = 500_000
"""Characters."""


class BadFileError(Exception):
    """A file that is not a routine. The message says why."""


async def export_routine(viewer: Viewer, message: Data) -> Data:
    """Return a routine's file, without the ids that mean nothing in another home."""
    stored = stored_routine(viewer, message["routine"]).data
    routine = {k: v for k, v in stored.items() if k not in {"id", "resident"}}
    text = json.dumps({FORMAT_KEY: FORMAT, **routine}, indent=2, ensure_ascii=False)
    return {"text": text + "\n"}


async def import_routine(viewer: Viewer, message: Data) -> Data:
    """Return a file's routine as a draft. A name in use is refused on saving."""
    home = household(viewer)
    others = [item for item in home.items if item[0] != Subentry.ROUTINE]
    form = routine_form(replace(home, items=others))
    entered = parse(message["text"])
    if unknown := entered.keys() - form.all_fields.keys():
        problem = f"A routine in this home has no setting “{min(unknown)[:60]}”."
        raise BadFileError(problem)
    return {"values": form.show(await form.read(viewer.hass, entered))}


def parse(text: str) -> Data:
    """Return the settings in a file, which have yet to be checked."""
    problem = f"The file is too long: the most is {LONGEST_FILE:,} characters."
    if len(text) > LONGEST_FILE:
        raise BadFileError(problem)
    try:
        found = json.loads(text.removeprefix("\ufeff"), object_pairs_hook=_once_each)
    except (ValueError, RecursionError) as error:
        problem = f"The file is not JSON saved as UTF-8 ({error})."
        raise BadFileError(problem) from error
    if not isinstance(found, dict) or FORMAT_KEY not in found:
        problem = f"The file is not a Hearthside routine: it has no “{FORMAT_KEY}”."
        raise BadFileError(problem)
    if found.pop(FORMAT_KEY) != FORMAT:
        problem = f"This version of Hearthside reads only “{FORMAT_KEY}”: {FORMAT}."
        raise BadFileError(problem)
    return found


def _once_each(pairs: list[tuple[str, object]]) -> Data:
    """Refuse a repeated key, which is how two steps run together would lose one."""
    found: Data = {}
    for key, value in pairs:
        if key in found:
            problem = f"The file gives “{key[:60]}” twice in one place."
            raise BadFileError(problem)
        found[key] = value
    return found
