"""Showing the core's faults and the store's troubles as repairs."""

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.issue_registry import IssueSeverity

from .adapters.journal import Trouble
from .care.health.fault import Failing, Fault
from .const import DOMAIN
from .coordinator import HearthsideConfigEntry

_KINDS = frozenset({*Failing, *Trouble})
_FIXABLE = frozenset({Failing.DRILL_DUE})
_WARNINGS = frozenset(
    {
        Failing.BATTERY,
        Failing.RENAMED,
        Failing.MISPLACED,
        Failing.DOWNTIME,
        Failing.DRILL_DUE,
        Failing.MODEL,
    }
)
"""Those that cost no cover just now. The rest are errors."""


@callback
def async_mirror_faults(hass: HomeAssistant, entry: HearthsideConfigEntry) -> None:
    """Keep the repairs up to date until the entry unloads."""
    coordinator = entry.runtime_data
    shown: dict[str, Fault | Trouble] = {}

    @callback
    def mirror() -> None:
        wanted: dict[str, Fault | Trouble] = {
            **coordinator.care.state.faults,
            **{trouble.value: trouble for trouble in coordinator.journal.troubles},
        }
        # One that has come back is made afresh, in case the last was ignored.
        for key in [key for key in shown if wanted.get(key) != shown[key]]:
            del shown[key]
            ir.async_delete_issue(hass, DOMAIN, key)
        for key in wanted.keys() - shown.keys():
            shown[key] = wanted[key]
            _create(hass, key, wanted[key])

    mirror()
    async_remove_repairs(hass, keep=frozenset(shown))
    entry.async_on_unload(coordinator.async_add_listener(mirror))
    entry.async_on_unload(lambda: async_remove_repairs(hass))


@callback
def async_remove_repairs(
    hass: HomeAssistant, keep: frozenset[str] = frozenset()
) -> None:
    """Remove the repairs that mirror faults, those of an earlier run included."""
    for domain, key in list(ir.async_get(hass).issues):
        if domain == DOMAIN and key.partition(".")[0] in _KINDS and key not in keep:
            ir.async_delete_issue(hass, DOMAIN, key)


def _create(hass: HomeAssistant, key: str, wrong: Fault | Trouble) -> None:
    kind = wrong.failing if isinstance(wrong, Fault) else wrong
    details = dict(wrong.details) if isinstance(wrong, Fault) else {}
    if phone := dr.async_get(hass).async_get(details.get("channel", "")):
        details["channel"] = phone.name_by_user or phone.name or phone.id
    ir.async_create_issue(
        hass,
        DOMAIN,
        key,
        is_fixable=kind in _FIXABLE,
        severity=IssueSeverity.WARNING if kind in _WARNINGS else IssueSeverity.ERROR,
        translation_key=kind.value,
        translation_placeholders=details,
    )
