"""From the integration's words to markup. Every one of them is escaped."""

from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from .. import VERSION

_TEMPLATES = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def _render(name: str, **values: object) -> str:
    return _TEMPLATES.get_template(f"{name}.html").render(values)


def render_page() -> str:
    """Return the page, before it has anything to show."""
    return _render("page", version=VERSION)


def render_screen(screen: dict[str, Any]) -> dict[str, Any]:
    """Return the message that shows a screen, with what to show if we are cut off."""
    kind = screen["kind"]
    message = {
        "type": "screen",
        "version": VERSION,
        "kind": kind,
        "language": screen["language"],
        "html": _render(kind if kind in {"pair", "rest"} else "card", s=screen),
    }
    if kind == "pair":
        return message
    return {
        **message,
        **{key: screen[key] for key in ("id", "dim", "labels", "picture", "photos")},
        "typing": _render("typing", s=screen) if screen["typing"] else "",
        "offline": _render("offline", s=screen),
    }
