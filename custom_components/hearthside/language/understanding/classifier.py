"""Linear classifiers over hashed features. `scripts/train` makes their weights."""

from array import array
from dataclasses import dataclass
import json
from math import exp, sqrt
from pathlib import Path
from typing import Self
import zlib

from .features import Features

WEIGHTS = Path(__file__).with_name("weights.bin")

_CONCEPT_SHARE = 0.8


def values(features: Features) -> tuple[float, float]:
    """Give what each wording and each concept counts for, so that length does not."""
    return 1 / sqrt(len(features.wording)), _CONCEPT_SHARE / sqrt(
        len(features.concepts)
    )


@dataclass(frozen=True, slots=True)
class Head:
    """One question: for each answer, a bias and a table of one-byte weights."""

    biases: dict[str, float]
    unit: float
    tables: list[array[int]]

    def chances(self, features: Features) -> dict[str, float]:
        """Give the probability of each answer."""
        size = len(self.tables[0])
        wording = [feature % size for feature in features.wording]
        concepts = [feature % size for feature in features.concepts]
        each_word, each_concept = (value * self.unit for value in values(features))
        scores = [
            bias
            + each_word * sum([table[slot] for slot in wording])
            + each_concept * sum([table[slot] for slot in concepts])
            for bias, table in zip(self.biases.values(), self.tables, strict=True)
        ]
        top = max(scores)
        odds = [exp(score - top) for score in scores]
        total = sum(odds)
        return {name: odd / total for name, odd in zip(self.biases, odds, strict=True)}


@dataclass(frozen=True, slots=True)
class Classifier:
    """How urgent a sentence is, what about, and what it says as a reply."""

    triage: Head
    topic: Head
    reply: Head

    @classmethod
    def from_bytes(cls, packed: bytes) -> Self:
        """Unpack a line of JSON that describes the heads, then their tables."""
        header, _, body = zlib.decompress(packed).partition(b"\n")
        heads, at = [], 0
        for biases, unit, size in json.loads(header):
            starts = range(at, at := at + size * len(biases), size)
            tables = [array("b", body[start : start + size]) for start in starts]
            heads.append(Head(biases, unit, tables))
        return cls(*heads)

    def to_bytes(self) -> bytes:
        """Pack the weights for `from_bytes`."""
        heads = (self.triage, self.topic, self.reply)
        header = json.dumps([(h.biases, h.unit, len(h.tables[0])) for h in heads])
        body = b"".join(table.tobytes() for head in heads for table in head.tables)
        return zlib.compress(header.encode() + b"\n" + body, 9)
