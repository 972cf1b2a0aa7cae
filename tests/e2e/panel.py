"""The panel in Chromium, at the size of a phone."""

from contextlib import asynccontextmanager
import json

from axe_playwright_python.async_playwright import Axe
from playwright.async_api import expect

PATIENCE = 60_000
"""Milliseconds. Nothing waits this long unless it has failed."""
PHONE = {"width": 390, "height": 844}

expect.set_options(timeout=PATIENCE)


@asynccontextmanager
async def phone_of(browser, client, **options):
    """Yield a page on which a user is logged in, as in the companion app."""
    tokens = {
        "hassUrl": client.url,
        "clientId": None,
        "access_token": client.token,
        "refresh_token": "",
        "expires": 2**50,
        "expires_in": 2**30,
    }
    stored = [{"name": "hassTokens", "value": json.dumps(tokens)}]
    page = await browser.new_page(
        **{"viewport": PHONE, **options},
        base_url=client.url,
        locale="en-GB",
        service_workers="block",
        storage_state={"origins": [{"origin": client.url, "localStorage": stored}]},
    )
    page.set_default_timeout(PATIENCE)
    errors = []
    page.on("pageerror", lambda e: "hearthside_panel" in e.stack and errors.append(e))
    page.on("dialog", lambda dialog: dialog.accept())
    try:
        yield page
    finally:
        await page.close()
    assert errors == []


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


async def sees(page, text):
    await expect(
        page.locator("hearthside-panel").get_by_text(text).first
    ).to_be_visible()


async def open_tab(page, name):
    tabs = page.get_by_role("navigation", name="Hearthside")
    await tabs.get_by_role("link", name=name).click()


async def violations(page):
    """Return what axe finds in our panel, with everything unfolded."""
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(Axe().axe_script)
    return await page.locator("hearthside-panel").evaluate(
        """async (panel) => {
          const folded = [...panel.shadowRoot.querySelectorAll("details:not([open])")];
          folded.forEach((details) => (details.open = true));
          const options = { resultTypes: ["violations"], preload: false };
          const found = await axe.run(panel, options);
          folded.forEach((details) => (details.open = false));
          if (!found.passes.length) return ["axe saw nothing"];
          return found.violations.flatMap(({ id, nodes }) =>
            nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
        }"""
    )
