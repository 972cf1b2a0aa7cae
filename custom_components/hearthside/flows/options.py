"""The options flow: a menu of settings that hold for the whole home."""

from collections.abc import Iterable

from homeassistant.config_entries import ConfigFlowResult, OptionsFlow
from mashumaro.codecs.basic import encode

from ..care.home import Pacing, Role, Settings
from .devices import actuators_form, sensors_by_role, sensors_form, unwatched
from .fields import Data
from .form import Form, without_empty
from .household import Household
from .page import Page
from .routine import describe_pacing, pacing_fields
from .settings import day_form, home_form, ladder_form, model_form

_DEFAULTS: Data = encode(Settings(), Settings)


class HearthsideOptionsFlow(OptionsFlow):
    """Each page saves its own settings and leaves the others alone."""

    async def async_step_init(self, _: Data | None = None) -> ConfigFlowResult:
        """Show the menu."""
        pages = ["home", "day", "routines", "sensors", "actuators", "ladder", "model"]
        return self.async_show_menu(step_id="init", menu_options=pages)

    async def async_step_home(self, entered: Data | None = None) -> ConfigFlowResult:
        """Set the address, the night and how long words are kept."""
        return await self._edit("home", home_form(), entered)

    async def async_step_day(self, entered: Data | None = None) -> ConfigFlowResult:
        """Set the evening summary's time, and the calendars that are read out."""
        return await self._edit("day", day_form(self.hass), entered)

    async def async_step_routines(
        self, entered: Data | None = None
    ) -> ConfigFlowResult:
        """Set the pacing that every routine inherits."""
        page = Page(self, "routines", Form(pacing_fields(self._home)), self._current)
        if (data := await page.read(entered)) is None:
            return await page.show(describe_pacing({}))
        return self._save(data, replacing=Pacing.__dataclass_fields__)

    async def async_step_sensors(self, entered: Data | None = None) -> ConfigFlowResult:
        """Choose what is watched."""
        form = sensors_form(self._home, await unwatched(self._home))
        page = Page(self, "sensors", form, self._current | self._current["sensors"])
        if (data := await page.read(entered)) is None:
            return await page.show()
        keys = form.all_fields.keys() - {"found", *Role}
        values = {key: value for key, value in data.items() if key in keys}
        return self._save(values | {"sensors": sensors_by_role(data)}, replacing=keys)

    async def async_step_actuators(
        self, entered: Data | None = None
    ) -> ConfigFlowResult:
        """Choose what may be switched."""
        page = Page(self, "actuators", actuators_form(), self._current["actuators"])
        if (data := await page.read(entered)) is None:
            return await page.show()
        return self._save({"actuators": data})

    async def async_step_ladder(self, entered: Data | None = None) -> ConfigFlowResult:
        """Set how quickly an unanswered page moves on."""
        return await self._edit("ladder", ladder_form(), entered)

    async def async_step_model(self, entered: Data | None = None) -> ConfigFlowResult:
        """Choose the model and the recogniser."""
        return await self._edit("model", model_form(self.hass), entered)

    @property
    def _home(self) -> Household:
        return Household.of(self.hass, self.config_entry)

    @property
    def _current(self) -> Data:
        return {**_DEFAULTS, **self.config_entry.options}

    async def _edit(
        self, step_id: str, form: Form, entered: Data | None
    ) -> ConfigFlowResult:
        page = Page(self, step_id, form, self._current)
        if (data := await page.read(entered)) is None:
            return await page.show()
        return self._save(data, replacing=form.all_fields)

    def _save(self, data: Data, replacing: Iterable[str] = ()) -> ConfigFlowResult:
        options = {**self.config_entry.options, **dict.fromkeys(replacing), **data}
        return self.async_create_entry(data=without_empty(options))
