"""Operations on the keys of kiosks and MCP clients, for an administrator in person."""

import secrets
from typing import Any

import probatio

from ..care.callers import Caller, RefusedError, Ruling, Standing, Verdict
from ..care.keys import Key, KeyKind, digest_of
from ..care.moment import Moment
from .fields import NAME, RESIDENT, resident_for, text_up_to
from .operation import IN_PERSON, Arguments, Operation

MOST_KEYS = 100
_ADMIN = frozenset({Standing.ADMIN})


def _describe(key: Key) -> dict[str, Any]:
    return {
        "key_id": key.id,
        "kind": key.kind,
        "label": key.label,
        "role": key.standing,
        "resident": key.resident,
        "created": key.created.isoformat(),
    }


def _create(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    if len(m.home.residents) > 1 and "resident" not in arguments:
        raise RefusedError("missing_field", field="resident")
    if len(m.state.keys) >= MOST_KEYS:
        raise RefusedError("too_many_keys", most=str(MOST_KEYS))
    resident = resident_for(m, caller, arguments)
    secret = f"hs_{secrets.token_urlsafe(32)}"
    key = Key(
        id=m.new_id(),
        kind=KeyKind.MCP,
        label=arguments["label"],
        standing=Standing(arguments["role"]),
        resident=resident,
        digest=digest_of(secret),
        created=m.now,
    )
    m.state.keys[key.id] = key
    m.record("key", "created", key.id, label=key.label)
    return Ruling(Verdict.EXECUTE, "created", {**_describe(key), "key": secret})


def _list(m: Moment, _caller: Caller, _arguments: Arguments) -> Ruling:
    keys = [_describe(key) for key in m.state.keys.values()]
    return Ruling(Verdict.EXECUTE, "read", {"keys": keys})


def _revoke(m: Moment, _caller: Caller, arguments: Arguments) -> Ruling:
    if (key := m.state.keys.pop(arguments["key_id"], None)) is None:
        raise RefusedError("no_key", field="key_id")
    m.record("key", "revoked", key.id, label=key.label)
    return Ruling(Verdict.EXECUTE, "revoked")


OPERATIONS = (
    Operation(
        name="create_key",
        description="Make a key for an MCP client. It is shown only once.",
        schema=probatio.Schema(
            {
                probatio.Required("label"): text_up_to(60),
                probatio.Optional("role", default="resident"): probatio.In(
                    ["resident", "family"]
                ),
                **RESIDENT,
            }
        ),
        standings=_ADMIN,
        ways=IN_PERSON,
        handler=_create,
    ),
    Operation(
        name="list_keys",
        description="Read which keys there are, without the keys themselves.",
        standings=_ADMIN,
        ways=IN_PERSON,
        read_only=True,
        handler=_list,
    ),
    Operation(
        name="revoke_key",
        description="Make a key stop working at once.",
        schema=probatio.Schema({probatio.Required("key_id"): NAME}),
        standings=_ADMIN,
        ways=IN_PERSON,
        handler=_revoke,
    ),
)
