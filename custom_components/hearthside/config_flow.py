"""The short first set-up, which ends in a working home."""

from functools import partial
import secrets
from typing import override

from homeassistant.config_entries import (
    ConfigEntry,
    ConfigFlow,
    ConfigFlowResult,
    ConfigSubentryData,
    ConfigSubentryFlow,
    OptionsFlow,
)
from homeassistant.core import callback
from homeassistant.helpers.service_info.hassio import HassioServiceInfo

from .const import CONF_SECRET, DOMAIN, Subentry
from .flows import devices, people, surface
from .flows.engines import find_recogniser
from .flows.fields import Data, Flag
from .flows.form import Form, without_empty
from .flows.household import Household
from .flows.options import HearthsideOptionsFlow
from .flows.page import Page
from .flows.pipeline import CONF_CREATE_PIPELINE
from .flows.routine import ready_made_choice
from .flows.subentries import SUBENTRY_FLOWS
from .flows.suggestions import found_sensors
from .language import ready_made


class HearthsideConfigFlow(ConfigFlow, domain=DOMAIN):
    """Asks for a resident, a contact and a surface, and suggests the rest."""

    def __init__(self) -> None:
        """Start with an empty home."""
        self._items: list[tuple[str, Data]] = []
        self._speaker = ""

    @staticmethod
    @callback
    @override
    def async_get_options_flow(config_entry: ConfigEntry) -> OptionsFlow:
        return HearthsideOptionsFlow()

    @classmethod
    @callback
    @override
    def async_get_supported_subentry_types(
        cls, config_entry: ConfigEntry
    ) -> dict[str, type[ConfigSubentryFlow]]:
        return SUBENTRY_FLOWS

    @override
    async def async_step_user(self, user_input: Data | None = None) -> ConfigFlowResult:
        """Ask who lives here, and show what they will be told is shared."""
        start = people.new_resident(self.hass)
        page = Page(self, "user", people.resident_form(self._home), start)
        if (data := await page.read(user_input)) is None:
            return await page.show(people.describe_sharing(self._home), last=False)
        self._add(Subentry.RESIDENT, data)
        return await self.async_step_contact()

    @override
    async def async_step_hassio(
        self, discovery_info: HassioServiceInfo
    ) -> ConfigFlowResult:
        """Offer the usual set-up when the add-on is installed first."""
        await self._async_handle_discovery_without_unique_id()
        return await self.async_step_user()

    async def async_step_contact(self, entered: Data | None = None) -> ConfigFlowResult:
        """Ask who is told first."""
        page = Page(self, "contact", people.first_contact_form(), {})
        if (data := await page.read(entered)) is None:
            return await page.show(last=False)
        if data:
            self._add(Subentry.CONTACT, data | people.new_contact(self._home))
        return await self.async_step_speaker()

    async def async_step_speaker(self, entered: Data | None = None) -> ConfigFlowResult:
        """Ask what Hearthside speaks through."""
        form = surface.speaker_form(self._home, required=False)
        page = Page(self, "speaker", form, surface.suggest_speaker(self._home))
        if (data := await page.read(entered)) is None:
            return await page.show(last=False)
        if not data:
            return await self.async_step_finish()
        self._speaker = data["speaker"]
        return await self.async_step_surface()

    async def async_step_surface(self, entered: Data | None = None) -> ConfigFlowResult:
        """Confirm the speaker's room and the sensors there."""
        form = surface.surface_form(self._home, self._speaker)
        start = surface.suggest_surface(self._home, self._speaker)
        page = Page(self, "surface", form, start)
        if (data := await page.read(entered)) is None:
            return await page.show(last=False)
        self._add(Subentry.SURFACE, data | {"speaker": self._speaker})
        return await self.async_step_finish()

    async def async_step_finish(self, entered: Data | None = None) -> ConfigFlowResult:
        """Offer routines, the sensors that were found, and the Assist pipeline."""
        form = Form(
            {
                "routines": ready_made_choice(most=len(ready_made.KEYS)),
                CONF_CREATE_PIPELINE: Flag(usually=True),
            },
            {"sensors": devices.role_fields(self.hass, *devices.WATCHED_AT_FIRST)},
            partial(devices.check_sensors, self.hass),
            unfolded=("sensors",),
        )
        found = {role.value: each for role, each in found_sensors(self.hass).items()}
        page = Page(self, "finish", form, {"routines": ["tea"], **found})
        if (data := await page.read(entered)) is None:
            return await page.show()
        routines = await self.hass.async_add_executor_job(ready_made.load)
        for key, routine in routines[self._home.language_of()].items():
            if key in data.get("routines", ()):
                hers = self._home.with_resident(routine)
                self._items.append((Subentry.ROUTINE.value, hers))
        return self._create(data)

    @property
    def _home(self) -> Household:
        return Household(self.hass, self._items)

    def _add(self, kind: Subentry, data: Data) -> None:
        self._items.append((kind.value, self._home.with_id(kind, data)))

    def _create(self, answers: Data) -> ConfigFlowResult:
        data: Data = {CONF_SECRET: secrets.token_hex(32)}
        if answers.get(CONF_CREATE_PIPELINE, True):
            data[CONF_CREATE_PIPELINE] = True
        recogniser = find_recogniser(self.hass, self._home.language_of())
        options = {
            "sensors": devices.sensors_by_role(answers),
            "speech_to_text": recogniser and recogniser.engine,
        }
        needed = (Subentry.CONTACT, Subentry.SURFACE)
        missing = [f"no_{kind}" for kind in needed if not self._home.all(kind)]
        return self.async_create_entry(
            title="Hearthside",
            description="_".join(missing) or "ready",
            data=data,
            options=without_empty(options),
            subentries=[
                ConfigSubentryData(
                    subentry_type=kind, title=item["name"], data=item, unique_id=None
                )
                for kind, item in self._items
            ],
        )
