"""Run Home Assistant until standard input closes, so that it is never orphaned."""

import os
import signal
import sys
from threading import Thread

from homeassistant.__main__ import main


def _stop_with_parent() -> None:
    os.read(0, 1)
    os.kill(os.getpid(), signal.SIGTERM)


if __name__ == "__main__":
    Thread(target=_stop_with_parent, daemon=True).start()
    sys.exit(main())
