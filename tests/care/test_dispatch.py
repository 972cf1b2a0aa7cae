"""The core has a handler for everything that can reach it."""

from typing import get_args

from custom_components.hearthside.care.core import ON_EVENT, ON_TIMER
from custom_components.hearthside.care.events import Event
from custom_components.hearthside.care.timers import Timer


def test_every_event_has_a_handler():
    assert set(ON_EVENT) == set(get_args(Event.__value__))


def test_every_timer_has_a_handler():
    assert set(ON_TIMER) == set(Timer)
