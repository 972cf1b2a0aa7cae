"""The options: a flag wins over the environment, which wins over the options file."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
import json
from pathlib import Path
import re
from typing import Any

from yarl import URL

from . import VERSION

SUPERVISOR_OPTIONS = Path("/data/options.json")
HIGHEST_PORT = 65535


@dataclass(frozen=True, kw_only=True)
class Options:
    """How the add-on is set up."""

    ha_url: str
    token: str = field(repr=False)
    host: str = "127.0.0.1"
    port: int = 8321
    allowed_hosts: tuple[str, ...] = ()
    certfile: Path | None = None
    keyfile: Path | None = None
    supervisor_url: str | None = None
    """Set only when we run as an add-on."""
    supervisor_address: str = "172.30.32.2"
    ingress_port: int = 8099

    @property
    def websocket_url(self) -> str:
        """Where Home Assistant's websocket is. The Supervisor has its own path."""
        path = "websocket" if self.supervisor_url else "api/websocket"
        return f"{self.ha_url}/{path}"


def _url(text: str) -> str:
    url = URL(text)
    if url.scheme not in {"http", "https"} or not url.host:
        message = f"{text!r} is not an address such as http://homeassistant.local:8123"
        raise ArgumentTypeError(message)
    return text.rstrip("/")


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > HIGHEST_PORT:
        message = f"{text!r} is not a port number"
        raise ArgumentTypeError(message)
    return int(text)


def _names(text: str) -> tuple[str, ...]:
    names = tuple(text.lower().replace(",", " ").split())
    for name in names:
        if not re.fullmatch(r"[\w.-]+", name):
            message = f"{name!r} is not a host name. Leave out http:// and the port"
            raise ArgumentTypeError(message)
    return names


_FLAGS: dict[str, tuple[Any, str]] = {
    "ha_url": (_url, "Home Assistant's address"),
    "token": (str, "an administrator's long-lived access token"),
    "host": (str, f"the address to listen on (default {Options.host})"),
    "port": (_port, f"the port of the kiosk and MCP (default {Options.port})"),
    "allowed_hosts": (_names, "more names by which MCP clients may reach us"),
    "certfile": (Path, "a certificate, to serve https"),
    "keyfile": (Path, "its private key"),
    "supervisor_url": (_url, "as an add-on: the Supervisor's API"),
    "supervisor_address": (str, "as an add-on: where ingress requests come from"),
    "ingress_port": (_port, "as an add-on: the port of the administrator's pages"),
}


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="hearthside-addon",
        description="Serve Hearthside's kiosk and MCP server.",
        epilog="Each option is also a variable, such as HEARTHSIDE_TOKEN.",
    )
    parser.add_argument("--version", action="version", version=VERSION)
    parser.add_argument("--options", type=Path, help="a JSON file of these options")
    for name, (kind, words) in _FLAGS.items():
        parser.add_argument(f"--{name.replace('_', '-')}", type=kind, help=words)
    return parser


def _from_file(parser: ArgumentParser, path: Path) -> dict[str, str]:
    try:
        written = json.loads(path.read_bytes())
    except (OSError, ValueError) as error:
        parser.error(f"cannot read {path}: {error}")
    if not isinstance(written, dict):
        parser.error(f"{path} must hold a JSON object")
    if unknown := written.keys() - _FLAGS.keys():
        parser.error(f"{path} has unknown options: {', '.join(sorted(unknown))}")
    return {
        name: " ".join(map(str, value)) if isinstance(value, list) else str(value)
        for name, value in written.items()
        if value not in (None, "")
    }


def read_options(arguments: Sequence[str], environment: Mapping[str, str]) -> Options:
    """Return the options, or exit with a message that names the bad one."""
    parser = _parser()
    supervisor_token = environment.get("SUPERVISOR_TOKEN")
    path = parser.parse_args(arguments).options
    if path is None and supervisor_token:
        path = SUPERVISOR_OPTIONS
    defaults = _from_file(parser, path) if path else {}
    for name in _FLAGS:
        if value := environment.get(f"HEARTHSIDE_{name.upper()}"):
            defaults[name] = value
    # Defaults that are text go through the same checks as flags.
    parser.set_defaults(**defaults)
    parsed = vars(parser.parse_args(arguments))
    given = {name: parsed[name] for name in _FLAGS if parsed[name] is not None}
    if supervisor_token:
        supervisor = given.setdefault("supervisor_url", "http://supervisor")
        given |= {"ha_url": f"{supervisor}/core", "token": supervisor_token}
        # The container has its own network, and the Supervisor maps the port.
        given.setdefault("host", "0.0.0.0")  # noqa: S104
        for name in given.keys() & {"certfile", "keyfile"}:
            given[name] = "/ssl" / given[name]
    if not given.get("ha_url") or not given.get("token"):
        parser.error("give --ha-url, and an administrator's token in HEARTHSIDE_TOKEN")
    if "keyfile" in given and "certfile" not in given:
        parser.error("--keyfile needs --certfile")
    return Options(**given)
