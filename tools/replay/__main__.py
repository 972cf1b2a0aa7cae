"""Play a timeline through the care core, with simulated time and no model."""

import argparse
import gc
import gzip
import io
from pathlib import Path
import signal
import sys
import zlib

import orjson

from .play import play
from .player import load_tongue
from .timeline import Timeline, TimelineError, read_timeline

GZIP_MAGIC = b"\x1f\x8b"


def _read(name: str) -> Timeline:
    raw = sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes()
    if raw.startswith(GZIP_MAGIC):
        raw = gzip.decompress(raw)
    return read_timeline(io.TextIOWrapper(io.BytesIO(raw), encoding="utf-8-sig"))


def read_or_exit(name: str) -> Timeline:
    """Return a file's timeline, or end with what is wrong with it."""
    try:
        timeline = _read(name)
    except UnicodeDecodeError:
        sys.exit(f"{name}: not UTF-8 text. Save it as UTF-8.")
    except (TimelineError, OSError, EOFError, zlib.error) as error:
        sys.exit(f"{name}: {getattr(error, 'strerror', None) or error}")
    if not timeline.entries:
        sys.stderr.write(f"{name}: nothing happens in this timeline\n")
    return timeline


def main() -> None:
    """Print one JSON object for each effect."""
    parser = argparse.ArgumentParser(prog="scripts/replay", description=__doc__)
    parser.add_argument("file", help="JSON Lines, plain or gzip; - for standard input")
    # What is read here lasts to the end, so searching it for garbage is wasted time.
    gc.disable()
    timeline = read_or_exit(parser.parse_args().file)
    load_tongue()
    gc.freeze()
    gc.enable()
    # Like any filter, end quietly when the reader has had enough.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    write = sys.stdout.buffer.write
    play(timeline, lambda fields: write(orjson.dumps(fields) + b"\n"))


if __name__ == "__main__":
    main()
