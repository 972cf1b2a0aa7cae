"""The promises about her words, and about what is said of her."""

import pytest

from custom_components.hearthside.care.events import Idea, Reflected
from custom_components.hearthside.care.screen.memory import Shown
from custom_components.hearthside.store.batch import encode_state
from custom_components.hearthside.store.database import Database

from .kit import ADMIN, ANNA, MARGARET, MODEL, MORNING, House, contact
from .test_company import SAYS, every_language, summary

WORD = "marzipan"


def a_day_of(house):
    """Put a word of hers everywhere that words are kept."""
    house.talk(
        f"Remember that I hide the {WORD} in the loft",
        f"remind me every day at two to buy {WORD}",
        "yes",
        f"I'm feeling good after the {WORD}",
        f"my tooth aches from the {WORD}",
        f"tell my daughter about the {WORD}",
    )
    house.do("leave_note", ANNA, text=f"More {WORD} soon")


def reflected(house, *turns, **what):
    return house.happen(Reflected(resident="margaret", turns=turns, **what))


class TestPrivateStaysPrivate:
    def test_erasing_leaves_no_word_in_the_file_or_its_log(self, tmp_path):
        def on_disk():
            house.save()
            return b"".join(file.read_bytes() for file in tmp_path.iterdir())

        house = House()
        house.database.close()
        house.database = Database(tmp_path / "home.db")
        house.failing = {"tom"}
        a_day_of(house)
        assert WORD.encode() in on_disk()
        house.do("erase_resident", ADMIN, resident="margaret")
        assert WORD.encode() not in on_disk()
        later = house.wait(days=2)
        assert WORD not in later.said + later.told()

    def test_erasing_does_not_bring_a_dose_round_again(self):
        house = House(at="2027-01-05T08:00", medicines=[MORNING])
        house.say("I've taken my tablets")
        house.do("erase_resident", ADMIN, resident="margaret")
        assert house.until("12:00").said == ""

    def test_export_and_erasure_keep_to_one_resident(self):
        house = House(residents=[MARGARET, {"id": "bill", "name": "Bill"}])
        house.say(f"Remember that I hide the {WORD}", resident="bill")
        house.say("Remember that I keep bees", resident="margaret")
        export = house.call("export_resident", ANNA, resident="margaret").data
        assert "bees" in str(export["memories"])
        assert "bees" in str(export["events"])
        assert WORD not in str(export)
        house.do("erase_resident", ADMIN, resident="margaret")
        house.crash(1)
        assert (house.memories(), len(house.memories("bill"))) == ([], 1)

    def test_passing_words_leave_the_state_within_two_days(self):
        house = House()
        house.talk(f"my tooth aches from the {WORD}", f"tell Tom about the {WORD}")
        house.do("leave_note", ANNA, text=f"More {WORD} soon")
        house.state.diaries["margaret"].on_screen.reply = Shown(WORD, house.now)
        house.wait(days=2)
        assert WORD.encode() not in b"".join(encode_state(house.state).values())

    def test_the_diary_stops_growing(self):
        house = House(at="2027-01-05T08:00", medicines=[MORNING])
        sizes = []
        for day in range(1, 61):
            house.talk(
                "I've taken my tablets", "I feel good", f"I love walk number {day}"
            )
            house.until("19:00")
            sizes.append(len(encode_state(house.state)["diaries"]))
            house.wait(hours=13)
        assert sizes[-1] <= sizes[20] + 20 < 8000

    def test_what_is_shared_names_who_hears_what(self):
        contacts = [contact("Anna", 1), contact("Tom", 2, everyday_news=False)]
        house = House(contacts=contacts)
        said = house.say("What do you share?").said
        assert "I tell Anna and Tom in an emergency" in said
        assert "I also tell Anna if you seem unwell" in said
        assert house.say("my knee aches").notified == ["anna"]
        assert house.until("19:31").notified == ["anna"]

    @every_language
    def test_stopping_sharing_stops_impressions_and_not_safety(self, language, says):
        house = House(language=language)
        house.say(says["fine"])
        seen = house.say(says["private"])
        assert house.phrase("wish.stop_sharing") in seen.said
        assert house.phrase("sharing.stopped") in seen.told()
        house.say(says["fine"])
        reflected(house, says["fine"], day_impression="She seemed to enjoy it.")
        told = house.until("19:31").told()
        assert (says["fine"] in told, "enjoy" in told) == (False, False)
        assert house.say("I have chest pain").paged


class TestCompanionNotClinician:
    @pytest.mark.parametrize(
        ("impression", "is_sent"),
        [
            ("She seemed to enjoy talking about her garden.", True),
            ("She enjoys her garden.", False),
            ("She seemed depressed.", False),
            ("She seemed to be going senile.", False),
            ("She seemed sad.", False),
        ],
    )
    def test_an_impression_is_hedged_lay_and_borne_out(self, impression, is_sent):
        house = House()
        house.say(SAYS["en"]["chat"])
        house.wait(minutes=11)
        reflected(house, SAYS["en"]["chat"], day_impression=impression)
        assert (impression in summary(house)) == is_sent

    @pytest.mark.parametrize(
        "what",
        [{"concern": "signs of dementia"}, {"impressions": ("Seemed depressed.",)}],
    )
    def test_a_concern_goes_in_her_own_words(self, what):
        told = reflected(House(), "The days all run together", **what).told()
        assert "The days all run together" in told
        assert not {"dementia", "depressed"} & set(told.replace(".", " ").split())

    def test_concerns_are_rate_limited_and_none_is_lost(self):
        house = House()
        for words in ("first worry", "second worry"):
            reflected(house, words, concern=words)
        assert house.log.notified.count("anna") == 1
        assert "second worry" in house.wait(hours=2).told()

    def test_a_model_cannot_put_words_in_her_mouth(self):
        house = House()
        house.say("I wouldn't say the garden makes me happy")
        for words in ("happy", "miserable", "!"):
            house.call("log_feeling", MODEL, words=words)
        reports = {one.detail["text"] for one in house.log.records("self_report")}
        assert reports == {"I wouldn't say the garden makes me happy"}

    def test_a_model_cannot_replace_her_memories_or_keep_a_diagnosis(self):
        house = House()
        house.say("Remember that I keep bees")
        hers = house.call("recall").data["memories"][0]["memory"]
        house.call("remember", MODEL, text="Keep bees", replaces=hers)
        ideas = Idea("keep bees", replaces=hers), Idea("Has early dementia")
        reflected(house, "bees", memories=ideas)
        assert house.memories() == ["I keep bees"]
