"""Screening what a model notes about her, which is later said or sent as a note."""

from ...language.screening import Screen

_HARMFUL = frozenset({"medical", "money", "secrecy", "done_claimed"})


class NoteScreen(Screen):
    """Unlike a reply, a note has to state facts, such as what her niece is called."""

    def __init__(self, spoken: Screen) -> None:
        """Keep the rules against what would do harm even when read as a dated note."""
        super().__init__(
            {
                language: {
                    **data,
                    "common_words": "",
                    "never_stated": {},
                    "never": {
                        kind: [p for p in rules if kind in _HARMFUL or "<rescuer>" in p]
                        for kind, rules in data["never"].items()
                    },
                }
                for language, data in spoken._languages.items()  # noqa: SLF001
            }
        )
