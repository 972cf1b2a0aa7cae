"""A whole turn after five years of simulated history, beside the same with none."""

from itertools import batched
from pathlib import Path
import shutil
from time import perf_counter

from homeassistant.components import conversation
from homeassistant.core import Context, HomeAssistant
from homeassistant.util import dt as dt_util

from custom_components.hearthside.const import DATABASE
from demo.setup import AGENT
from tools.bench.history import FACTS, write_history
from tools.bench.home import coordinator_of, settle
from tools.bench.timing import Timings

ROUNDS, BLOCK, WARM_UP = 300, 50, 5

# Model-written. Each uses a different part of what history adds to.
TURNS = (
    "{fact} you know",
    "remember that {fact} last spring",
    "what do you remember about my {who}",
    "what's on today",
    "I had a quiet morning thinking how {fact}",
)


def _sentences(side: int) -> list[str]:
    """Return one side's. No chat repeats, since Home Assistant's agent caches it."""
    facts = FACTS[side::6][:ROUNDS]
    return [
        TURNS[number % len(TURNS)].format(fact=fact, who=fact.split()[1])
        for number, fact in enumerate(facts)
    ]


async def _load(hass: HomeAssistant, records: Path | None) -> None:
    """Start the home again on a copy of these records, or on none."""
    (entry,) = hass.config_entries.async_entries("hearthside")
    await hass.config_entries.async_unload(entry.entry_id)

    def swap() -> None:
        for old in Path(hass.config.config_dir).glob(f"{DATABASE}*"):
            old.unlink()
        if records:
            shutil.copy(records, hass.config.path(DATABASE))

    await hass.async_add_executor_job(swap)
    await hass.config_entries.async_setup(entry.entry_id)


async def _turn(hass: HomeAssistant, text: str) -> float:
    await settle(hass)
    start = perf_counter()
    await conversation.async_converse(hass, text, None, Context(), "en", AGENT)
    return (perf_counter() - start) * 1000


async def measure(hass: HomeAssistant) -> Timings:
    """There can be only one home, so the two sides take turns in blocks."""
    records = Path(hass.config.path("five-years.db"))
    home = coordinator_of(hass).care.home
    await hass.async_add_executor_job(write_history, records, home, dt_util.utcnow())
    timings = Timings([], [], target=1.5)
    sides = [
        (records, timings.ours, batched(_sentences(0), BLOCK, strict=True)),
        (None, timings.baseline, batched(_sentences(1), BLOCK, strict=True)),
    ]
    for _ in range(ROUNDS // BLOCK):
        for stored, samples, blocks in sides:
            await _load(hass, stored)
            for _ in range(WARM_UP):
                await _turn(hass, "good morning")
            samples.extend([await _turn(hass, text) for text in next(blocks)])
        sides.reverse()
    await _load(hass, None)
    return timings
