"""The keys by which kiosks and MCP clients act. Only their hashes are kept.

Make and revoke them with the operations in `operations/keys.py`. The add-on passes
on whatever key it was shown, and the integration verifies it.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from hashlib import sha256
import hmac

from .callers import Caller, Standing, Via


class KeyKind(StrEnum):
    """What a key opens. One kind never works as the other."""

    MCP = "mcp"
    KIOSK = "kiosk"


@dataclass(frozen=True, kw_only=True, slots=True)
class Key:
    """A key as it is stored."""

    id: str
    kind: KeyKind
    label: str
    standing: Standing
    resident: str
    digest: str
    created: datetime
    surface: str | None = None
    """The surface that a kiosk's device was paired as."""

    @property
    def caller(self) -> Caller:
        """Who its holder is. Nobody can tell that a person is behind an MCP client."""
        return Caller(
            standing=self.standing,
            via=Via.PERSON if self.kind is KeyKind.KIOSK else Via.MODEL,
            name=self.label,
            resident=self.resident,
        )


def digest_of(secret: str) -> str:
    """Return a secret's hash. It is 256 random bits, so a fast hash is enough."""
    return sha256(secret.encode(errors="replace")).hexdigest()


def verify(keys: Mapping[str, Key], secret: str) -> Key | None:
    """Return the key that a secret belongs to."""
    digest = digest_of(secret)
    for key in keys.values():
        if hmac.compare_digest(key.digest, digest):
            return key
    return None
