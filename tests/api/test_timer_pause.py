"""A timer that rests or is paused, and who may get it going."""

import pytest

from service.cli.verify import replay
from service.cli.verify.comparison import Mismatch
from tests.support.api import ENDLESS, faults, ok, refusal
from tests.support.card_night import CardTable
from tests.support.clock import time_out
from tests.support.parties import create_party

GAMES = pytest.mark.parametrize("setup", [ENDLESS, {"game": "playoff", "rolls": 9}])


def timer_of(table):
    game = table.get()
    return game["timer_state"], bool(game["turn"] and game["turn"]["deadline"])


def set_timer(table, paused, seat):
    return table.send("timer", {"paused": paused}, token=table.tokens["seats"][seat - 1]["token"])


@GAMES
def test_any_seat_wakes_a_resting_timer_for_another_whole_lap(api, setup):
    table = api.create(2, protected=True, timer=600, **setup)
    assert timer_of(table) == ("idle", False)
    table.move("roll")
    for _ in range(2):
        assert [bool(time_out(table)) for _ in range(3)] == [True, True, False]
        assert timer_of(table) == ("resting", False)
        assert ok(set_timer(table, False, seat=1))["paused"] is False
        assert timer_of(table) == ("running", True)
    turn = table.get()["turn"]
    ok(set_timer(table, False, seat=2))
    assert table.get()["turn"] == turn

    table.move("end")
    game, *rest = table.get(), table.events(), table.get("results")
    assert replay.check(game, *rest, None)
    with pytest.raises(Mismatch):
        replay.check(game | {"timer": None}, *rest, None)


@GAMES
def test_the_hosts_pause_outlasts_a_roll(api, setup):
    table = api.create(2, protected=True, timer=600, **setup)
    table.move("roll")
    assert refusal(set_timer(table, True, seat=2)) == (403, "forbidden")
    assert table.move("timer", paused=True)["message"] == "The host pauses the timer"
    table.move("roll")
    assert (timer_of(table), time_out(table)) == (("paused", False), None)
    table.move("timer", paused=False)
    assert time_out(table)["timed_out"]


def test_a_pause_outlasts_a_deal(api):
    table = CardTable(api, timer=600)
    table.move("timer", paused=True)
    table.move("deal")
    assert timer_of(table) == ("paused", False)
    ok(set_timer(table, False, seat=3))
    assert time_out(table)["action"] == "fold"


def test_it_needs_a_timer_and_an_answer(api):
    assert refusal(api.create().send("timer", {"paused": True})) == (409, "move_not_allowed")
    assert "/paused" in faults(api.create(timer=600).send("timer", {}))


def test_a_party_shows_each_tables_timer_and_a_reset_ends_a_pause(api):
    party = create_party(api, 4, table_size=2, timer=600)
    party.tables["2"].move("timer", paused=True)
    assert [each["timer_state"] for each in party.get()["tables"]] == ["idle", "paused"]
    party.move("reset")
    assert timer_of(party.tables["2"]) == ("idle", False)
