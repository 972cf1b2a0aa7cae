"""Adding and editing residents, routines, medicines, contacts and surfaces."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import override

from homeassistant.config_entries import (
    SOURCE_RECONFIGURE,
    ConfigSubentryFlow,
    SubentryFlowResult,
)

from ..care.home.devices import KIOSK
from ..const import Subentry
from ..kiosk.pictures import folders
from ..language import ready_made
from .fields import Data
from .form import Form
from .household import Household
from .kiosk import CODE, approve_code, kiosk_form, suggest_kiosk
from .medicine import medicine_form, new_medicine_id
from .page import Page
from .people import (
    contact_form,
    describe_sharing,
    new_contact,
    new_resident,
    resident_form,
)
from .routine import BLANK, describe_pacing, routine_form, starting_point_form
from .surface import (
    speaker_or_code_form,
    suggest_speaker,
    suggest_surface,
    surface_form,
)


class _ItemFlow(ConfigSubentryFlow, ABC):
    """Adding and editing share one step, `details`."""

    def __init__(self) -> None:
        self._start: Data = {}
        """What the form first shows."""
        self._settled: Data = {}
        """What is stored without being on the form."""
        self._wanted_id: str | None = None

    @abstractmethod
    def _form(self) -> Form:
        """Return the form of the `details` step."""

    def _placeholders(self) -> dict[str, str]:
        return {}

    def _before_storing(self, data: Data) -> None:
        """Act on, and take out, whatever was entered that is not to be stored."""

    def _complete(self, data: Data) -> Data:
        """Return all that is stored, given what the form held."""
        return self._settled | data

    @property
    def _editing(self) -> bool:
        return self.source == SOURCE_RECONFIGURE

    @property
    def _home(self) -> Household:
        editing = self._reconfigure_subentry_id if self._editing else None
        return Household.of(self.hass, self._get_entry(), editing)

    async def async_step_reconfigure(self, _: Data | None = None) -> SubentryFlowResult:
        """Start from what is stored."""
        self._start = dict(self._get_reconfigure_subentry().data)
        self._settled = {"id": self._start["id"]}
        return await self.async_step_details()

    async def async_step_details(
        self, entered: Data | None = None
    ) -> SubentryFlowResult:
        """Show the form, and store a valid answer."""
        page = Page(self, "details", self._form(), self._start)
        if (data := await page.read(entered)) is None:
            return await page.show(self._placeholders())
        data = self._complete(data)
        if not self._editing:
            kind = Subentry(self._subentry_type)
            data = self._home.with_id(kind, data, self._wanted_id)
        self._before_storing(data)
        if self._editing:
            return self.async_update_and_abort(
                self._get_entry(),
                self._get_reconfigure_subentry(),
                title=data["name"],
                data=data,
            )
        return self.async_create_entry(title=data["name"], data=data)


class ResidentFlow(_ItemFlow):
    """Add or edit a resident."""

    async def async_step_user(self, _: Data | None = None) -> SubentryFlowResult:
        """Start in Home Assistant's language."""
        self._start = new_resident(self.hass)
        return await self.async_step_details()

    @override
    def _form(self) -> Form:
        return resident_form(self._home)

    @override
    def _placeholders(self) -> dict[str, str]:
        return describe_sharing(self._home)


class ContactFlow(_ItemFlow):
    """Add or edit a contact."""

    async def async_step_user(self, _: Data | None = None) -> SubentryFlowResult:
        """Start at the end of the ladder."""
        self._start = new_contact(self._home)
        return await self.async_step_details()

    @override
    def _form(self) -> Form:
        return contact_form(self._home)


class SurfaceFlow(_ItemFlow):
    """Add or edit a surface."""

    _folders: Sequence[str] = ()

    async def async_step_user(self, entered: Data | None = None) -> SubentryFlowResult:
        """Ask for the speaker, or for a kiosk's code."""
        form = speaker_or_code_form(self._home)
        page = Page(self, "user", form, suggest_speaker(self._home))
        if (data := await page.read(entered)) is None:
            return await page.show(last=False)
        if CODE in data:
            self._start = suggest_kiosk(self._home, data[CODE]) | {"speaker": KIOSK}
        else:
            self._settled = data
            self._start = suggest_surface(self._home, data["speaker"])
        return await self.async_step_details()

    @override
    async def async_step_details(
        self, entered: Data | None = None
    ) -> SubentryFlowResult:
        if self._start.get("speaker") == KIOSK:
            self._settled["speaker"] = KIOSK
            self._folders = await self.hass.async_add_executor_job(
                folders, self.hass.config.media_dirs
            )
        return await super().async_step_details(entered)

    @override
    def _form(self) -> Form:
        if self._settled.get("speaker") == KIOSK:
            return kiosk_form(self._home, self._folders)
        return surface_form(self._home, self._settled.get("speaker"))

    @override
    def _before_storing(self, data: Data) -> None:
        if code := data.pop(CODE, None):
            approve_code(self.hass, code, data)


class RoutineFlow(_ItemFlow):
    """Add or edit a routine."""

    async def async_step_user(self, entered: Data | None = None) -> SubentryFlowResult:
        """Ask for a ready-made routine or a blank one."""
        form = starting_point_form(self._home)
        page = Page(self, "user", form, {"ready_made": BLANK})
        if (data := await page.read(entered)) is None:
            return await page.show(last=False)
        self._start = data
        if (key := data["ready_made"]) != BLANK:
            routines = await self.hass.async_add_executor_job(ready_made.load)
            self._start |= routines[self._home.language_of(data.get("resident"))][key]
            self._wanted_id = key
        return await self.async_step_details()

    @override
    def _form(self) -> Form:
        return routine_form(self._home)

    @override
    def _placeholders(self) -> dict[str, str]:
        # Braces cannot be written in a translation.
        return {"variable": "{{ name }}", **describe_pacing(dict(self._home.options))}

    @override
    def _complete(self, data: Data) -> Data:
        return self._home.with_resident(super()._complete(data))


class MedicineFlow(_ItemFlow):
    """Add or edit a medicine."""

    async def async_step_user(self, _: Data | None = None) -> SubentryFlowResult:
        """Start blank."""
        self._wanted_id = new_medicine_id()
        return await self.async_step_details()

    @override
    async def async_step_details(
        self, entered: Data | None = None
    ) -> SubentryFlowResult:
        if not self._home.all(Subentry.RESIDENT):
            return self.async_abort(reason="no_resident")
        return await super().async_step_details(entered)

    @override
    def _form(self) -> Form:
        return medicine_form(self._home, self._start.get("resident"))

    @override
    def _complete(self, data: Data) -> Data:
        return self._home.with_resident(super()._complete(data))


SUBENTRY_FLOWS: dict[str, type[ConfigSubentryFlow]] = {
    Subentry.ROUTINE: RoutineFlow,
    Subentry.MEDICINE: MedicineFlow,
    Subentry.CONTACT: ContactFlow,
    Subentry.SURFACE: SurfaceFlow,
    Subentry.RESIDENT: ResidentFlow,
}
