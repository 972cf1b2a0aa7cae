"""What a sentence means, worked out with no model and no network."""

from .reader import Understanding
from .text import plain

__all__ = ["Understanding", "plain"]
