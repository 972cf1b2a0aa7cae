"""The ordinary day in her own words, worked out with no model and no network."""

from .errand import Errand, Mood, Remark, Sort, When, Wish
from .reader import Daily

__all__ = ["Daily", "Errand", "Mood", "Remark", "Sort", "When", "Wish"]
