from contextlib import asynccontextmanager
import shutil

from playwright.async_api import async_playwright


@asynccontextmanager
async def chromium(*flags):
    """Yield the browser on the path, or else Playwright's own."""
    programs = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=next(filter(None, programs), None), args=flags
        )
        try:
            yield browser
        finally:
            await browser.close()
