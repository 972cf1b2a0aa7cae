"""What `scripts/check-addon` runs, once it has installed what these need."""

import asyncio
from contextlib import suppress
import os
from pathlib import Path
import shutil

from aiohttp import ClientError, web
from playwright.async_api import async_playwright, expect
import pytest

from demo.server import free_port
from demo.waiting import until
from tests.addon.kit import AddOn

WORK = Path(os.environ["CHECK_ADDON_FOLDER"])
MARKUP = "<img src=x onerror=\"document.title='x'\"><b>Tea</b>"
SCENARIOS = (
    "server-initialize",
    "ping",
    "tools-list",
    "resources-list",
    "prompts-list",
    "dns-rebinding-protection",
)
"""The others call fixtures of the suite's own, or features that we do not declare."""


@pytest.fixture
async def keyed_url(addon, hers, aiohttp_server):
    """The suite cannot send a key, so this adds one and changes nothing else."""

    async def forward(request):
        async with addon.session.request(
            request.method,
            f"{addon.url}/mcp",
            data=await request.read(),
            headers={**request.headers, "Authorization": f"Bearer {hers}"},
        ) as answer:
            body = await answer.read()
            return web.Response(status=answer.status, headers=answer.headers, body=body)

    app = web.Application()
    app.router.add_route("*", "/mcp", forward)
    return str((await aiohttp_server(app)).make_url("/mcp"))


@pytest.mark.parametrize("scenario", SCENARIOS)
async def test_conformance(keyed_url, scenario):
    process = await asyncio.create_subprocess_exec(
        WORK / "node_modules" / ".bin" / "conformance",
        *("server", "--url", keyed_url, "--scenario", scenario),
        cwd=WORK,
        stdout=asyncio.subprocess.PIPE,
    )
    output = (await process.communicate())[0].decode()
    assert process.returncode == 0, output
    assert " 0 failed" in output
    assert "Passed: 0/" not in output


@pytest.fixture
async def show_card(addon, theirs):
    async def call_tool(name, arguments):
        params = {"name": name, "arguments": arguments}
        return (await (await addon.post(theirs, "tools/call", params)).json())["result"]

    async def show(name, theme="light", **arguments):
        async with addon.client(theirs) as client:
            tool = next(t for t in (await client.list_tools()).tools if t.name == name)
            card = await client.read_resource(tool.meta["ui"]["resourceUri"])
        await page.set_content("<body></body>")
        await page.add_script_tag(path=WORK / "host.bundle.js")
        shown = {
            "html": card.contents[0].text,
            "input": arguments,
            "result": await call_tool(name, arguments),
            "theme": theme,
        }
        await page.evaluate("shown => showCard(shown)", shown)
        return page.frame_locator("iframe")

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium")
        )
        page, fetched = await browser.new_page(), []
        page.on("request", fetched.append)
        await page.expose_function("callTool", call_tool)
        expect.set_options(timeout=30_000)
        yield show
        await browser.close()
    assert not fetched


async def test_the_dashboard_card_leaves_a_note_and_shows_it_as_text(home, show_card):
    card = await show_card("get_family_dashboard")
    await expect(
        card.get_by_role("heading", name="Margaret", exact=True)
    ).to_be_visible()
    await card.get_by_label("A note for Margaret").fill(MARKUP)
    await card.get_by_role("button").click()
    await expect(card.get_by_role("status")).to_contain_text("Waiting to be read")
    await home.call("report_event", event="fall", resident="margaret")

    card = await show_card("get_family_dashboard", "dark")
    for text in (MARKUP, "Nobody has accepted"):
        await expect(card.get_by_text(text)).to_be_visible()
    await expect(card.locator("main img, main b")).to_have_count(0)
    await card.owner.screenshot(path=WORK / "dashboard.png")


async def test_the_reminder_card_says_what_is_saved_and_what_is_not(home, show_card):
    card = await show_card("set_reminder", text=MARKUP, at="2030-07-01T16:00")
    for text in (MARKUP, "4:00", "Not saved yet"):
        await expect(card.get_by_text(text)).to_be_visible()
    await card.owner.screenshot(path=WORK / "reminder.png")

    await home.call(
        "set_reminder", text=MARKUP, at="2030-07-01T16:00", resident="margaret"
    )
    card = await show_card("list_reminders")
    for text in (MARKUP, "4:00"):
        await expect(card.get_by_text(text)).to_be_visible()

    card = await show_card("set_reminder", text="Tea", at="2001-01-01T09:00")
    await expect(card.get_by_text("that time has passed")).to_be_visible()


@pytest.mark.parametrize("install", ["wheel", "git", "dockerfile"])
async def test_an_installed_copy_serves_both(install, options, session, theirs):
    port = free_port()
    addon = AddOn(f"http://127.0.0.1:{port}", session)
    process = await asyncio.create_subprocess_exec(
        WORK / install / "bin" / "hearthside-addon",
        *("--ha-url", options.ha_url, "--port", str(port)),
        cwd=WORK,
        env={"HEARTHSIDE_TOKEN": options.token},
    )

    async def get(path):
        async with session.get(addon.url + path, raise_for_status=True) as response:
            return await response.text()

    async def is_connected():
        with suppress(ClientError):
            return '"connected": true' in await get("/health")

    try:
        await until(is_connected, "the add-on", 120)
        assert "kiosk.css" in await get("/")
        assert "font-face" in await get("/kiosk/static/kiosk.css")
        async with addon.client(theirs) as client:
            result = await client.call_tool("get_family_dashboard", {})
            assert result.structured_content["name"] == "Margaret"
            assert len((await client.list_resources()).resources) == 3
    finally:
        process.terminate()
        await process.wait()
