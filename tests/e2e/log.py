"""Reading a booted Home Assistant's log."""

import re

_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_ENTRY = re.compile(r"^(?=\d{4}-\d\d-\d\d \d\d:)", re.MULTILINE)


def complaints(simulation):
    """Return every warning or error that names Hearthside.

    Deprecations and blocking calls are logged as warnings that name their cause.
    """
    entries = _ENTRY.split(_COLOUR.sub("", simulation.server.log.read_text()))
    ours = [entry for entry in entries if "hearthside" in entry.lower()]
    expected = [entry for entry in ours if "We found a custom integration" in entry]
    assert expected, "The log was not understood"
    return [entry for entry in ours if entry not in expected]
