"""Fill the running virtual environment. `scripts/_env` calls this with uv's path."""

from importlib import invalidate_caches
import json
from pathlib import Path
import re
import subprocess
import sys
import sysconfig
import tomllib
from typing import Any

ROOT = Path(__file__).parents[1]
HOME_ASSISTANT = Path(sysconfig.get_path("purelib")) / "homeassistant"


def _lines(path: Path) -> list[str]:
    """Return a requirements file's entries."""
    lines = (line.strip() for line in path.read_text("utf-8-sig").splitlines())
    return [line for line in lines if line and not line.startswith("#")]


def _package(requirement: str) -> str:
    return re.split(r"[^\w.-]", requirement)[0].lower()


def _manifest(folder: Path) -> dict[str, Any]:
    path = folder / "manifest.json"
    return json.loads(path.read_bytes()) if path.exists() else {}


def _needs(manifest: dict[str, Any]) -> list[str]:
    """Return the components that this one may import."""
    return [*manifest.get("dependencies", []), *manifest.get("after_dependencies", [])]


def _component_requirements(wanted: list[str]) -> list[str]:
    """Return the requirements of these components and of all that they reach."""
    invalidate_caches()
    from homeassistant.bootstrap import (  # noqa: PLC0415 - only now is it installed
        DEFAULT_INTEGRATIONS,
    )

    manifests: dict[str, dict[str, Any]] = {}
    waiting = [*wanted, *DEFAULT_INTEGRATIONS]
    while waiting:
        if (domain := waiting.pop()) not in manifests:
            manifests[domain] = _manifest(HOME_ASSISTANT / "components" / domain)
            waiting += _needs(manifests[domain])
    return [pin for each in manifests.values() for pin in each.get("requirements", [])]


def _install(uv: str, requirements: list[str], constraints: list[str]) -> None:
    subprocess.run(  # noqa: S603 - the arguments come from our own files
        [uv, "pip", "install", "-q", "-p", sys.executable, "-c", "-", *requirements],
        input="\n".join(constraints),
        text=True,
        check=True,
    )


def main(uv: str, name: str) -> None:
    """Install an environment's packages, at Home Assistant's pins if it has it."""
    listed = _lines(ROOT / "requirements" / f"{name}.txt")
    if name in {"addon", "test"}:
        addon = tomllib.loads((ROOT / "addon" / "pyproject.toml").read_text("utf-8"))
        listed += addon["project"]["dependencies"]
    if name == "addon":
        _install(uv, listed, [])
        return
    manifest = _manifest(ROOT / "custom_components" / "hearthside")
    requirements = [
        *listed,
        *_lines(ROOT / "requirements" / "common.txt"),
        *manifest.get("requirements", []),
    ]
    _install(uv, requirements, [])
    if not HOME_ASSISTANT.exists():
        return

    ours = {_package(requirement) for requirement in listed}
    components = _lines(ROOT / "requirements" / "components.txt") + _needs(manifest)
    theirs = _component_requirements(components)
    constraints = _lines(HOME_ASSISTANT / "package_constraints.txt")
    _install(
        uv,
        requirements + [pin for pin in theirs if _package(pin) not in ours],
        [pin for pin in constraints if _package(pin) not in ours],
    )


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except subprocess.CalledProcessError:
        sys.exit(
            "The install failed, for the reason above. It needs PyPI, and Home "
            "Assistant needs C and C++ compilers (on Debian, build-essential)."
        )
