"""Names shared by the Home Assistant shell."""

from enum import StrEnum
import logging
from typing import Final

DOMAIN: Final = "hearthside"
LOGGER = logging.getLogger(__package__)

DATABASE: Final = "hearthside.db"
"""In Home Assistant's configuration folder."""

CONF_SECRET: Final = "secret"  # noqa: S105
"""In the entry's data: the key that signs the buttons and links sent to family."""


class Subentry(StrEnum):
    """The things that a home is made of."""

    RESIDENT = "resident"
    ROUTINE = "routine"
    CONTACT = "contact"
    SURFACE = "surface"
    MEDICINE = "medicine"
