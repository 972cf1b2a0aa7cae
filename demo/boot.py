"""Run a package until standard input closes, so that it is never orphaned."""

from importlib import import_module
import os
import signal
import sys
from threading import Thread


def _stop_with_parent() -> None:
    os.read(0, 1)
    os.kill(os.getpid(), signal.SIGTERM)


if __name__ == "__main__":
    main = import_module(f"{sys.argv.pop(1)}.__main__").main
    Thread(target=_stop_with_parent, daemon=True).start()
    sys.exit(main())
