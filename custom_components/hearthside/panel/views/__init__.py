"""The data behind each of the panel's views, and who may see it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from ..viewer import Access, Data, Viewer
from . import incidents, live, overview, routines, setup, today, trends
from .wanted import Wanted

__all__ = ["VIEWS", "Wanted", "overview"]


@dataclass(frozen=True)
class View:
    """One page of the panel."""

    needs: Access
    read: Callable[[Viewer, Wanted], Awaitable[Data]]
    is_costly: bool = False
    """It is read once a minute, and not at every change."""


VIEWS = {
    "today": View(Access.RESPONDER, today.read),
    "incidents": View(Access.RESPONDER, incidents.read),
    "live": View(Access.FAMILY, live.read),
    "routines": View(Access.FAMILY, routines.read),
    "trends": View(Access.FAMILY, trends.read, is_costly=True),
    "setup": View(Access.FAMILY, setup.read),
}
