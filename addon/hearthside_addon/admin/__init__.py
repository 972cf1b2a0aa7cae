"""The administrator's page, which Home Assistant shows through ingress."""

from aiohttp import web
from aiohttp.typedefs import Handler
from jinja2 import Environment, PackageLoader, StrictUndefined

from ..context import LINK, OPTIONS
from ..link import CommandError, LinkDownError

_PAGES = Environment(
    loader=PackageLoader(__name__, "."), autoescape=True, undefined=StrictUndefined
)
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'",
    "Cache-Control": "no-store",
}


@web.middleware
async def _only_from_the_supervisor(
    request: web.Request, handler: Handler
) -> web.StreamResponse:
    """Anyone else could put whichever user they liked in the headers."""
    if request.remote != request.config_dict[OPTIONS].supervisor_address:
        raise web.HTTPForbidden(text="Open this page from Home Assistant.")
    return await handler(request)


async def _page(request: web.Request) -> web.Response:
    user = request.headers.get("X-Remote-User-Id", "")
    overview, problem, status = None, None, 200
    try:
        link = request.config_dict[LINK]
        overview = await link.command("hearthside/addon/overview", user_id=user)
    except (CommandError, LinkDownError) as error:
        problem, status = str(error), 503
        if isinstance(error, CommandError) and error.code == "not_allowed":
            problem, status = "Only an administrator may see this page.", 403
    text = _PAGES.get_template("page.html").render(
        overview=overview, problem=problem, port=request.config_dict[OPTIONS].port
    )
    return web.Response(
        text=text, status=status, content_type="text/html", headers=_HEADERS
    )


def setup(app: web.Application) -> None:
    """Make this the application behind ingress."""
    app.middlewares.append(_only_from_the_supervisor)
    app.router.add_get("/", _page)
