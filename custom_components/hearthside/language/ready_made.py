"""Routines that a family can start from, in every language."""

from pathlib import Path
from typing import Any

import yaml

KEYS = ("tea", "tablets", "morning_wash", "dressing", "bedtime")


def load() -> dict[str, dict[str, dict[str, Any]]]:
    """Read the routines from disk, by language and key, as they are stored."""
    return {
        path.parent.name: {
            key: {"id": key, **routine}
            for key, routine in yaml.load(path.read_bytes(), yaml.CSafeLoader).items()
        }
        for path in sorted(Path(__file__).parent.glob("data/*/routines.yaml"))
    }
