"""The forms for choosing cameras, and for a step's camera check."""

from homeassistant.components.ai_task import AITaskEntityFeature
from homeassistant.const import ATTR_SUPPORTED_FEATURES
from homeassistant.core import HomeAssistant

from ..adapters.cameras import gates
from ..care.home import Gate
from .fields import TEXT_LENGTH, Choice, Count, Data, Field, Flag, Text
from .form import Form
from .household import Household
from .pickers import Entity
from .problem import InputError

_MOST_CAMERAS = 20
_NEEDS = {Gate.SENSOR_FIRST: "camera_sensor", Gate.SCRIPT: "camera_script"}


def cameras_form(hass: HomeAssistant) -> Form:
    """Return the form that turns camera checks on."""

    def check(data: Data) -> None:
        if "cameras" not in data:
            return
        if "camera_model" not in data:
            raise InputError("blank", "camera_model")
        state = hass.states.get(data["camera_model"])
        features = state.attributes.get(ATTR_SUPPORTED_FEATURES, 0) if state else 0
        if not features & AITaskEntityFeature.SUPPORT_ATTACHMENTS:
            raise InputError("model_cannot_see", "camera_model")

    return Form(
        {
            "cameras": Entity(domains=("camera",), most=_MOST_CAMERAS),
            "camera_model": Entity(domains=("ai_task",)),
            "most_cameras": Count(highest=9),
            "camera_hazards": Flag(),
        },
        check=check,
    )


def check_fields() -> dict[str, Field]:
    """Return the fields of a step's camera check."""
    presets = {
        Gate.CONFIRM.value: "Ask the model",
        Gate.SENSOR_FIRST.value: "A sensor first, then the model",
        Gate.SCRIPT.value: "My own script",
    }
    return {
        "camera_check": Choice(options=presets, dropdown=True),
        "camera_question": Text(longest=TEXT_LENGTH),
        "cameras": Entity(domains=("camera",), most=_MOST_CAMERAS),
        "camera_sensor": Entity(domains=("binary_sensor", "input_boolean", "switch")),
        "camera_script": Entity(domains=("script",)),
        "camera_watch": Flag(),
        "advance_on_camera": Flag(),
    }


def check_step(home: Household, data: Data) -> None:
    """Refuse a camera check that could not work, or would not be safe."""
    if data.get("advance_on_camera"):
        if data.get("safety_critical"):
            raise InputError("camera_on_critical", "advance_on_camera")
        if not data.get("camera_watch"):
            raise InputError("needs_watch", "advance_on_camera")
    if "camera_check" in data:
        _check_gate(home, data, Gate(data["camera_check"]))
    elif data.get("camera_watch"):
        raise InputError("blank", "camera_check")


def _check_gate(home: Household, data: Data, gate: Gate) -> None:
    if not (chosen := home.options.get("cameras")):
        raise InputError("cameras_off", "camera_check")
    for camera in data.get("cameras", ()):
        if camera not in chosen:
            raise InputError("camera_not_chosen", "cameras", value=camera)
    if (needed := _NEEDS.get(gate)) and needed not in data:
        raise InputError("blank", needed)
    if gate is Gate.SCRIPT:
        try:
            gates.checked_action(home.hass, data["camera_script"])
        except gates.UnsafeGateError as error:
            raise InputError("unsafe_gate", "camera_script", error=error) from error
