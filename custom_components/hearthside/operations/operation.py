"""What an operation is, and the checks that every call passes through."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import probatio

from ..care.activity import watch
from ..care.callers import Caller, RefusedError, Ruling, Standing, Via
from ..care.moment import Moment
from ..store.database import Database

type Arguments = Mapping[str, Any]
type Query = Callable[[Database], dict[str, Any]]
"""The part of an answer that has to be read from the store."""

EVERYONE = frozenset(Standing)
FAMILY = frozenset({Standing.FAMILY, Standing.ADMIN})
ANY_WAY = frozenset(Via)
NO_MODELS = frozenset({Via.PERSON, Via.AUTOMATION})
IN_PERSON = frozenset({Via.PERSON})


@dataclass(frozen=True, slots=True)
class Lookup(Ruling):
    """A ruling whose data is still in the store."""

    query: Query = field(kw_only=True)


@dataclass(frozen=True, kw_only=True)
class Operation:
    """Something that a caller may ask for."""

    name: str
    description: str
    """For models. People read the translations."""
    schema: probatio.Schema = field(default_factory=lambda: probatio.Schema({}))
    standings: frozenset[Standing]
    ways: frozenset[Via] = ANY_WAY
    read_only: bool = False
    impersonal: bool = False
    """It reads only about the house, so even an outsider may."""
    mcp_name: str | None = None
    """Its name as an MCP tool, where that differs."""
    calls_for_help: bool = False
    """No rate limit may hold it back."""
    handler: Callable[[Moment, Caller, Arguments], Ruling]

    def allows(self, caller: Caller) -> bool:
        """Return whether this caller may see and call it."""
        may_call = caller.standing in self.standings and caller.via in self.ways
        return may_call and not self._is_closed_to(caller)

    def _is_closed_to(self, caller: Caller) -> bool:
        return caller.is_outsider and self.read_only and not self.impersonal

    def perform(self, m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
        """Check the caller and the arguments, decide, and put the verdict on record."""
        about = {"operation": self.name, "by": caller.name, "via": caller.via}
        try:
            ruling = self.handler(m, caller, self._checked(caller, arguments))
        except RefusedError as refusal:
            m.record("verdict", "refused", reason=refusal.reason, **about)
            raise
        herself = caller.standing is Standing.RESIDENT and caller.via is Via.PERSON
        # A screen reads by itself, so only an act shows that she is there.
        if herself and not self.read_only:
            watch.on_tap(m)
        m.record("verdict", ruling.verdict, reason=ruling.reason, **about)
        return ruling

    def _checked(self, caller: Caller, arguments: Arguments) -> Arguments:
        if caller.standing not in self.standings:
            raise RefusedError("not_allowed", operation=self.name)
        if caller.via not in self.ways:
            raise RefusedError("needs_a_person", operation=self.name)
        if self._is_closed_to(caller):
            raise RefusedError("private", operation=self.name)
        # Half a character, which a model can emit, could not be stored.
        whole = {
            key: value.encode(errors="replace").decode()
            if isinstance(value, str)
            else value
            for key, value in arguments.items()
        }
        try:
            checked: Arguments = self.schema(whole)
        except probatio.Invalid as error:
            name = str(error.path[0])[:64] if error.path else self.name
            if name not in self.schema.schema:
                raise RefusedError("unknown_field", field=name) from error
            if name not in arguments:
                raise RefusedError("missing_field", field=name) from error
            raise RefusedError("invalid_field", field=name, error=error.msg) from error
        return checked
