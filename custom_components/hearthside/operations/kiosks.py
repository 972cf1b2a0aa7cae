"""Pairing a kiosk: the device shows a code, and an administrator approves it."""

from datetime import timedelta
import secrets

import probatio

from ..care.callers import Caller, RefusedError, Ruling, Standing, Verdict
from ..care.keys import Key, KeyKind, digest_of
from ..care.moment import Moment
from ..care.screen.memory import Applicant
from ..care.screen.placement import revoke_keys
from .fields import NAME, find
from .operation import IN_PERSON, Arguments, Operation

CODES = range(100_000, 1_000_000)
"""None starts with a zero, which YAML would read as octal."""
CODE_LASTS = timedelta(minutes=2)
MOST_APPLICANTS = 20
MOST_WRONG_CODES = 5
WRONG_CODES_COUNT_FOR = timedelta(minutes=5)


def _waiting(m: Moment) -> dict[str, Applicant]:
    kiosks = m.state.kiosks
    kiosks.applicants = {c: a for c, a in kiosks.applicants.items() if a.until > m.now}
    return kiosks.applicants


def code_for(m: Moment, secret: str) -> str:
    """Return the code that would make a secret a key. Asking renews it."""
    waiting, digest = _waiting(m), digest_of(secret)
    code = next((code for code, one in waiting.items() if one.digest == digest), None)
    if code is None:
        if len(waiting) >= MOST_APPLICANTS:
            del waiting[min(waiting, key=lambda code: waiting[code].until)]
        while code is None or code in waiting:
            code = str(secrets.choice(CODES))
    waiting[code] = Applicant(digest, m.now + CODE_LASTS)
    return code


def check_code(m: Moment, entered: str) -> str:
    """Return a code that a device is showing, or refuse."""
    kiosks = m.state.kiosks
    wrong = [at for at in kiosks.wrong_codes if m.now - at < WRONG_CODES_COUNT_FOR]
    if len(wrong) >= MOST_WRONG_CODES:
        raise RefusedError("too_many_codes")
    code = "".join(letter for letter in entered if letter.isalnum())
    if code not in _waiting(m):
        kiosks.wrong_codes = [*wrong, m.now]
        raise RefusedError("wrong_code")
    return code


def approve(m: Moment, entered: str, surface: str, label: str) -> Key:
    """Make the device that shows a code the only one for a surface."""
    code = check_code(m, entered)
    revoke_keys(m, surface)
    key = Key(
        id=m.new_id(),
        kind=KeyKind.KIOSK,
        label=label,
        standing=Standing.RESIDENT,
        resident=m.home.resident().id,
        surface=surface,
        digest=m.state.kiosks.applicants.pop(code).digest,
        created=m.now,
    )
    m.state.keys[key.id] = key
    m.record("key", "created", key.id, label=label)
    return key


def _pair(m: Moment, _caller: Caller, arguments: Arguments) -> Ruling:
    kiosks = (surface for surface in m.home.surfaces.values() if surface.is_kiosk)
    surface = find(kiosks, arguments, "surface")
    key = approve(m, arguments["code"], surface.id, surface.name)
    return Ruling(Verdict.EXECUTE, "paired", {"key_id": key.id})


OPERATIONS = (
    Operation(
        name="pair_kiosk",
        description="Approve the code on a device, to make it a kiosk's screen.",
        schema=probatio.Schema(
            {
                probatio.Required("code"): probatio.All(probatio.Coerce(str), NAME),
                probatio.Required("surface"): NAME,
            }
        ),
        standings=frozenset({Standing.ADMIN}),
        ways=IN_PERSON,
        handler=_pair,
    ),
)
