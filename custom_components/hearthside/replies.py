"""A reply typed on a push becomes a note that is read to her."""

from contextlib import suppress
from functools import partial

from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers.translation import async_get_translations

from .adapters.identity import contacts_of
from .adapters.push import PRESSED_EVENT, REPLY_PREFIX
from .care.callers import Caller, RefusedError, Standing, Via
from .care.day.notes import LONGEST_NOTE
from .care.family import outbox
from .care.family.messages import Button, Message
from .care.home import Contact
from .care.moment import Moment
from .const import DOMAIN
from .coordinator import HearthsideConfigEntry, HearthsideCoordinator
from .language.phrasebook import Line
from .services import async_perform

_STRANGER = Caller(standing=Standing.RESIDENT, via=Via.PERSON, name="Unknown phone")
"""Has a role that may not leave notes, so that the refusal goes on record."""


@callback
def async_take_replies(hass: HomeAssistant, entry: HearthsideConfigEntry) -> None:
    """Listen until we unload. Any phone can fire any event, so check its user."""
    coordinator = entry.runtime_data

    @callback
    def on_press(event: Event) -> None:
        action, text = event.data.get("action"), event.data.get("reply_text")
        if not (isinstance(action, str) and action.startswith(REPLY_PREFIX)):
            return
        if isinstance(text, str) and text.strip():
            senders = contacts_of(hass, coordinator.care.home, event.context.user_id)
            resident = action.removeprefix(REPLY_PREFIX)
            leaving = _leave(coordinator, next(iter(senders), None), resident, text)
            coordinator.spawn(leaving, "note")

    entry.async_on_unload(hass.bus.async_listen(PRESSED_EVENT, on_press))


async def _leave(
    coordinator: HearthsideCoordinator, sender: Contact | None, resident: str, text: str
) -> None:
    caller = _STRANGER
    if sender:
        caller = Caller(
            standing=Standing.FAMILY,
            via=Via.PERSON,
            name=sender.name,
            contact=sender.id,
        )
    note = {"resident": resident, "text": text.strip()}
    try:
        await async_perform(coordinator, caller, "leave_note", note)
    except RefusedError:
        if sender:
            if len(note["text"]) > LONGEST_NOTE:
                refusal = RefusedError("reply_too_long", most=str(LONGEST_NOTE))
            await _explain(coordinator, sender, resident, refusal)


async def _explain(
    coordinator: HearthsideCoordinator,
    sender: Contact,
    resident: str,
    refusal: RefusedError,
) -> None:
    """Tell the sender, whose phone has already shown the reply as sent."""
    fetch = partial(async_get_translations, coordinator.hass, sender.language)
    words = await fetch("exceptions", {DOMAIN}) | await fetch("common", {DOMAIN})
    why = words[f"component.{DOMAIN}.exceptions.{refusal.reason}.message"]

    def tell(m: Moment) -> None:
        label = m.tongue.phrasebook.render(Line("button.reply"), sender.language)
        message = Message(
            tag="reply-refused",
            title=words[f"component.{DOMAIN}.common.reply_refused"],
            text=why.format(**refusal.details),
            reply=Button(label, resident) if resident in m.home.residents else None,
        )
        outbox.send(m, sender, message)

    with suppress(RefusedError):  # We are shutting down.
        coordinator.ask(tell)
