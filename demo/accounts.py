"""Create Home Assistant's users, and log them in."""

from dataclasses import replace

from .client import Client

OWNER = "owner"


async def _log_in(visitor: Client, code: str) -> Client:
    """Trade a login code for a token that lasts as long as any demo."""
    form = {"grant_type": "authorization_code", "code": code, "client_id": visitor.url}
    async with visitor.session.post(
        f"{visitor.url}/auth/token", data=form, raise_for_status=True
    ) as reply:
        user = replace(visitor, token=(await reply.json())["access_token"])
    token = await user.command(
        "auth/long_lived_access_token", client_name="Demo", lifespan=365
    )
    return replace(visitor, token=token)


async def onboard(visitor: Client, password: str) -> Client:
    """Create the owner of a new Home Assistant, and return their client."""
    owner = {
        "client_id": visitor.url,
        "name": "Owner",
        "username": OWNER,
        "password": password,
        "language": "en",
    }
    created = await visitor.rest("POST", "/api/onboarding/users", owner)
    return await _log_in(visitor, created["auth_code"])


async def add_user(
    owner: Client, name: str, username: str, password: str
) -> tuple[str, Client]:
    """Create a user who is not an admin, and return their id and client."""
    created = await owner.command(
        "config/auth/create", name=name, group_ids=["system-users"]
    )
    user_id = created["user"]["id"]
    login = {"username": username, "password": password}
    await owner.command(
        "config/auth_provider/homeassistant/create", user_id=user_id, **login
    )
    await owner.command("person/create", name=name, user_id=user_id)

    visitor = replace(owner, token="")
    app = {"client_id": owner.url}
    start = app | {"handler": ["homeassistant", None], "redirect_uri": owner.url}
    flow = await visitor.rest("POST", "/auth/login_flow", start)
    done = await visitor.rest(
        "POST", f"/auth/login_flow/{flow['flow_id']}", app | login
    )
    return user_id, await _log_in(visitor, done["result"])
