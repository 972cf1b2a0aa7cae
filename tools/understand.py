"""Read sentences as the integration does with no model.

Each line of input is a JSON object with "text" and "lang" (en, hi, ta or zh, or a
tag such as en-GB). Each gets one line of output, with "triage", "reply", "topic" and
"request", or with "error". Blank lines are skipped.
"""

import argparse
from collections.abc import Iterable
import json
import re
import signal
import sys

from custom_components.hearthside.language.meaning import LANGUAGES
from custom_components.hearthside.language.understanding import Understanding


def language_of(tag: object) -> str:
    """Give the language of a tag such as en-GB."""
    code = re.split("[-_]", tag)[0].lower() if isinstance(tag, str) else None
    if code not in LANGUAGES:
        message = f'"lang" must be one of {", ".join(LANGUAGES)}, not {json.dumps(tag)}'
        raise ValueError(message)
    return code


def parse_line(line: bytes) -> tuple[str, str, dict[str, object]]:
    """Give a line's text, its language and the whole object."""
    try:
        row = json.loads(line.decode("utf-8-sig"))
    except UnicodeDecodeError:
        cause = "not UTF-8"
    except json.JSONDecodeError as error:
        cause = f"not JSON: {error.msg} at column {error.pos + 1}"
    except RecursionError:
        cause = "the JSON is nested too deeply"
    else:
        match row:
            case {"text": str(text)}:
                return text, language_of(row.get("lang")), row
            case dict():
                cause = '"text" must be a string'
            case _:
                cause = 'expected an object with "text" and "lang"'
    raise ValueError(cause)


def answer(lines: Iterable[bytes]) -> int:
    """Print a line for each line, and give the number that were bad."""
    understanding = Understanding.load()
    bad = 0
    for number, line in enumerate(lines, 1):
        if not line.removeprefix(b"\xef\xbb\xbf").strip():
            continue
        result: dict[str, str | None]
        try:
            text, language, _ = parse_line(line)
        except ValueError as error:
            bad += 1
            result = {"error": f"line {number}: {error}"}
            sys.stderr.write(f"{result['error']}\n")
        else:
            meaning = understanding.read(text, language)
            result = {
                "triage": meaning.triage,
                "reply": meaning.reply,
                "topic": meaning.topic,
                "request": meaning.request,
            }
        sys.stdout.write(f"{json.dumps(result)}\n")
        sys.stdout.flush()
    return bad


if __name__ == "__main__":
    argparse.ArgumentParser("scripts/understand", description=__doc__).parse_args()
    # End quietly, as a filter should, when the reader has gone or on Ctrl-C.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(1 if answer(sys.stdin.buffer) else 0)
