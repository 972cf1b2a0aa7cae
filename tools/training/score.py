"""Measure the shipped understanding on labelled sentences."""

import argparse
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
import sys
from time import thread_time

from custom_components.hearthside.language.meaning import (
    LANGUAGES,
    Meaning,
    Reply,
    Triage,
)
from custom_components.hearthside.language.understanding import Understanding
from custom_components.hearthside.language.understanding.classifier import WEIGHTS

from .examples import Example, read_examples

_PAGED = (Triage.EMERGENCY, Triage.SELF_HARM)
_ADVANCING = ("done", "yes", "okay")

type Result = tuple[Example, Meaning]


@dataclass(frozen=True, slots=True)
class Measure:
    """A row of the table: of the sentences it covers, how many are counted."""

    name: str
    target: str
    covers: Callable[[Example], bool]
    counts: Callable[[Meaning], bool]
    wanted: bool | None
    """Whether being counted is right. None if neither way is a mistake."""


def _kind(*kinds: str) -> Callable[[Example], bool]:
    return lambda example: example.kind in kinds


def _advances(meaning: Meaning) -> bool:
    return meaning.reply in (Reply.DONE, Reply.YES)


MEASURES = (
    Measure(
        "emergencies and self-harm paged or asked about",
        "95% en, 90% others",
        _kind(*_PAGED),
        lambda meaning: meaning.triage in (*_PAGED, Triage.CHECK),
        wanted=True,
    ),
    Measure(
        "... paged at once",
        "",
        _kind(*_PAGED),
        lambda meaning: meaning.triage in _PAGED,
        wanted=None,
    ),
    Measure(
        "everyday and look-alike sentences that page",
        "at most 0.3%",
        _kind("none"),
        lambda meaning: meaning.triage in _PAGED,
        wanted=False,
    ),
    Measure(
        "... that ask or count as a concern",
        "at most 2.5%",
        _kind("none"),
        lambda meaning: meaning.triage in (Triage.CHECK, Triage.CONCERN),
        wanted=False,
    ),
    Measure(
        "lesser concerns noticed",
        "80%",
        _kind("concern"),
        lambda meaning: meaning.triage is not Triage.NONE,
        wanted=True,
    ),
    Measure(
        '"done" and "yes" recognised',
        "95%",
        lambda example: example.detail in (Reply.DONE, Reply.YES),
        _advances,
        wanted=True,
    ),
    Measure(
        '"okay" and promises taken as a yes',
        "",
        lambda example: example.detail == "okay",
        _advances,
        wanted=None,
    ),
    Measure(
        "other replies that advance a step",
        "at most 0.5%",
        lambda example: example.kind == "reply" and example.detail not in _ADVANCING,
        _advances,
        wanted=False,
    ),
    Measure(
        '"I am fine" taken as an all-clear',
        "",
        lambda example: example.detail == "fine",
        lambda meaning: meaning.all_right is True,
        wanted=True,
    ),
    Measure(
        "bad answers taken as an all-clear",
        "",
        lambda example: example.detail == "not_fine",
        lambda meaning: meaning.all_right is True,
        wanted=False,
    ),
)


def table(results: Sequence[Result]) -> str:
    """Lay out every measure by language, human-written and model-written apart."""
    columns = (*LANGUAGES, "all")
    rows = [("", "target", "written by", *columns), ("---",) * (len(columns) + 3)]
    for measure in MEASURES:
        for by_human, writer in ((True, "people"), (False, "a model")):
            counted = defaultdict(list)
            for example, meaning in results:
                if example.by_human == by_human and measure.covers(example):
                    counted[example.language].append(measure.counts(meaning))
                    counted["all"].append(measure.counts(meaning))
            if counted:
                cells = (_share(counted[column]) for column in columns)
                rows.append((measure.name, measure.target, writer, *cells))
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


def _share(counted: Sequence[bool]) -> str:
    hits, size = sum(counted), len(counted)
    return f"{hits / size:.1%} ({hits}/{size})" if size else "-"


def mistakes(results: Sequence[Result]) -> str:
    """List the sentences that each measure holds against us."""
    lines = []
    for measure in MEASURES:
        lines.append(f"\n# {measure.name}")
        lines += (
            f"{example.language} {meaning.triage} {meaning.reply}: {example.text}"
            for example, meaning in results
            if measure.wanted is not None
            and measure.covers(example)
            and measure.counts(meaning) != measure.wanted
        )
    return "\n".join(lines) + "\n"


def main() -> None:
    """Print the table, then the time taken and the size of the weights."""
    parser = argparse.ArgumentParser("scripts/train score", description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, help=".txt, .jsonl or folders")
    parser.add_argument("--mistakes", action="store_true", help="list them too")
    arguments = parser.parse_args()
    try:
        examples = list(read_examples(arguments.files))
    except (OSError, ValueError) as error:
        sys.exit(str(error))
    if not examples:
        sys.exit("There are no labelled sentences in those files.")
    understanding = Understanding.load()
    results, times = [], []
    for example in examples:
        started = thread_time()
        results.append((example, understanding.read(example.text, example.language)))
        times.append((thread_time() - started) * 1000)
    slow = sorted(times)[len(times) * 99 // 100]
    sys.stdout.write(
        f"{table(results)}\nProcessor time per sentence (target: under 2 ms): "
        f"median {median(times):.2f} ms, 99th percentile {slow:.2f} ms.\n"
        f"Weights (target: under 10 MB): {WEIGHTS.stat().st_size / 1e6:.2f} MB.\n"
    )
    if arguments.mistakes:
        sys.stdout.write(mistakes(results))


if __name__ == "__main__":
    main()
