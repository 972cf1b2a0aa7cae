import pytest

from custom_components.hearthside.care import events
from custom_components.hearthside.care.home import Role

from .kit import ANNA, NIGHT, House


def check_in(house, sensor, times, **every):
    for _ in range(times):
        house.wait(**every)
        house.happen(events.Inspected(sensor, house.now, None))


def dead_alarm():
    house = House("smoke")
    check_in(house, "smoke", 20, minutes=50)
    return house


@pytest.mark.parametrize("was", [False, True])
def test_a_brief_dropout_is_neither_an_event_nor_a_sign_of_life(was):
    house = House("front_door", at="2027-01-05T22:00")
    house.sense("front_door", was)
    house.wait(hours=2)
    moved = house.state.whereabouts.moved
    seen = (
        house.sense("front_door", None)
        + house.wait(20)
        + house.sense("front_door", was)
    )
    assert seen + house.wait(hours=1) == []
    assert house.state.whereabouts.moved == moved


def test_a_lost_safety_sensor_is_a_repair_a_notice_and_a_worry_until_it_is_back():
    house = House("smoke")
    house.sense("smoke", None)
    assert "smoke is unavailable" in house.wait(minutes=5).told()
    assert ("sensor_unavailable.smoke" in house.faults, house.level) == (True, "medium")
    assert "working again" in house.sense("smoke", value=False).told()
    assert house.level == "low"


def test_a_number_with_no_limit_is_reported_and_not_read_as_clear():
    house = House("gas")
    house.sense("gas", 7.0)
    house.wait(minutes=5)
    assert house.causes == {"blind"}


@pytest.mark.parametrize(
    ("times", "minutes"), [(0, 0), (30, 2), (20, 12 * 60), (20, 25 * 60)]
)
def test_a_quiet_smoke_alarm_is_not_called_stale(times, minutes):
    house = House("smoke")
    check_in(house, "smoke", times, minutes=minutes)
    house.wait(days=20)
    assert house.log.but_summaries.deliveries == []


def test_an_alarm_that_used_to_check_in_is_missed():
    house = dead_alarm()
    assert house.wait(hours=12).deliveries == []
    assert "silent for too long" in house.wait(hours=2).told()
    check_in(house, "smoke", 1, minutes=1)
    assert house.level == "low"


def test_a_restart_does_not_bring_a_dead_alarm_to_life():
    house = dead_alarm()
    house.wait(hours=14)
    house.crash(60)
    check_in(house, "smoke", 1, seconds=20)
    assert "sensor_stale.smoke" in house.faults


def test_downtime_is_reported_and_not_blamed_on_a_sensor():
    house = dead_alarm()
    assert "not running for 2 days" in house.crash(days=2).told()
    assert house.faults == {"drill_due.", "downtime."}


def test_a_silent_motion_sensor_means_that_the_room_cannot_be_seen():
    told = House("kitchen_motion").wait(days=3, hours=1).told()
    assert "cannot see the kitchen" in told


def test_a_motion_sensor_that_stays_on_is_stuck():
    house = House("kitchen_motion")
    house.sense("kitchen_motion")
    moved = house.now
    house.wait(hours=1)
    house.sense("kitchen_motion")
    assert house.state.whereabouts.moved == moved
    assert "stuck on" in house.wait(hours=4).told()


def test_an_empty_house_raises_no_silent_sensor_warnings():
    house = House("kitchen_motion", "bed")
    house.do("set_mode", ANNA, mode="away", until="2027-01-19T10:00")
    assert "silent" not in house.wait(days=15).told()


def test_a_low_battery_is_told_once():
    house = House("smoke")
    low = events.Inspected("smoke", None, battery_low=True)
    assert "battery of smoke is low" in house.happen(low).told()
    assert house.happen(low) == []
    house.happen(events.Inspected("smoke", None, battery_low=False))
    assert house.faults == {"drill_due."}


def test_a_sensor_renamed_in_mid_alarm_is_the_same_alarm():
    house = House("gas")
    house.sense("gas")
    seen = house.edit(
        sensors=[("sniffer", Role.GAS, "kitchen")], renamed={"gas": "sniffer"}
    )
    assert (seen.deliveries, seen.switched, house.level) == ([], {}, "critical")
    assert "entity_renamed.sniffer" in house.faults
    house.sense("sniffer", value=False)
    house.wait(120)
    assert house.level == "low"


def test_a_rename_does_not_strand_a_message_in_the_outbox():
    house = House("front_door", at=NIGHT)
    house.failing.add("anna")
    house.sense("front_door")
    house.edit(
        sensors=[("porch", Role.OUTSIDE_DOOR, "hall")], renamed={"front_door": "porch"}
    )
    house.failing.clear()
    assert house.wait(5).notified == ["anna"]


def test_a_mute_surface_is_reported():
    house = House()
    house.happen(events.SurfaceChanged("hall", working=False))
    assert "cannot speak through hall" in house.wait(minutes=5).told()
    house.happen(events.SurfaceChanged("hall", working=True))
    assert house.faults == {"drill_due."}


def test_the_family_hears_of_a_valve_that_did_not_move():
    house = House("gas")
    house.failing.add("gas_valve")
    assert "gas_valve did not respond" in house.sense("gas").told()


def test_a_home_with_nobody_to_tell_is_a_repair():
    assert House(contacts=[]).faults == {"no_contacts."}
