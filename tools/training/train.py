"""Train the sentence classifier on corpus/, and write its weights."""

import argparse
from array import array
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
import random
import sys

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression

from custom_components.hearthside.language.meaning import Reply, Triage
from custom_components.hearthside.language.understanding import Understanding
from custom_components.hearthside.language.understanding.classifier import (
    CONCEPT_VALUE,
    WEIGHTS,
    Classifier,
    Head,
    wording_value,
)
from custom_components.hearthside.language.understanding.features import (
    Features,
    passages,
)
from custom_components.hearthside.language.understanding.grammar import Grammar
from custom_components.hearthside.language.understanding.reader import (
    load_grammars,
    parse,
)
from custom_components.hearthside.language.understanding.signs import find_signs

from .examples import CORPUS, Example, read_examples
from .score import Result, mistakes, table

SEED = 1
_PENALTY = 0.05
_LARGEST_WEIGHT = 127


@dataclass(frozen=True, slots=True)
class Lesson:
    """An example, as the classifier sees it with and without the grammar's help."""

    example: Example
    views: tuple[Features, ...]


def prepare(example: Example, grammars: Mapping[str, Grammar]) -> Lesson:
    """Describe an example three ways.

    The grammar was written with the corpus in view, so it misses more in a home than
    here. Hiding its signs, then all of it, makes the classifier learn to do without.
    """
    sentence = parse(example.text, example.language, grammars)
    full = next(passages(sentence, list(find_signs(sentence))))
    for concept in [name for name in sentence.found if "." in name]:
        del sentence.found[concept]
    unsigned = next(passages(sentence, ()))
    return Lesson(example, (full, unsigned, Features(full.wording, ())))


def _triage(example: Example) -> str | None:
    if example.kind in Triage:
        return example.kind
    # A bad answer may or may not name a trouble.
    return None if example.detail == "not_fine" else Triage.NONE


def _topic(example: Example) -> str | None:
    return example.detail if example.kind in {"emergency", "concern"} else None


def _reply(example: Example) -> str | None:
    if example.kind == "reply":
        return Reply.YES if example.detail == "okay" else example.detail
    # "Yes" answers a step as well as "Are you all right?".
    return None if example.kind == "answer" else Reply.OTHER


def _fit(labelled: Sequence[tuple[Lesson, str | None]], size: int) -> Head:
    rows = [(view, name) for lesson, name in labelled if name for view in lesson.views]
    slots, values, starts = [], [], [0]
    for view, _ in rows:
        slots += [feature % size for feature in (*view.wording, *view.concepts)]
        values += [wording_value(view)] * len(view.wording)
        values += [CONCEPT_VALUE] * len(view.concepts)
        starts.append(len(slots))
    used, columns = np.unique(slots, return_inverse=True)
    matrix = csr_matrix((values, columns, starts))
    # Sets come in a different order each run, and sums must not.
    matrix.sum_duplicates()
    model = LogisticRegression(alpha=_PENALTY, solver="newton-cg", tol=1e-5)
    model.fit(matrix, [str(name) for _, name in rows])
    unit = float(np.abs(model.coef_).max() / _LARGEST_WEIGHT)
    weights = np.zeros((len(model.classes_), size), np.int8)
    weights[:, used] = np.rint(model.coef_ / unit)
    biases = zip(model.classes_.tolist(), model.intercept_.tolist(), strict=True)
    return Head(dict(biases), unit, [array("b", row.tobytes()) for row in weights])


def train(lessons: Sequence[Lesson]) -> Classifier:
    """Fit each head. Table sizes are primes, as CRCs of like words share low bits."""
    heads = ((_triage, 524_287), (_topic, 32_749), (_reply, 131_071))
    return Classifier(
        *(
            _fit([(lesson, label(lesson.example)) for lesson in lessons], size)
            for label, size in heads
        )
    )


def cross_validate(
    lessons: Sequence[Lesson], grammars: Mapping[str, Grammar], folds: int
) -> list[Result]:
    """Read each example with a classifier that was trained without it."""
    place = random.Random(SEED).choices(range(folds), k=len(lessons))  # noqa: S311
    results = {}
    for fold in range(folds):
        rest = [lesson for index, lesson in enumerate(lessons) if place[index] != fold]
        reader = Understanding(grammars, train(rest))
        for index, lesson in enumerate(lessons):
            if place[index] == fold:
                example = lesson.example
                results[index] = example, reader.read(example.text, example.language)
    return [results[index] for index in sorted(results)]


def main() -> None:
    """Write the weights, or report on held-out parts of the corpus."""
    parser = argparse.ArgumentParser("scripts/train", description=__doc__)
    parser.add_argument(
        "--folds",
        type=int,
        choices=range(2, 11),
        help="write nothing: cross-validate, and list the mistakes",
    )
    folds = parser.parse_args().folds
    try:
        grammars = load_grammars()
        lessons = [prepare(example, grammars) for example in read_examples([CORPUS])]
    except ValueError as error:
        sys.exit(str(error))
    sys.stderr.write(f"Training on {len(lessons)} sentences...\n")
    if folds:
        results = cross_validate(lessons, grammars, folds)
        sys.stdout.write(table(results) + mistakes(results))
    else:
        WEIGHTS.write_bytes(train(lessons).to_bytes())


if __name__ == "__main__":
    main()
