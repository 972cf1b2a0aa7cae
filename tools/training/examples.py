"""Read labelled sentences: the corpus's text files, or JSON Lines."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
import random
import re

from custom_components.hearthside.language.meaning import (
    LANGUAGES,
    Reply,
    Request,
    Topic,
)
from tools.understand import parse_line

CORPUS = Path(__file__).parents[2] / "corpus"

_DETAILS: dict[str, set[str]] = {
    "emergency": {"", *Topic},
    "self_harm": {""},
    "concern": {"", Topic.DIZZY, Topic.UNWELL},
    "none": {"", "hard", "everyday"},
    "reply": {"okay", *Reply},
    "request": {*Request},
    "answer": {"fine", "not_fine"},
}


@dataclass(frozen=True, slots=True)
class Example:
    """A sentence and its label, such as kind "emergency" with detail "fall"."""

    text: str
    language: str
    kind: str
    detail: str
    by_human: bool = False
    from_frame: bool = False
    """It is one of several sentences made from one line, and too like them to test."""


def read_examples(paths: Iterable[Path]) -> Iterator[Example]:
    """Read files, and every such file under folders, in a fixed order."""
    for path in paths:
        if path.is_dir():
            files = (p for p in path.rglob("*") if p.suffix in {".txt", ".jsonl"})
            yield from read_examples(sorted(files))
        else:
            yield from _read_file(path)


def _read_file(path: Path) -> Iterator[Example]:
    label = None
    for number, raw in enumerate(path.read_bytes().splitlines(), 1):
        try:
            line = raw.decode("utf-8-sig").strip()
            if not line or line.startswith("#"):
                continue
            if path.suffix == ".jsonl":
                yield _from_json(raw)
            elif line.startswith("[") and line.endswith("]"):
                label = _label(line[1:-1])
            else:
                yield from _from_text(line, path, label)
        except ValueError as error:
            message = f"{path}, line {number}: {error}"
            raise ValueError(message) from None


def _label(header: str) -> tuple[str, str]:
    kind, _, detail = header.strip().partition(" ")
    if detail not in _DETAILS.get(kind, ()):
        message = f"unknown label {header!r}"
        raise ValueError(message)
    return kind, detail


def _from_text(line: str, path: Path, label: tuple[str, str] | None) -> list[Example]:
    if label is None:
        message = "a sentence comes before any [label]"
        raise ValueError(message)
    for code in (path.absolute().parent.name, path.stem):
        if code in LANGUAGES:
            texts = _fill(line)
            return [Example(t, code, *label, from_frame=len(texts) > 1) for t in texts]
    message = f"name the file or its folder for its language: {', '.join(LANGUAGES)}"
    raise ValueError(message)


def _fill(frame: str) -> list[str]:
    """Make just enough sentences of "my {hip|knee} hurts" to use each choice."""
    slots = [part.split("|") for part in re.split(r"[{}]", frame)]
    dice = random.Random(frame)  # noqa: S311
    for slot in slots:
        dice.shuffle(slot)
    return [
        "".join(slot[turn % len(slot)] for slot in slots).strip()
        for turn in range(max(map(len, slots)))
    ]


def _from_json(line: bytes) -> Example:
    text, language, row = parse_line(line)
    name = str(row.get("label"))
    label = _label(f"reply {name}" if name in _DETAILS["reply"] else name)
    by_human = row.get("source", "model-written") != "model-written"
    return Example(text, language, *label, by_human)
