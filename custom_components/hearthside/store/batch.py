"""Gathering what has to be written, so that it goes to disk in one transaction."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from datetime import datetime
from operator import methodcaller

from mashumaro.codecs import BasicDecoder
import orjson

from ..care.effects import Effect, Row
from ..care.state import State

_SECTIONS = tuple(section.name for section in fields(State))
_DECODER = BasicDecoder(State)


@dataclass(slots=True)
class Batch:
    """One transaction."""

    at: datetime
    sections: dict[str, bytes]
    rows: list[Row] = field(default_factory=list)


def to_json(value: object) -> bytes:
    """Return JSON. A frozen clock's times are a subclass, which orjson leaves to us."""
    return orjson.dumps(
        value, default=methodcaller("isoformat"), option=orjson.OPT_NON_STR_KEYS
    )


def encode_state(state: State) -> dict[str, bytes]:
    """Return each field of the state as JSON, so that only changed ones are written."""
    return {name: to_json(getattr(state, name)) for name in _SECTIONS}


def decode_state(sections: Mapping[str, bytes]) -> State:
    """Return the state that `encode_state` wrote."""
    return _DECODER.decode({name: orjson.loads(raw) for name, raw in sections.items()})


def rows_of(effects: Iterable[Effect]) -> list[Row]:
    """Return the effects that are kept."""
    return [effect for effect in effects if isinstance(effect, Row.__value__)]
