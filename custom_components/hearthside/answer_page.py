"""The page behind a one-time link, for a contact who has no app.

It needs no login: the link's token is the proof. Message apps fetch links to
preview them, so opening it changes nothing. Only its button does.
"""

from html import escape
from http import HTTPStatus

from aiohttp import web
from homeassistant.components.http import KEY_HASS, HomeAssistantView
from homeassistant.util import dt as dt_util

from .adapters.messenger import LINK_PATH
from .adapters.push import phone_uri
from .care.callers import RefusedError
from .care.family.answers import press
from .care.family.buttons import Act, find_offer
from .care.family.messages import Button, Message
from .care.family.wording import incident_message
from .coordinator import HearthsideCoordinator
from .language.phrasebook import Line
from .services import loaded_coordinator

_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; "
    "form-action 'self'",
    "Referrer-Policy": "no-referrer",
    "X-Robots-Tag": "noindex",
}
_PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Hearthside</title>
<style>
:root {{ color-scheme: light dark; font: 1.25rem/1.5 system-ui, sans-serif }}
main {{ max-width: 28rem; margin: 2rem auto; padding: 0 1rem }}
h1 {{ font-size: 1.4rem; line-height: 1.25 }}
button {{ width: 100%; margin-top: 1rem; padding: 1rem; border: 0; border-radius: 1rem;
  background: #7a2e0e; color: #fff; font: inherit; font-weight: bold }}
form + form button {{ background: #444 }}
p {{ overflow-wrap: anywhere }}
a {{ display: block; padding: 1rem; text-align: center; color: inherit }}
</style>
<main><h1>{title}</h1><p>{text}</p>{forms}</main>
"""
_FORM = '<form method="post" action="{token}"><button>{label}</button></form>'
_RING = '<a href="{uri}">{label}</a>'


class AnswerView(HomeAssistantView):
    """Shows what a link would do, and does it when its button is pressed."""

    url = LINK_PATH
    name = "api:hearthside:answer"
    requires_auth = False

    async def get(self, request: web.Request, token: str) -> web.Response:
        """Show the button."""
        if (coordinator := loaded_coordinator(request.app[KEY_HASS])) is None:
            raise web.HTTPServiceUnavailable
        m = coordinator.care.look(dt_util.utcnow())
        if (offer := find_offer(m, token)) is None:
            return _notice(coordinator, "link.spent", None, HTTPStatus.GONE)
        language, incident = offer.contact.language, m.state.family.incident
        if incident and offer.act in {Act.ACCEPT, Act.DECLINE, Act.RESOLVE}:
            message = incident_message(m, incident, offer.contact, None, urgent=False)
            return _page(language, message)
        proposal = m.state.risk.proposal if offer.act is Act.CONFIRM else None
        line = Line("drill.page")
        if proposal:
            until = proposal.until.astimezone(m.home.zone)
            key = f"mode.confirm_{proposal.mode}"
            line = Line(key, who=proposal.by, time=until, day=until.date())
        text = m.tongue.phrasebook.render(line, language)
        return _page(language, _plain(text, offer.button))

    async def post(self, request: web.Request, token: str) -> web.Response:
        """Press the button."""
        if (coordinator := loaded_coordinator(request.app[KEY_HASS])) is None:
            raise web.HTTPServiceUnavailable
        # Anyone can reach this, so a made-up token must not even cost a write.
        if (
            offer := find_offer(coordinator.care.look(dt_util.utcnow()), token)
        ) is None:
            return _notice(coordinator, "link.spent", None, HTTPStatus.GONE)
        language = offer.contact.language
        try:
            await coordinator.async_ask(lambda m: press(m, token))
        except RefusedError as refusal:
            key = "link.refused" if refusal.reason == "hazard_present" else "link.spent"
            return _notice(coordinator, key, language, HTTPStatus.CONFLICT)
        m = coordinator.care.look(dt_util.utcnow())
        incident = m.state.family.incident
        if offer.act is Act.ACCEPT and incident:
            thanks = Line("link.done")
            message = incident_message(m, incident, offer.contact, thanks, urgent=False)
            return _page(language, message)
        return _notice(coordinator, "link.done", language, HTTPStatus.OK)


def _notice(
    coordinator: HearthsideCoordinator, key: str, language: str | None, status: int
) -> web.Response:
    care = coordinator.care
    language = language or next((c.language for c in care.home.ladder), "en")
    text = care.tongue.phrasebook.render(Line(key), language)
    return _page(language, _plain(text), status)


def _plain(text: str, *buttons: Button) -> Message:
    return Message(tag="", title="Hearthside", text=text, buttons=buttons)


def _page(language: str, message: Message, status: int = HTTPStatus.OK) -> web.Response:
    forms = "".join(
        _FORM.format(token=button.token, label=escape(button.label))
        for button in message.buttons
    )
    if ring := message.ring:
        forms += _RING.format(uri=phone_uri(ring), label=escape(ring.label))
    html = _PAGE.format(
        language=language,
        title=escape(message.title),
        text=escape(message.text),
        forms=forms,
    )
    return web.Response(
        text=html, status=status, content_type="text/html", headers=_HEADERS
    )
