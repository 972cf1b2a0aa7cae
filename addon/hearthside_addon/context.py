"""What every handler can read from `request.config_dict`."""

from aiohttp import web

from .link import Link
from .options import Options

LINK = web.AppKey("link", Link)
OPTIONS = web.AppKey("options", Options)
