"""Pair a kiosk with no browser, for an address that is ready to open."""

import secrets

from .client import Client, Json, RefusedError
from .waiting import until

KITCHEN_TABLET = {"name": "Kitchen tablet", "room": "kitchen", "typing": True}


async def add_kiosk(client: Client, entry: str, code: str, **details: Json) -> None:
    """Approve a code by adding a surface, as an administrator would."""

    def answers(form: Json) -> Json:
        suggested = {
            field["name"]: field["description"]["suggested_value"]
            for field in form["data_schema"]
        }
        return suggested | KITCHEN_TABLET | details

    step = await client.subentry_flow(entry, "surface", {"pairing_code": code}, answers)
    if step["type"] != "create_entry":
        request = "Adding a kiosk"
        raise RefusedError(request, step.get("errors"))


async def pair_kiosk(client: Client, entry: str, **details: Json) -> str:
    """Return the key of a new kiosk. Its address ends in `/kiosk/#key=KEY`."""
    key = f"hs_{secrets.token_urlsafe(32)}"

    async def is_paired() -> bool:
        return bool((await client.command("hearthside/kiosk/pair", key=key))["paired"])

    shown = await client.command("hearthside/kiosk/pair", key=key)
    await add_kiosk(client, entry, shown["screen"]["code"], **details)
    await until(is_paired, "the kiosk to be paired")
    return key
