"""Time the panel's first view with a year of sample history. It is not a test.

scripts/_env test -m tools.environment_offline -m tests.e2e.time_panel
"""

import asyncio
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from custom_components.hearthside.const import DATABASE
from demo.history import write_history
from demo.setup import set_up_hearthside
from demo.simulation import simulate
from tests.chromium import chromium

from .panel import phone_of

RUNS = 5
SECONDS_TO_SETTLE = 3
UNTIL_PAINTED = """async (fromClick) => {
  const main = () => document.querySelector("home-assistant")?.shadowRoot
    ?.querySelector("home-assistant-main")?.shadowRoot;
  const start = fromClick ? performance.now() : 0;
  if (fromClick) {
    history.pushState(null, "", "/hearthside");
    dispatchEvent(new CustomEvent("location-changed", { detail: {} }));
  }
  const status = () =>
    main()?.querySelector("hearthside-panel")?.shadowRoot?.getElementById("status");
  while (!status()) await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return performance.now() - start;
}"""


async def measure(browser, client):
    """Return milliseconds by how it was opened, each in a browser with no cache."""
    times = {"from the sidebar": [], "with the whole of Home Assistant's page": []}
    sidebar, whole = times.values()
    for _ in range(RUNS):
        async with phone_of(browser, client) as page:
            await page.goto("/profile/general")
            await asyncio.sleep(SECONDS_TO_SETTLE)
            sidebar.append(await page.evaluate(UNTIL_PAINTED, arg=True))
        async with phone_of(browser, client) as page:
            await page.goto("/hearthside", wait_until="commit")
            whole.append(await page.evaluate(UNTIL_PAINTED, arg=False))
    return times


async def main():
    with TemporaryDirectory() as folder:
        async with simulate(Path(folder)) as simulation, chromium() as browser:
            write_history(Path(folder) / DATABASE, 365)
            entry = await set_up_hearthside(simulation)
            await simulation.client.options_flow(
                entry, {"next_step_id": "home"}, {"retention_days": 365}
            )
            times = await measure(browser, simulation.phones["daughter"].client)
    for way, taken in times.items():
        print(f"{way}: median {median(taken):.0f} ms, slowest {max(taken):.0f} ms")  # noqa: T201


if __name__ == "__main__":
    asyncio.run(main())
