"""A form shown as one step of a flow."""

from collections.abc import Mapping
from typing import Any, override

from homeassistant.config_entries import ConfigSubentryFlow, OptionsFlow
from homeassistant.core import HomeAssistant
from homeassistant.data_entry_flow import FlowHandler, FlowResult, section
from homeassistant.helpers.selector import Selector, selector
from homeassistant.helpers.translation import async_get_translations
import probatio

from ..const import DOMAIN
from .fields import Data, Field
from .form import Fields, Form, without_empty
from .problem import InputError

_FIELDS_ON_A_SCREEN = 6


class _Unchecked(Selector[Any]):
    """A selector that lets everything through, for the form to check.

    Home Assistant's own refusals are untranslated and do not say which step of
    a routine they mean. Its condition selector also compiles what it is given.
    """

    def __init__(self, kind: Field) -> None:
        self._shown = selector(kind.selector())
        self.selector_type = self._shown.selector_type
        self.config = self._shown.config

    def __call__(self, data: object) -> object:
        return data

    @override
    def serialize(self) -> Data:
        return self._shown.serialize()


class Page[ResultT: FlowResult[Any, Any]]:
    """Shows a form, reads the answer, and shows it again if it was refused."""

    def __init__(
        self,
        flow: FlowHandler[Any, ResultT, Any],
        step_id: str,
        form: Form,
        stored: Mapping[str, Any],
    ) -> None:
        """Start from stored or suggested values."""
        self._flow = flow
        self._step_id = step_id
        self._form = form
        self._values = form.show(stored)
        self._error: InputError | None = None

    async def read(self, user_input: Data | None) -> Data | None:
        """Return the data to store, or None if the form has to be shown."""
        if user_input is None:
            return None
        entered = {key: user_input.get(key) for key in self._form.fields}
        for name, fields in self._form.sections.items():
            entered |= {key: user_input[name].get(key) for key in fields}
        self._values = entered
        try:
            return await self._form.read(self._flow.hass, entered)
        except InputError as error:
            self._error = error
            return None

    async def show(
        self, placeholders: Mapping[str, str] | None = None, *, last: bool = True
    ) -> ResultT:
        """Show the form, with whatever was typed and what was wrong with it."""
        schema = self._schema(self._form.fields)
        at_fault = self._error.place[0] if self._error else None
        for name, fields in self._form.sections.items():
            is_open = name in self._form.unfolded or at_fault in fields
            # A section that is not sent back stays as it was shown.
            shown = without_empty({key: self._values.get(key) for key in fields})
            schema[probatio.Optional(name, default=shown)] = section(
                probatio.Schema(self._schema(fields)), {"collapsed": not is_open}
            )
        placeholders = dict(placeholders or {})
        if self._error:
            placeholders |= self._error.details
            placeholders["field"] = await self._name_place(*self._error.place)
        return self._flow.async_show_form(
            step_id=self._step_id,
            data_schema=probatio.Schema(schema),
            errors=self._errors(),
            description_placeholders=placeholders,
            last_step=last,
        )

    def _errors(self) -> dict[str, str] | None:
        if not self._error:
            return None
        # An error on a field inside a section or a list is never displayed.
        places = ["base"]
        # A long form stays scrolled down, where Submit would seem to do nothing.
        if len(self._form.all_fields) > _FIELDS_ON_A_SCREEN:
            places.append([*self._form.fields, *self._form.sections][-1])
        return dict.fromkeys(places, self._error.reason)

    def _schema(self, fields: Fields) -> dict[probatio.Marker, Any]:
        schema: dict[probatio.Marker, Any] = {}
        for key, kind in fields.items():
            # A default would come back when the field is cleared.
            hint = {"suggested_value": self._values.get(key)}
            marker: probatio.Marker = probatio.Optional(key, description=hint)
            if kind.required:
                blank = list if kind.most else str
                marker = probatio.Required(key, default=blank, description=hint)
            schema[marker] = _Unchecked(kind)
        return schema

    async def _name_place(self, key: str | int, *within: str | int) -> str:
        """Return a place as the form labels it, such as "Step 4, Instruction"."""
        hass = self._flow.hass
        if not within:
            return await translate(hass, self._label_path(str(key)))
        number, *fields = within
        row = await translate(hass, f"selector.row.options.{key}")
        labels = [
            await translate(hass, f"selector.{key}.fields.{field}.name")
            for field in fields
        ]
        return ", ".join((f"{row} {number}", *labels))

    def _label_path(self, key: str) -> str:
        flow = "config"
        if isinstance(self._flow, OptionsFlow):
            flow = "options"
        elif isinstance(self._flow, ConfigSubentryFlow):
            flow = f"config_subentries.{self._flow.handler[1]}"
        for name, fields in self._form.sections.items():
            if key in fields:
                return f"{flow}.step.{self._step_id}.sections.{name}.data.{key}"
        return f"{flow}.step.{self._step_id}.data.{key}"


async def translate(hass: HomeAssistant, path: str) -> str:
    """Return one of our translations in Home Assistant's language."""
    words = await async_get_translations(
        hass, hass.config.language, path.partition(".")[0], {DOMAIN}
    )
    return words[f"component.{DOMAIN}.{path}"]
