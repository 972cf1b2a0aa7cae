"""The websocket commands. Each but pairing needs the key of a kiosk's surface."""

from base64 import b64decode
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from homeassistant.components import websocket_api
from homeassistant.components.websocket_api import ActiveConnection
from homeassistant.core import HomeAssistant, callback
from homeassistant.util import dt as dt_util
import probatio

from ..adapters.voice.kiosk import Page
from ..addon_api import Command, Message, command, running
from ..care.callers import RefusedError
from ..care.home import Surface
from ..care.keys import Key, verify
from ..care.moment import Moment
from ..care.screen import taps
from ..care.screen.showing import card_for, language_of, residents_at
from ..coordinator import HearthsideCoordinator
from ..language.phrasebook import Line
from ..operations.kiosks import code_for
from . import pictures, talking
from .watch import Watch

_KEY = {probatio.Required("key"): str}


@dataclass(frozen=True)
class Visit:
    """A command from a paired kiosk."""

    coordinator: HearthsideCoordinator
    key: Key
    surface: Surface
    connection: ActiveConnection
    message: Message

    def look(self) -> Moment:
        """Return the home as it is now."""
        return self.coordinator.care.look(dt_util.utcnow())

    @property
    def pages(self) -> list[Page]:
        """Its open pages."""
        pages = self.coordinator.voice.pages.open
        return [page for page in pages if page.surface == self.surface.id]


type Handler = Callable[[Visit], Awaitable[Any]]


def _paired(name: str, /, **fields: object) -> Callable[[Handler], Command]:
    """Declare a command. A kiosk outlasts its residents: help must still be had."""
    schema = {probatio.Required(field): kind for field, kind in fields.items()}

    def declare(handler: Handler) -> Command:
        @command(f"kiosk/{name}", _KEY | schema)
        async def run(
            hass: HomeAssistant, connection: ActiveConnection, message: Message
        ) -> None:
            coordinator = running(hass)
            key = verify(coordinator.care.state.keys, message["key"])
            surface = key and coordinator.care.home.surfaces.get(key.surface or "")
            if not key or not surface:
                raise RefusedError("bad_key")
            visit = Visit(coordinator, key, surface, connection, message)
            connection.send_result(message["id"], await handler(visit))

        return run

    return declare


@command("kiosk/pair", _KEY)
async def _pair(
    hass: HomeAssistant, connection: ActiveConnection, message: Message
) -> None:
    """Say whether a secret has become a key, or else which code would make it one."""
    coordinator = running(hass)
    care = coordinator.care
    if key := verify(care.state.keys, message["key"]):
        await coordinator.journal.async_saved()
        # A new surface follows its key by a moment.
        paired = key.surface in care.home.surfaces
        connection.send_result(message["id"], {"paired": paired})
        return
    language = care.home.resident().language
    words = partial(care.tongue.phrasebook.render, language=language)
    screen = {
        "kind": "pair",
        "language": language,
        "heading": words(Line("screen.pair")),
        "code": coordinator.ask(lambda m: code_for(m, message["key"])),
        "detail": words(Line("screen.pair_how")),
    }
    connection.send_result(message["id"], {"paired": False, "screen": screen})


@_paired("watch")
async def _watch(visit: Visit) -> None:
    Watch(visit.coordinator, visit.key, visit.connection, visit.message["id"])


@_paired("beat")
async def _beat(visit: Visit) -> None:
    for page in visit.pages:
        page.beat()


@_paired("tap", screen=str, choice=int)
async def _tap(visit: Visit) -> bool:
    screen, choice = visit.message["screen"], visit.message["choice"]
    tap = partial(taps.tap, surface=visit.surface, screen=screen, choice=choice)
    return await talking.async_touch(visit.coordinator, visit.surface, tap)


@_paired("help")
async def _help(visit: Visit) -> None:
    press = partial(taps.press_help, surface=visit.surface)
    await talking.async_touch(visit.coordinator, visit.surface, press)


@_paired("played", number=int, ok=bool)
async def _played(visit: Visit) -> None:
    for page in visit.pages:
        page.played(visit.message["number"], ok=visit.message["ok"])


@_paired("speaking", now=bool)
async def _speaking(visit: Visit) -> None:
    for page in visit.pages:
        (page.quiet.clear if visit.message["now"] else page.quiet.set)()


@_paired("write", text=str, speaker=str)
async def _write(visit: Visit) -> None:
    def name_speaker(m: Moment) -> None:
        if (speaker := visit.message["speaker"]) in residents_at(m, visit.surface):
            m.state.household.speaker = speaker, m.now

    visit.coordinator.ask(name_speaker)
    await talking.async_converse(
        visit.coordinator, visit.surface, visit.message["text"]
    )


@_paired("hear", sound=probatio.Coerce(b64decode))
async def _hear(visit: Visit) -> bool:
    """Return whether any words were made out."""
    m, hass = visit.look(), visit.coordinator.hass
    language = language_of(m, card_for(m, visit.surface))
    # In one task, so that our ears know these words for the turn that the agent took.
    if text := await talking.async_recognise(hass, visit.message["sound"], language):
        await talking.async_converse(visit.coordinator, visit.surface, text)
    return bool(text)


@_paired("picture", media=str)
async def _picture(visit: Visit) -> str | None:
    """Return the picture that is on show, and no other."""
    shown = card_for(visit.look(), visit.surface).picture
    if shown is None or shown != visit.message["media"]:
        return None
    return await pictures.async_picture(visit.coordinator.hass, shown)


@_paired("photo", turn=int)
async def _photo(visit: Visit) -> str | None:
    hass, folder = visit.coordinator.hass, visit.surface.photos or ""
    return await pictures.async_photo(hass, folder, visit.message["turn"])


@callback
def async_setup_kiosks(hass: HomeAssistant) -> None:
    """Register the commands."""
    for each in (
        *(_pair, _watch, _beat, _tap, _help),
        *(_played, _speaking, _write, _hear, _picture, _photo),
    ):
        websocket_api.async_register_command(hass, each)
