"""Run Python with these arguments where only loopback exists, if the system allows.

Even a minimal Home Assistant announces itself over mDNS and calls out, which
tests and benchmarks must not do to a developer's network. The namespace is set
up with system calls because the `ip` command is often not installed.
"""

import ctypes
import fcntl
import os
from pathlib import Path
import socket
import struct
import sys

# From linux/sockios.h, linux/if.h and linux/route.h.
SIOCADDRT = 0x890B
SIOCSIFFLAGS = 0x8914
IFF_UP_LOOPBACK_MULTICAST = 0x1 | 0x8 | 0x1000
RTF_UP = 0x1


def _address(dotted: str) -> bytes:
    return struct.pack("HH4s8x", socket.AF_INET, 0, socket.inet_aton(dotted))


def _leave_network() -> None:
    user, group = os.geteuid(), os.getegid()
    try:
        os.unshare(os.CLONE_NEWNET)
    except PermissionError:
        os.unshare(os.CLONE_NEWUSER | os.CLONE_NEWNET)
        Path("/proc/self/setgroups").write_text("deny")
        Path("/proc/self/uid_map").write_text(f"{user} {user} 1")
        Path("/proc/self/gid_map").write_text(f"{group} {group} 1")

    # Home Assistant's HTTP client cannot be created without a multicast route.
    device = ctypes.create_string_buffer(b"lo")
    route = struct.pack(
        "L16s16s16sHhLPhPLLH0L",
        *(0, _address("224.0.0.0"), _address("0.0.0.0"), _address("240.0.0.0")),  # noqa: S104
        *(RTF_UP, 0, 0, 0, 0, ctypes.addressof(device), 0, 0, 0),
    )
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as control:
        flags = struct.pack("16sH22x", b"lo", IFF_UP_LOOPBACK_MULTICAST)
        fcntl.ioctl(control, SIOCSIFFLAGS, flags)
        fcntl.ioctl(control, SIOCADDRT, route)


def _can_leave_network() -> bool:
    """Try it in a child, since a half-made namespace cannot be left again."""
    if (child := os.fork()) == 0:
        status = 1
        try:
            _leave_network()
            status = 0
        finally:
            os._exit(status)
    return os.waitpid(child, 0)[1] == 0


def main() -> None:
    """Replace this process with the Python command in the arguments."""
    if _can_leave_network():
        _leave_network()
    else:
        sys.stderr.write("No network namespace is allowed here; running without one.\n")
    os.execv(sys.executable, [sys.executable, "-P", *sys.argv[1:]])  # noqa: S606


if __name__ == "__main__":
    main()
