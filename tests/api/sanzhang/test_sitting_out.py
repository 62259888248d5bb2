"""Seats that leave, by themselves or by the timer, and chips that go back to the bank."""

import pytest

from service.cli.verify import replay
from service.cli.verify.comparison import Mismatch
from tests.support.api import faults, ok, refusal
from tests.support.card_night import CardTable
from tests.support.clock import time_out

FORBIDDEN = 403, "forbidden"


def verified(table):
    """Checks the payments, and then replays the whole game from its seed."""
    table.move("end")
    assert not replay.check(table.get(), table.events(), table.get("results"), None)
    for token in table.seats.values():
        ok(table.send("reveal", token=token))
    record = table.get(), table.events(), table.get("results")
    assert replay.check(*record, None)
    return record


def test_a_seat_sits_out_and_comes_back_only_for_itself(api):
    table = CardTable(api, 4, timer=600)
    assert refusal(table.sit_out(2, by=1)) == FORBIDDEN
    for body in ({"name": "Zoe"}, {"away": True, "name": "Zoe"}, {"away": True, "ref": ""}):
        sent = table.send("players/2", body, method="PATCH", token=table.seats[2])
        assert refusal(sent) == FORBIDDEN
    ok(table.sit_out(2))
    assert table.move("deal")["seats"] == [1, 3, 4]
    turn = table.get()["turn"]
    assert table.change(4, away=True)["message"] == "Player 4 is away, and folds"
    assert table.get()["turn"] == turn
    assert refusal(table.sit_out(2, away=False, by=1)) == FORBIDDEN
    for seat in (2, 4):
        ok(table.sit_out(seat, away=False))
    assert ok(table.sit_out(3))["winners"] == [1]
    assert table.chips == [1020, 1000, 990, 990]
    assert table.move("deal")["seats"] == [2, 4, 1]
    verified(table)


def test_a_latecomer_cannot_let_themselves_in(api):
    table = CardTable(api, 2, lobby=True)
    table.move("start")
    joined = table.send("players", {"name": "Zoe"}, token=table.tokens["invite"])
    table.seats[3] = ok(joined)["token"]
    assert [refusal(table.sit_out(3, away)) for away in (True, False)] == [FORBIDDEN] * 2
    table.change(3, away=False)
    assert [ok(table.sit_out(3, away))["away"] for away in (True, False)] == [True, False]


def test_two_time_outs_in_a_row_sit_a_seat_out(api):
    table = CardTable(api, ["Ann", "Bob"], timer=600)
    events = []
    for own_moves in ([], ["1 look"], []):
        table.move("deal")
        for move in own_moves:
            table.play(move)
        events.append(time_out(table))
    assert [each["sat_out"] for each in events] == [False, False, True]
    assert events[-1]["message"].endswith("Ann keeps timing out, and now sits out")
    assert table.get()["sitting_out"] == [{"seat": 1, "timed_out": True}]
    assert refusal(table.send("deal")) == (409, "move_not_allowed")
    ok(table.sit_out(1, away=False))
    table.move("deal")
    assert not time_out(table)["sat_out"]

    game, log, results = verified(table)
    log[1]["sat_out"] = True
    with pytest.raises(Mismatch, match="has not timed out 2 times"):
        replay.check(game, log, results, None)


def test_a_record_of_a_release_that_never_sat_a_seat_out_verifies(api, monkeypatch):
    table = CardTable(api, 2, timer=600)
    with monkeypatch.context() as earlier:
        earlier.setattr("service.engine.sanzhang.attendance.MAX_TIME_OUTS", 99)
        for _ in range(3):
            table.move("deal")
            time_out(table)
    game, events, results = verified(table)
    for event in events:
        event.pop("sat_out", None)
    assert replay.check(game, events, results, None)


def test_a_negative_amount_takes_chips_back_but_never_below_nothing(api):
    table = CardTable(api, ["Ann", "Bob"], betting={"chips": 100})
    table.move("deal")
    assert refusal(table.send("players/1/chips", {"amount": -1})) == (409, "move_not_allowed")
    table.play("1 fold")
    table.move("players/1/chips", amount=500)
    event = table.move("players/1/chips", amount=-500)
    assert event["message"] == "Ann gives 500 chips back to the bank"
    assert event["payments"] == [{"amount": 500, "from": 1, "to": "bank"}]
    assert "/amount" in faults(table.send("players/1/chips", {"amount": 0}))
    for seat, most in ((1, 90), (2, 100)):
        refused = table.send(f"players/{seat}/chips", {"amount": -most - 1})
        assert refusal(refused) == (409, "move_not_allowed")
        assert f"at most {most} can be taken back" in refused.json()["detail"]
        table.move(f"players/{seat}/chips", amount=-most)
    records = [(p["chips"], p["bought"], p["net"]) for p in table.get("results")["players"]]
    assert records == [(0, 10, -10), (10, 0, 10)]
    verified(table)
