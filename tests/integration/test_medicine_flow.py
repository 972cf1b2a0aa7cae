"""Setting up medicines, check-ins, everyday news and calendars."""

from dataclasses import fields
from datetime import date, time

from mashumaro.codecs.basic import decode
import pytest

from custom_components.hearthside.care.home import Medicine

from .forms import CLEAR, add_entity, add_home, flows_only, stored  # noqa: F401
from .test_options_flow import open_page, save
from .test_subentry_flows import ANNA, ARUN, WALK, open_dialog

BOX, DOOR = "binary_sensor.box", "binary_sensor.door"
WARFARIN = {"name": "Warfarin", "times": ["09:00"]}
HIS = {"id": "m", "name": "Warfarin", "times": ["09:00:00"], "resident": "arun"}


@pytest.fixture
def entry(hass):
    for entity in (BOX, DOOR, "notify.chat", "calendar.family"):
        add_entity(hass, entity)
    options = {"sensors": {"door": [DOOR]}}
    return add_home(hass, ("routine", WALK), ("contact", ANNA), options=options)


async def test_a_medicine_is_stored_with_its_resident_under_a_blank_id(hass, entry):
    dialog = await open_dialog(hass, entry, "medicine")
    assert {*dialog.selectors, "id", "resident"} == {f.name for f in fields(Medicine)}
    await dialog.submit(
        name="Warfarin",
        times=[" 21:00", "8:15", "21:00"],
        every_days=2,
        first_day="2027-01-05",
        pillbox=BOX,
        routine="walk",
        stock=28,
    )
    ((key, data),) = stored(entry, "medicine").items()
    assert "warfarin" not in key
    assert decode(data, Medicine) == Medicine(
        id=key,
        name="Warfarin",
        resident="rose",
        times=(time(8, 15), time(21)),
        every_days=2,
        first_day=date(2027, 1, 5),
        pillbox=BOX,
        routine="walk",
        stock=28,
    )
    dialog = await open_dialog(hass, entry, "medicine", key)
    assert dialog.shown["times"] == ["08:15", "21:00"]
    await dialog.submit()
    assert stored(entry, "medicine") == {key: data}


@pytest.mark.parametrize(
    ("error", "changes"),
    [
        ("Times: this cannot be empty", {"times": []}),
        ("Times: “9pm” is not a time", {"times": ["9pm"]}),
        ("Times: “24:00” is not a time", {"times": ["24:00"]}),
        ("Times: 09:00 and 10:00 are only 1:00:00", {"times": ["09:00", "10:00"]}),
        ("Times: 23:30 and 00:30 are only 1:00:00", {"times": ["00:30", "23:30"]}),
        ("Or once in this many days: choose", {"every_days": 2, "weekdays": ["mon"]}),
        ("First day: give the day", {"every_days": 2}),
        ("Last day: this is", {"first_day": "2027-02-01", "last_day": "2027-01-31"}),
        ("Pill box sensor: Hearthside already watches", {"pillbox": DOOR}),
        ("Counted: enter a whole number", {"stock": 1.5}),
    ],
)
async def test_a_schedule_that_cannot_work_is_refused(hass, entry, error, changes):
    dialog = await open_dialog(hass, entry, "medicine")
    await dialog.refuses(error, **WARFARIN | changes)
    assert not stored(entry, "medicine")


async def test_with_two_residents_it_asks_whose_it_is(hass):
    entry = add_home(hass, ("resident", ARUN), ("medicine", HIS), ("routine", WALK))
    dialog = await open_dialog(hass, entry, "medicine")
    await dialog.refuses("Resident: this cannot be empty", **WARFARIN)
    await dialog.refuses("Name: “Warfarin” is already used", resident="arun")
    await dialog.refuses("Routine: that routine belongs", name="Iron", routine="walk")
    await dialog.submit(name="Warfarin", resident="rose", routine=CLEAR)
    owners = [one["resident"] for one in stored(entry, "medicine").values()]
    assert owners == ["arun", "rose"]


async def test_an_edit_never_hands_a_medicine_to_whoever_is_left(hass):
    entry = add_home(hass, ("medicine", HIS))
    dialog = await open_dialog(hass, entry, "medicine", "m")
    await dialog.refuses("Resident: this cannot be empty")


async def test_a_pill_box_cannot_be_given_another_role_later(hass, entry):
    await (await open_dialog(hass, entry, "medicine")).submit(**WARFARIN, pillbox=BOX)
    dialog = await (await open_page(hass, entry, "sensors")).submit(bed=[BOX])
    assert "is a medicine" in dialog.error


async def test_check_ins_start_at_ten_and_six_and_can_be_cleared(hass, entry):
    await (await open_dialog(hass, entry, "resident")).submit(name="Arun")
    assert stored(entry, "resident")["arun"]["check_ins"] == ["10:00:00", "18:00:00"]
    await (await open_dialog(hass, entry, "resident", "arun")).submit(check_ins=[])
    assert "check_ins" not in stored(entry, "resident")["arun"]


async def test_a_later_contact_gets_no_everyday_news_unless_chosen(hass, entry):
    dialog = await open_dialog(hass, entry, "contact")
    await dialog.submit(name="Tom", notify_entities=["notify.chat"])
    assert stored(entry, "contact")["tom"]["everyday_news"] is False
    first = await open_dialog(hass, entry, "contact", "daughter")
    assert first.shown["everyday_news"] is True


async def test_calendars_are_chosen_but_not_our_own(hass, entry):
    ours = add_entity(hass, "calendar.ours", registry={"platform": "hearthside"})
    dialog = await open_page(hass, entry, "day")
    await dialog.refuses("Calendars: Hearthside already speaks", calendars=[ours])
    saved = await save(
        hass, entry, "day", summary_at="20:00", calendars=["calendar.family"]
    )
    assert (saved.summary_at, saved.calendars) == (time(20), ("calendar.family",))
