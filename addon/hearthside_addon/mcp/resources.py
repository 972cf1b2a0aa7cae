"""The cards and the skill. They hold no data: a card is filled from a tool's result."""

from dataclasses import dataclass
from importlib.resources import files

from mcp.server.apps import APP_MIME_TYPE

_HERE = files(__package__)
REMINDER = "ui://hearthside/reminder.html"
DASHBOARD = "ui://hearthside/dashboard.html"
SKILL = "skill://hearthside-companion/SKILL.md"
CARD_OF = {
    "set_reminder": REMINDER,
    "list_reminders": REMINDER,
    "get_family_dashboard": DASHBOARD,
}


@dataclass(frozen=True)
class Document:
    """Something that a client may read."""

    name: str
    description: str
    mime_type: str
    text: str


def _read(*path: str) -> str:
    return _HERE.joinpath(*path).read_text("utf-8")


def _card(name: str, description: str) -> Document:
    """Return one file, since a host lets a card fetch nothing."""
    script = _read("cards", "card.js") + _read("cards", f"{name}.js")
    page = (
        _read("cards", "card.html")
        .replace("/* style */", _read("cards", "card.css"))
        .replace("/* script */", script)
    )
    return Document(f"{name}_card", description, APP_MIME_TYPE, page)


DOCUMENTS = {
    REMINDER: _card("reminder", "A reminder, or the list of them."),
    DASHBOARD: _card("dashboard", "How she is, with a box for leaving her a note."),
    SKILL: Document(
        "companion_skill",
        "How to keep her company, as an Agent Skill.",
        "text/markdown",
        _read("hearthside-companion", "SKILL.md"),
    ),
}
PERSONA = DOCUMENTS[SKILL].text.split("---\n", 2)[2].strip()
"""The skill without its front matter."""
