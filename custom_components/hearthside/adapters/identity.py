"""Who a Home Assistant user is to this home."""

from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import UnknownUser
from homeassistant.helpers import device_registry as dr

from ..care.callers import Caller, Standing, Via
from ..care.home import Contact, Home

AUTOMATION = Caller(standing=Standing.FAMILY, via=Via.AUTOMATION, name="Home Assistant")


def contacts_of(hass: HomeAssistant, home: Home, user_id: str | None) -> list[Contact]:
    """Return the contacts whom a user is, by their person or their phone's login."""
    return [
        contact
        for contact in home.contacts.values()
        if user_id and user_id in _users(hass, contact)
    ]


def _user_of(hass: HomeAssistant, person: str | None) -> str | None:
    state = hass.states.get(person) if person else None
    return state.attributes.get("user_id") if state else None


def _users(hass: HomeAssistant, contact: Contact) -> set[str | None]:
    users = {_user_of(hass, contact.person)}
    for phone in contact.phones:
        device = dr.async_get(hass).async_get(phone)
        entry = device and hass.config_entries.async_get_entry(device.config_entry_id)
        if entry and entry.domain == "mobile_app":
            users.add(entry.data.get("user_id"))
    return users


async def identify(hass: HomeAssistant, home: Home, context: Context) -> Caller:
    """Return who is calling. A user who is neither admin nor contact has her role."""
    if context.user_id is None:
        return AUTOMATION
    if (user := await hass.auth.async_get_user(context.user_id)) is None:
        raise UnknownUser(context=context, user_id=context.user_id)
    # Apps act through such a user, and nobody can tell who is behind it.
    if user.system_generated:
        return AUTOMATION
    contact = next(iter(contacts_of(hass, home, user.id)), None)
    standing = Standing.FAMILY if contact else Standing.RESIDENT
    residents = {_user_of(hass, one.person) for one in home.residents.values()}
    is_close = contact.everyday_news if contact else user.id in residents
    return Caller(
        standing=Standing.ADMIN if user.is_admin else standing,
        via=Via.PERSON,
        name=contact.name if contact else user.name or user.id,
        contact=contact.id if contact else None,
        is_outsider=not (user.is_admin or is_close),
    )
