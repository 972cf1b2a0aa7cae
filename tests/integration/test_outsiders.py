from homeassistant.exceptions import ServiceValidationError
import pytest

from custom_components.hearthside.operations import OPERATIONS

PRIVATE = [
    name
    for name, operation in OPERATIONS.items()
    if operation.read_only and name not in {"assess_risk", "get_hazards", "get_doors"}
]


async def start_with(home, user, who):
    if who == "resident":
        home.parts["resident"][0]["person"] = "person.user"
    elif who != "guest":
        close = who == "close family"
        home.parts["contact"][1] |= {"person": "person.user", "everyday_news": close}
    home.hass.states.async_set("person.user", "home", {"user_id": user.id})
    await home.start()


@pytest.mark.parametrize("who", ["guest", "neighbour"])
async def test_an_outsider_reads_about_the_house_but_not_her_life(
    home, hass_read_only_user, who
):
    await start_with(home, hass_read_only_user, who)

    assert (await home.call("assess_risk", hass_read_only_user))["level"] == "low"
    for name in PRIVATE:
        with pytest.raises(ServiceValidationError) as refusal:
            await home.call(name, hass_read_only_user)
        assert refusal.value.translation_key in {"private", "not_allowed"}, name


@pytest.mark.parametrize("who", ["resident", "close family"])
async def test_she_and_her_close_family_can_read_her_memories(
    home, hass_read_only_user, who
):
    await start_with(home, hass_read_only_user, who)
    await home.call("remember", text="She keeps bees")

    found = await home.call("recall", hass_read_only_user)

    assert [memory["text"] for memory in found["memories"]] == ["She keeps bees"]
