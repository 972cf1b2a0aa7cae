"""Her ordinary day. It follows the real clock, so it is set up apart from the rest."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from . import home
from .client import Client, Json, RefusedError

EXTRA_MEDICINE = "vitamin tablets"
SOON = timedelta(seconds=3)


async def _entry(client: Client) -> tuple[str, dict[str, str]]:
    """Return Hearthside's entry, and its subentries by title."""
    (entry,) = await client.command("config_entries/get", domain="hearthside")
    entry_id = entry["entry_id"]
    parts = await client.command("config_entries/subentries/list", entry_id=entry_id)
    return entry_id, {part["title"]: part["subentry_id"] for part in parts}


def _check(step: Json) -> None:
    if step.get("errors"):
        request = "The day's set-up"
        raise RefusedError(request, step["errors"])


async def set_up_the_day(client: Client) -> None:
    """Give her the check-ins and the medicine."""
    entry, parts = await _entry(client)
    her = {key: home.RESIDENT[key] for key in ("name", "language")}
    answer = {**her, "check_ins": home.CHECK_INS}
    _check(
        await client.subentry_flow(
            entry, "resident", answer, subentry_id=parts[her["name"]]
        )
    )
    medicine = {**home.MEDICINE, "help": {"pillbox": "binary_sensor.pill_box"}}
    _check(await client.subentry_flow(entry, "medicine", medicine))


async def make_dose_due(client: Client) -> None:
    """Add a medicine with one dose, a moment from now, in place of the last such.

    Moving the morning's dose would be taken for a risk of a second one.
    """
    entry, parts = await _entry(client)
    if last := parts.get(EXTRA_MEDICINE):
        delete = "config_entries/subentries/delete"
        await client.command(delete, entry_id=entry, subentry_id=last)

    def medicine(_form: Json) -> Json:
        due = datetime.now(ZoneInfo(home.TIME_ZONE)) + SOON
        day = due.date().isoformat()
        days = {"first_day": day, "last_day": day}
        return {"name": EXTRA_MEDICINE, "times": [f"{due:%H:%M:%S}"], "days": days}

    _check(await client.subentry_flow(entry, "medicine", medicine))
