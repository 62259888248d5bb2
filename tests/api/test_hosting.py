"""The order of seats, refs, the last round, and prizes with their values."""

import pytest

from tests.support.api import TIERS, faults, ok, prizes, refusal
from tests.support.tables import ERJU, NOTHING, SIX_FOURS, YIXIU

NOT_ALLOWED = (409, "move_not_allowed")


def order(table, *seats):
    return table.send("order", {"seats": seats}, method="PUT")


def reprize(table, **changes):
    return table.send("prizes", changes, method="PATCH")


def turns(table, count):
    return [table.roll(NOTHING)["seat"] for _ in range(count)]


def test_before_any_move_stands_the_first_seat_present_begins(api):
    table = api.create(4, source="table")
    table.change(3, away=True)
    table.roll(YIXIU)
    table.move("undo")
    event = ok(order(table, 3, 4, 1, 2))
    assert (event["seats"], event["former_seats"]) == ([3, 4, 1, 2], [1, 2, 3, 4])
    assert turns(table, 4) == [4, 1, 2, 4]


def test_later_the_turn_stays_and_an_undo_keeps_the_order(api):
    table = api.create(3, source="table")
    table.move("skip")
    ok(order(table, 3, 2, 1))
    assert turns(table, 3) == [2, 1, 3]
    assert [table.move("undo")["turn"]["seat"] for _ in range(4)] == [3, 1, 2, 3]
    assert turns(table, 3) == [3, 2, 1]  # no move stands, so it is as if the order had come first
    for seats in ([1, 2], [1, 2, 2], [1, 2, 4], []):
        assert "/seats" in faults(order(table, *seats))


def test_a_seat_is_handed_over_with_its_ref_and_a_move_may_name_a_ref(api):
    table = api.create([{"name": "Ann", "ref": "a"}, {"name": "Bob", "ref": "b"}], protected=True)
    assert "/ref" in faults(table.send("players/1", {"ref": "b"}, method="PATCH"))
    event = table.change(1, name="Zoe", ref="z")
    assert (event["ref"], event["former_ref"], event["former_name"]) == ("z", "a", "Ann")
    assert refusal(table.send("roll", {"ref": "b"})) == (409, "not_your_turn")
    for body in ({"ref": "a"}, {"ref": "z", "seat": 2}):
        assert "/ref" in faults(table.send("roll", body))
    bobs = table.tokens["seats"][1]["token"]
    assert refusal(table.send("roll", {"ref": "z"}, token=bobs)) == (403, "forbidden")
    assert [table.move("roll", ref="z")["seat"], table.move("skip", ref="b")["seat"]] == [1, 2]
    assert table.change(2, ref="")["ref"] is None


def test_the_last_round_is_called_lifted_and_outlasts_an_undo(api):
    table = api.create(2, source="table")
    assert refusal(table.send("last-round", {"cancel": True})) == NOT_ALLOWED
    turns(table, 3)
    called = table.move("last-round")
    assert (called["last_round"], called["former_last_round"], called["turn"]["last_round"]) == (
        2,
        None,
        True,
    )
    assert (table.get()["last_round"], refusal(order(table, 2, 1))) == (2, NOT_ALLOWED)
    assert table.roll(NOTHING)["end_reason"] == "round_limit"
    assert refusal(table.send("last-round", {"cancel": True})) == (409, "game_over")
    assert [table.move("undo")["turn"]["last_round"] for _ in range(3)] == [True, True, False]
    assert table.move("last-round", cancel=True)["former_last_round"] == 2
    assert turns(table, 5) == [2, 1, 2, 1, 2]
    assert refusal(api.create(game="zhajinhua").send("last-round")) == NOT_ALLOWED


def test_values_add_up_exactly(api):
    table = api.create(2, source="table", prizes=prizes(erju=1, yixiu={"count": 9, "value": 0.1}))
    table.roll(YIXIU, ERJU, YIXIU, NOTHING, YIXIU)
    assert '"value":0.3}' in table.send("results", method="GET").text
    assert [each["value"] for each in table.get("results")["players"]] == [0.3, 0]
    assert table.send("results.csv", method="GET").text.splitlines()[1].endswith(",0.3")
    assert api.create().get("results")["players"][0]["value"] is None

    dearest = {"count": 1000, "value": "999999999.99"}
    pool = dict.fromkeys(TIERS, dearest) | {"zhuangyuan": dearest | {"count": 99}}
    rich = api.create(1, source="table", prizes=pool)
    rich.roll(SIX_FOURS)
    assert '"value":5098999999949.01}' in rich.send("results", method="GET").text


@pytest.mark.parametrize("value", [-1, 0.001, 1e9 + 1, 1e300, "1,000", "¥5", True, [5], "nan"])
def test_a_value_that_is_no_price_is_refused(api, value):
    assert "/yixiu/value" in faults(reprize(api.create(), yixiu={"value": value}))


def test_names_and_values_change_until_the_end_and_counts_while_no_roll_stands(api):
    table = api.create(2, source="table", prizes=prizes(yixiu={"count": 2, "name": "Tae"}))
    table.move("skip")
    assert "" in faults(reprize(table, yixiu=0)) | faults(reprize(table, erju={}))
    event = ok(reprize(table, 一秀={"name": "Tea", "value": 6.5}, erju=1))
    assert event["prizes"]["yixiu"] == {"count": 2, "name": "Tea", "value": 6.5}
    assert event["former_prizes"]["yixiu"] == {"count": 2, "name": "Tae", "value": None}
    assert table.move("undo")["left"]["erju"] == 1
    table.roll(YIXIU)
    assert refusal(reprize(table, erju=2)) == NOT_ALLOWED
    table.move("undo")
    assert ok(reprize(table, erju=2))["left"]["erju"] == 2
    table.roll(SIX_FOURS)
    ok(reprize(table, yixiu={"count": 2, "name": ""}, erju={"value": 1}))
    assert table.get()["prizes"]["yixiu"] == {"name": None, "total": 2, "left": 0, "value": 6.5}
    assert table.get("results")["players"][0]["value"] == 15
    table.move("end")
    assert refusal(reprize(table, yixiu={"value": 1})) == (409, "game_over")
