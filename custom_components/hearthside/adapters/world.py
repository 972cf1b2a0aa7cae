"""The look-ups that the core cannot do for itself: templates, conditions and lights."""

from copy import deepcopy
import logging
import re

from homeassistant.components.light import ATTR_BRIGHTNESS
from homeassistant.const import STATE_OFF, STATE_ON
from homeassistant.core import HomeAssistant, State
from homeassistant.exceptions import HomeAssistantError, TemplateError
from homeassistant.helpers import condition
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.template import Template
import probatio

from ..care.home import Home, Resident, Routine, Step

_LOGGER = logging.getLogger(__name__)
_TEMPLATE_TAGS = re.compile(r"\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)
LONGEST_PROMPT = 1000

type Skips = dict[tuple[str, str], condition.ConditionsChecker]


class HomeWorld:
    """Answers from Home Assistant's current state."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Start with no routines."""
        self._hass = hass
        self._templates: dict[str, Template] = {}
        self._skips: Skips = {}

    async def async_prepare(self, home: Home) -> None:
        """Compile a home's skip conditions. One that is broken never skips its step."""
        skips: Skips = {}
        for routine in home.routines.values():
            for step in (step for step in routine.steps if step.skip_if):
                try:
                    skips[_key(routine, step)] = await self._compile(routine, step)
                except probatio.Invalid, HomeAssistantError:
                    _LOGGER.exception("A skip condition in %s is not valid", routine.id)
        self.close()
        self._skips = skips

    async def _compile(
        self, routine: Routine, step: Step
    ) -> condition.ConditionsChecker:
        hass = self._hass
        config = cv.CONDITIONS_SCHEMA(deepcopy(list(step.skip_if)))
        config = [
            await condition.async_validate_condition_config(hass, one) for one in config
        ]
        return await condition.async_conditions_from_config(
            hass, config, _LOGGER, routine.id
        )

    def close(self) -> None:
        """Let go of everything compiled."""
        for checker in self._skips.values():
            checker.async_unload()
        self._skips = {}
        self._templates = {}

    def render(self, template: str, resident: Resident) -> str:
        """Return a prompt's words. If its template fails, she still gets the rest."""
        if template not in self._templates:
            self._templates[template] = Template(template, self._hass)
        try:
            text = self._templates[template].async_render(
                {"name": resident.name}, parse_result=False, log_fn=_log_without_prompt
            )
        except TemplateError as error:
            # The prompt may name a medicine, so it stays out of the log.
            _LOGGER.warning("A step's template failed: %s", type(error.__cause__))
            text = _TEMPLATE_TAGS.sub("", template)
        return " ".join(text[:LONGEST_PROMPT].split())

    def skips(self, routine: Routine, step: Step) -> bool:
        """Return whether a step's skip condition holds."""
        checker = self._skips.get(_key(routine, step)) if step.skip_if else None
        return checker is not None and checker.async_check()

    def brightness(self, light: str) -> int | None:
        """Return a light's brightness in percent."""
        return brightness_of(self._hass.states.get(light))


def brightness_of(state: State | None) -> int | None:
    """Return 0 for off, 100 for on and not dimmable, and None for unknown."""
    if state is None or state.state not in {STATE_ON, STATE_OFF}:
        return None
    if state.state == STATE_OFF:
        return 0
    level: int = state.attributes.get(ATTR_BRIGHTNESS) or 255
    return max(1, round(level * 100 / 255))


def _log_without_prompt(level: int, _message: str) -> None:
    """Stand in for Home Assistant's own report, which quotes the whole prompt."""
    _LOGGER.log(level, "A step's template uses a name that is not defined")


def _key(routine: Routine, step: Step) -> tuple[str, str]:
    return routine.id, repr(step.skip_if)
