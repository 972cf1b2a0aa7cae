"""Train the sentence classifier on corpus/, and write its weights."""

import argparse
from array import array
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
import random
import sys

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix  # type: ignore[import-untyped]
from sklearn.linear_model import LogisticRegression  # type: ignore[import-not-found]

from custom_components.hearthside.language.meaning import Reply, Topic, Triage
from custom_components.hearthside.language.understanding import Understanding
from custom_components.hearthside.language.understanding.classifier import (
    WEIGHTS,
    Classifier,
    Head,
    values,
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
_PENALTY = 0.06
_LARGEST_WEIGHT = 127


@dataclass(frozen=True, slots=True)
class Lesson:
    """An example, as the classifier sees it with and without the grammar's help."""

    example: Example
    views: tuple[Features, ...]


@dataclass(frozen=True, slots=True)
class Question:
    """What one head is taught."""

    label: Callable[[Example], str | None]
    usual: str
    size: int
    """The length of its tables: a prime, so that all of a hash counts."""
    boost: float = 1
    """What an example of any other answer than the usual one counts for."""


def prepare(example: Example, grammars: Mapping[str, Grammar]) -> Lesson:
    """Describe an example with the grammar's conclusions, and again without.

    The grammar was written with the corpus in view, so it misses more in a home than
    it does here. Hiding its conclusions makes the classifier learn to do without.
    """
    sentence = parse(example.text, example.language, grammars)
    full = next(passages(sentence, list(find_signs(sentence))))
    for concept in [name for name in sentence.found if "." in name]:
        del sentence.found[concept]
    return Lesson(example, (full, next(passages(sentence, ()))))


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


def _matrix(
    views: Sequence[Features], size: int
) -> tuple[csr_matrix, NDArray[np.int64]]:
    """Give a row for each view, and the table slot that each column stands for."""
    slots: list[int] = []
    worth: list[float] = []
    starts = [0]
    for view in views:
        for hashes, value in zip(
            (view.wording, view.concepts), values(view), strict=True
        ):
            # Sets come in a different order each run, and sums must not.
            slots += sorted(feature % size for feature in hashes)
            worth += [value] * len(hashes)
        starts.append(len(slots))
    used, columns = np.unique(slots, return_inverse=True)
    matrix = csr_matrix((worth, columns, starts))
    matrix.sum_duplicates()
    return matrix, used


def _leaning(matrix: csr_matrix, usual: NDArray[np.bool_]) -> NDArray[np.float64]:
    """Say how far each feature leans to or from the usual answer.

    Scaling by this lets telling words take large weights and keeps common ones small.
    """
    counts = [np.ravel((matrix[rows] > 0).sum(axis=0)) + 1 for rows in (usual, ~usual)]
    ratio = (counts[0] / counts[0].sum()) / (counts[1] / counts[1].sum())
    leaning: NDArray[np.float64] = np.sqrt(np.abs(np.log(ratio)) + 0.2)
    return leaning


def _fit(lessons: Sequence[Lesson], question: Question) -> Head:
    labelled = [(lesson, question.label(lesson.example)) for lesson in lessons]
    rows = [(view, name) for lesson, name in labelled if name for view in lesson.views]
    matrix, used = _matrix([view for view, _ in rows], question.size)
    answers = np.array([str(name) for _, name in rows])
    usual = answers == question.usual
    scale = _leaning(matrix, usual)
    model = LogisticRegression(alpha=_PENALTY, solver="newton-cg", tol=1e-6)
    model.fit(
        matrix.multiply(scale).tocsr(), answers, np.where(usual, 1, question.boost)
    )
    exact = model.coef_ * scale
    unit = float(np.abs(exact).max() / _LARGEST_WEIGHT)
    weights = np.zeros((len(model.classes_), question.size), np.int8)
    weights[:, used] = np.rint(exact / unit)
    biases = zip(model.classes_.tolist(), model.intercept_.tolist(), strict=True)
    return Head(dict(biases), unit, [array("b", row.tobytes()) for row in weights])


def train(lessons: Sequence[Lesson]) -> Classifier:
    """Fit each head."""
    questions = (
        Question(_triage, Triage.NONE, size=524_287),
        Question(_topic, Topic.UNWELL, size=32_749),
        Question(_reply, Reply.OTHER, size=131_071, boost=6),
    )
    return Classifier(*(_fit(lessons, question) for question in questions))


def cross_validate(
    lessons: Sequence[Lesson], grammars: Mapping[str, Grammar], folds: int
) -> list[Result]:
    """Read each example with a classifier that was trained without it."""
    dice = random.Random(SEED)  # noqa: S311
    place = [None if x.example.from_frame else dice.randrange(folds) for x in lessons]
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
