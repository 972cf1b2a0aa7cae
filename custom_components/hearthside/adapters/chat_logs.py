"""The copies of recent turns that Home Assistant holds in memory."""

from homeassistant.components.assist_pipeline.runtime import KEY_ASSIST_PIPELINE
from homeassistant.components.conversation import trace
from homeassistant.components.conversation.chat_log import DATA_CHAT_LOGS
from homeassistant.core import HomeAssistant


def clear_chat_logs(hass: HomeAssistant) -> None:
    """Empty them all: nothing says whose words they hold, and none is kept for long."""
    for log in hass.data.get(DATA_CHAT_LOGS, {}).values():
        del log.content[1:]  # The first is the place of the system prompt.
    trace.async_clear_traces()
    for runs in hass.data[KEY_ASSIST_PIPELINE].pipeline_debug.values():
        for run in runs.values():
            run.events.clear()
