"""The repair for a surface whose pipeline would keep her words from us."""

from datetime import timedelta

from homeassistant.components import assist_pipeline
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.helpers.start import async_at_started

from .adapters.ears import recogniser_of
from .adapters.voice.satellite import pipeline_of
from .adapters.voice.speakers import is_ours
from .const import DOMAIN
from .coordinator import HearthsideCoordinator

ISSUE = "pipeline_deaf"
LOOK_EVERY = timedelta(seconds=30)
"""No event tells of a satellite's choice of pipeline, or of the preferred one."""


async def async_watch_pipelines(coordinator: HearthsideCoordinator) -> None:
    """Keep the repairs current until the entry unloads."""
    hass = coordinator.hass

    @callback
    def look(*_: object) -> None:
        # Until then, a recogniser or a pipeline picker may only be late.
        if hass.is_running and coordinator.has_started:
            _show(hass, _deaf_surfaces(coordinator))

    async def on_pipeline_change(*_: object) -> None:
        look()

    store = (await assist_pipeline.async_setup_pipeline_store(hass)).pipeline_store
    for stop in (
        store.async_add_listener(on_pipeline_change),
        coordinator.async_add_listener(look),
        async_track_time_interval(hass, look, LOOK_EVERY, cancel_on_shutdown=True),
        async_at_started(hass, look),
        lambda: _show(hass, {}),
    ):
        coordinator.config_entry.async_on_unload(stop)


def _deaf_surfaces(coordinator: HearthsideCoordinator) -> dict[str, dict[str, str]]:
    hass = coordinator.hass
    return {
        f"{ISSUE}.{surface.id}": {"surface": surface.name, "pipeline": pipeline.name}
        for surface in coordinator.care.home.surfaces.values()
        if surface.speaker.startswith("assist_satellite.")
        for pipeline in (pipeline_of(hass, surface.speaker),)
        if not _is_sound(coordinator, pipeline)
    }


def _is_sound(
    coordinator: HearthsideCoordinator, pipeline: assist_pipeline.Pipeline
) -> bool:
    """Return whether we hear every turn, and alone decide what is switched."""
    hass = coordinator.hass
    real = recogniser_of(coordinator)
    return (
        is_ours(hass, pipeline.conversation_engine)
        and not pipeline.prefer_local_intents
        and is_ours(hass, pipeline.stt_engine)
        and real is not None
        and pipeline.stt_language in real.supported_languages
    )


def _show(hass: HomeAssistant, deaf: dict[str, dict[str, str]]) -> None:
    for domain, issue in list(ir.async_get(hass).issues):
        if domain == DOMAIN and issue.startswith(f"{ISSUE}.") and issue not in deaf:
            ir.async_delete_issue(hass, DOMAIN, issue)
    for issue, placeholders in deaf.items():
        ir.async_create_issue(
            hass,
            DOMAIN,
            issue,
            is_fixable=False,
            severity=ir.IssueSeverity.ERROR,
            translation_key=ISSUE,
            translation_placeholders=placeholders,
        )
