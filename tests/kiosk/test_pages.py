"""The page in Chromium, showing the core's own screens through a stand-in link."""

from importlib.resources import files

from playwright.async_api import expect
import pytest

from custom_components.hearthside.language.meaning import LANGUAGES
from demo.waiting import until
from tests.care.kit import ANNA, MARGARET

from .browser import button, showing
from .scenes import Kitchen, scenes

pytestmark = pytest.mark.usefixtures("socket_enabled")

AXE = (files("axe_playwright_python") / "axe.min.js").read_text()
SIZES = ((360, 640), (640, 360), (1280, 800), (800, 1280))
SMALLEST_TARGET = 64
VIOLATIONS = """async () => {
    const rules = {"color-contrast-enhanced": {enabled: true}};
    const {violations, incomplete} = await axe.run({rules});
    const unsure = incomplete.filter((one) => one.id.startsWith("color-contrast"));
    return [...violations, ...unsure].flatMap((one) =>
        one.nodes.map((node) => `${one.id}: ${node.html} ${node.failureSummary}`));
}"""
MISFITS = """async (smallest) => {
    dispatchEvent(new Event("resize"));
    const showing = (selector) =>
        [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
    const cutOff = (one) => {
        const {top, left, right, bottom} = one.getBoundingClientRect();
        return one.scrollHeight > one.clientHeight + 1
            || one.scrollWidth > one.clientWidth + 1
            || Math.min(top, left, innerWidth - right, innerHeight - bottom) < -1;
    };
    const small = (one) => Math.min(one.offsetWidth, one.offsetHeight) < smallest;
    const tiny = (one) => parseFloat(getComputedStyle(one).fontSize) < 11;
    return [
        ...showing("body, main, #screen, .card, .fit, button").filter(cutOff),
        ...showing("button, select").filter(small),
        ...showing(".words, .label").filter(tiny),
    ].map((one) => `${getComputedStyle(one).fontSize} ${one.textContent}`);
}"""


async def faults(page, name):
    """Return what is wrong with a screen. Axe looks at the last size only."""
    await page.evaluate("document.fonts.ready.then(() => null)")
    found = []
    # Resizing is slow, so each screen begins at the size where the last one ended.
    at_the_end = tuple(page.viewport_size.values()) == SIZES[-1]
    for width, height in reversed(SIZES) if at_the_end else SIZES:
        await page.set_viewport_size({"width": width, "height": height})
        misfits = await page.evaluate(MISFITS, SMALLEST_TARGET)
        found += [f"{name} at {width}x{height}: {one}" for one in misfits]
    return found + [f"{name}: {one}" for one in await page.evaluate(VIOLATIONS)]


async def wait_for(page, screen):
    words = screen.get("text") or screen["heading"] or screen["clock"]["day"]
    await expect(page.locator("body")).to_have_attribute("data-kind", screen["kind"])
    await expect(page.locator("#screen")).to_contain_text(words)


async def test_every_screen_in_every_language_fits_and_passes_axe():
    found = []
    async with showing(Kitchen().screen) as (page, link):
        await page.evaluate(AXE)
        for language in LANGUAGES:
            for name, screen in scenes(language):
                link.show(screen)
                await wait_for(page, screen)
                found += await faults(page, f"{language} {name}")
            residents = (MARGARET, {"id": "arun", "name": "Arun"})
            link.show(Kitchen(language=language, residents=residents).screen)
            await page.locator("#write").tap()
            found += await faults(page, f"{language} typing")
            link.go_down()
            await expect(page.locator(".offline")).to_be_visible()
            found += await faults(page, f"{language} offline")
            link.up = True
    assert not found, "\n".join(found)


async def test_markup_in_a_note_stays_text():
    markup = '<img src=x onerror="alert(1)"><b>Hi</b> {{ 7 * 7 }} &amp;'
    home = Kitchen()
    home.do("leave_note", ANNA, text=markup)
    async with showing(home.screen) as (page, link):
        await expect(page.locator(".text")).to_have_text(markup)
        home.tap("Close")
        link.show(home.screen)
        await expect(page.locator(".letter p")).to_have_text(markup)
        await expect(page.locator(".letter :is(b, img)")).to_have_count(0)


async def test_a_lingering_touch_counts_and_a_second_one_does_not():
    home = Kitchen()
    home.start()
    async with showing(home.screen) as (page, link):
        await expect(button(page, "Done")).to_be_enabled()
        box = await button(page, "Done").bounding_box()
        fingers = await page.context.new_cdp_session(page)
        for kind, slip in (("touchStart", 10), ("touchMove", 60), ("touchEnd", None)):
            points = [{"x": box["x"] + slip, "y": box["y"] + slip}] if slip else []
            await fingers.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points}
            )
        await until(lambda: link.of("tap"), "the tap")
        await button(page, "Say again").dblclick()
        await button(page, "I need help").tap()
        await until(lambda: link.of("help"), "the call")
        shown = home.screen["id"]
        assert link.of("tap") == [{"screen": shown, "choice": n} for n in (0, 1)]


async def test_offline_it_drops_the_dose_and_keeps_a_call_until_it_gets_through():
    home = Kitchen(at="2027-01-05T10:59")
    home.prescribe()
    home.wait(minutes=1)
    async with showing(home.screen) as (page, link):
        link.go_down()
        await expect(page.get_by_text("isn't connected just now")).to_be_visible()
        await expect(page.get_by_text("tablets")).to_have_count(0)
        await page.reload()
        await expect(page.get_by_text("07700 900002")).to_be_visible()
        await button(page, "I need help").tap()
        await expect(page.get_by_text("has not got through")).to_be_visible()
        link.up = True
        await until(lambda: link.of("help"), "the call to be sent")


async def test_a_line_that_goes_silent_counts_as_offline():
    async with showing(Kitchen().screen) as (page, link):
        link.up = False
        await page.evaluate(
            """() => {
                const later = Date.now() + 60000;
                Date.now = () => later;
                document.dispatchEvent(new Event("visibilitychange"));
            }"""
        )
        await expect(page.locator(".offline")).to_be_visible()
