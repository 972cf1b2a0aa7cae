"""A simulated home that has been cared for over five years."""

from datetime import datetime, timedelta
from itertools import cycle, islice, product
from pathlib import Path
from random import Random

from custom_components.hearthside.care.day import remembering, reminders
from custom_components.hearthside.care.effects import LedgerRow, Row
from custom_components.hearthside.care.events import Heard
from custom_components.hearthside.care.home import Home
from custom_components.hearthside.care.memories import MOST_MEMORIES
from custom_components.hearthside.care.moment import Moment
from custom_components.hearthside.language.daily.errand import Sort
from custom_components.hearthside.store.batch import Batch, encode_state, rows_of
from custom_components.hearthside.store.database import Database
from tools.replay.player import Player

DAYS = 5 * 365
ACTIVITIES = ("wash", "dressing", "drink", "meal", "medication", "bedtime")
REMINDERS = 20
TURNS_A_DAY = 72

# Model-written. Their products are the memories, and her conversation.
PEOPLE = "sister brother cousin niece nephew friend teacher aunt uncle lodger".split()  # noqa: SIM905
DEEDS = "painted sold mended found loved borrowed lost drew kept bought".split()  # noqa: SIM905
THINGS = "boat piano clock bicycle teapot".split()  # noqa: SIM905
PLACES = "Leeds Whitby Derby Perth".split()  # noqa: SIM905
FACTS = [
    f"my {who} {did} the {what} in {where}"
    for who, did, what, where in product(PEOPLE, DEEDS, THINGS, PLACES)
]


def write_history(path: Path, home: Home, now: datetime) -> None:
    """Play the days that are kept through the core, on top of what outlasts them."""
    her, kept = home.resident().id, home.settings.retention_days
    rows: list[Row] = [
        LedgerRow(now - timedelta(days=day), her, what, f"{what}-{day}", "said")
        for day, what in product(range(DAYS, 0, -1), ACTIVITIES)
    ]
    start = now - timedelta(days=kept)
    player = Player(home, start, lambda _, effect: rows.extend(rows_of([effect])))

    def settle_in(m: Moment) -> None:
        for fact, sort in zip(FACTS[:MOST_MEMORIES], cycle(Sort)):
            remembering.remember(m, her, fact, sort)
        for number in range(REMINDERS):
            at = now + timedelta(days=2 + number)
            reminders.save(m, her, FACTS[number], at, "FREQ=WEEKLY")

    player.ask(settle_in)
    chat = cycle(Random(0).sample(FACTS, len(FACTS)))  # noqa: S311
    for turn, words in enumerate(islice(chat, kept * TURNS_A_DAY)):
        player.advance(start + timedelta(days=turn / TURNS_A_DAY))
        player.send(Heard(words, typed=True))
    player.advance(now)
    player.database.close()
    database = Database(path)
    database.write(Batch(now, encode_state(player.care.state), rows))
    database.close()
