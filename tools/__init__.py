"""Command-line tools, most of which run without Home Assistant."""

from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import find_spec, module_from_spec
from pathlib import Path
import sys


def _open_integration_without_home_assistant() -> None:
    """Make the pure packages importable, skipping the `__init__.py` above them."""
    spec = ModuleSpec("custom_components.hearthside", None, is_package=True)
    folder = Path(__file__).parents[1] / "custom_components" / "hearthside"
    spec.submodule_search_locations = [str(folder)]
    package = sys.modules.setdefault(spec.name, module_from_spec(spec))
    vars(import_module("custom_components"))["hearthside"] = package


if find_spec("homeassistant") is None:
    _open_integration_without_home_assistant()
