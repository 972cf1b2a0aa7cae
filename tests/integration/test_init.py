from homeassistant.config_entries import ConfigEntryState


async def test_a_reload_keeps_her_place_in_a_routine(hass, home):
    await home.start()
    await home.type("let's make tea")
    await home.type("done")

    assert await hass.config_entries.async_reload(home.entry.entry_id)

    assert home.entry.state is ConfigEntryState.LOADED
    assert (await home.call("get_step"))["step"] == 2
