"""A camera check in a booted Home Assistant, with a still picture as the camera."""

# ruff: noqa: F811 - the fixtures are imported

from PIL import Image

from demo.setup import AGENT, set_up_hearthside
from demo.waiting import until
from tests.chromium import chromium
from tests.messages_api import MODEL

from .log import complaints
from .panel import button, phone_of, sees
from .test_model import api, ha_version  # noqa: F401

CAMERA = "camera.worktop"
STEPS = [
    {"prompt": "Fill the bowl.", "camera_check": "confirm", "cameras": [CAMERA]},
    {"prompt": "Put it down."},
]


async def test_a_camera_confirms_a_step_and_can_be_tried_first(api, simulation):
    client = simulation.client
    picture = simulation.server.folder / "media" / "worktop.jpg"
    Image.new("RGB", (64, 48), "tan").save(picture)
    entry = await set_up_hearthside(simulation)
    await client.config_flow("anthropic", {"api_key": "simulated"})
    await client.config_flow("local_file", {"file_path": str(picture)})
    await client.wait_for_state(MODEL, "unknown")
    await client.wait_for_state(CAMERA, "idle")
    options = {"cameras": [CAMERA], "camera_model": MODEL}
    await client.options_flow(entry, {"next_step_id": "cameras"}, options)
    routine = {"name": "Cat", "steps": STEPS}
    await client.subentry_flow(entry, "routine", {"ready_made": "blank"}, routine)
    api.sight = {"complete": True, "confidence": 0.9, "reason": "The bowl is full."}

    async with chromium() as browser, phone_of(browser, client) as page:
        await page.goto("/hearthside/routines")
        await page.get_by_text("2 steps", exact=True).click()
        await button(page, "Test the camera check of step 1 of Cat").click()
        await sees(page, "Seen as done")

    await client.ask("hearthside.start_routine", routine="cat")
    await client.converse("done", agent_id=AGENT)

    async def has_moved_on():
        return (await client.ask("hearthside.get_step"))["step"] == 2

    await until(has_moved_on, "the camera's verdict", 60)
    events = (await client.ask("hearthside.get_timeline", kind="session"))["events"]
    assert len(api.requests["sight"]) == 2
    assert "step_done" in {event["what"] for event in events}
    assert complaints(simulation) == []
