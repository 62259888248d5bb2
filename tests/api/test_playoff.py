import csv
import re
import time

import pytest

from service.cli.verify import replay
from service.cli.verify.comparison import Mismatch
from service.store.keys import game_keys
from tests.support.api import faults, ok, refusal
from tests.support.servers import jinhua
from tests.support.tables import DUITANG, ERJU, NOTHING, SIHONG, YIXIU

PLACES = [{"name": "Phone", "value": 4999.5}, "=Tablet"]


@pytest.fixture
def playoff(api):
    return lambda players=3, **setup: api.create(players, game="playoff", **setup)


def is_proved(table):
    return replay.check(table.get(), table.events(), table.get("results"), None)


def test_a_real_playoff_through_a_roll_off_to_its_sheet(playoff):
    table = playoff(["Ann", "小明", "ann"], source="table", rolls=1, places=PLACES)
    assert table.created["places"] == [PLACES[0], {"name": "=Tablet", "value": None}]
    assert (table.created["turn"]["roll_off"], table.get("results")["roll_off"]) == (False, None)
    first = table.roll(SIHONG)
    assert (table.created["seats_fixed"], table.get()["seats_fixed"]) == (False, True)
    assert first["message"] == "4,4,4,4,2,3 状元 (four 4s): Ann (seat 1) is in place 1"
    level = ok(table.send("roll?lang=zh", {"dice": "444456"}))
    assert (level["message"], level["transfers"]) == ("4,4,4,4,5,6 状元，小明并列第 1 名", [])
    turn = table.move("skip")["turn"]
    assert (turn["roll_off"], turn["for_place"], turn["round"]) == (True, 1, 2)
    assert turn["prompt"] == "Roll-off for place 1: Ann (seat 1), please roll"
    assert refusal(table.send("roll", {"seat": 3, "dice": ERJU})) == (409, "not_your_turn")

    table.roll(YIXIU)
    roll_off = table.get("view")["results"]["roll_off"]
    yixiu = {"seq": 4, "dice": [4, 1, 2, 2, 5, 5], "pattern": "yixiu", "pattern_name": "一秀"}
    assert roll_off["place"] == 1
    assert [(each["done"], each["roll"]) for each in roll_off["players"]] == [
        (True, yixiu),
        (False, None),
    ]
    last = table.roll(NOTHING)
    assert (last["end_reason"], last["final"], last["turn"]) == ("decided", False, None)
    assert refusal(table.send("correct", {"seq": 2, "dice": ERJU})) == (409, "move_not_allowed")
    table.move("correct", seq=5, dice=DUITANG)
    assert [move.get("place") for move in table.get("moves")["events"]] == [1, 1, None, 1, 1]
    table.move("undo")
    table.roll(ERJU)
    table.move("end")

    ann, ming, skipper = table.get("results")["players"]
    assert (ming["prize"], ming["best"]["seq"], ann["tiebreak"]) == (PLACES[0], 2, yixiu)
    assert (skipper["place"], skipper["best"], skipper["prize"]) == (3, None, None)
    sheet = table.send("results.csv", method="GET").content.decode("utf-8-sig")
    assert list(csv.reader(sheet.splitlines())) == [
        ["Seat", "Name", "Ref", "Place", "Best roll", "Dice", "Prize", "Value"],
        ["1", "Ann", "", "2", "状元", "444423", "'=Tablet", ""],
        ["2", "小明", "", "1", "状元", "444456", "Phone", "4999.5"],
        ["3", "ann", "", "3", "", "", "", ""],
    ]
    assert not is_proved(table)  # it follows from the rules, and has no seed


@pytest.mark.parametrize(
    ("setup", "pointer"),
    [
        ({"players": 1}, "/players"),
        ({"players": 301}, "/players"),
        ({"places": []}, "/places"),
        ({"places": ["A", "B", "C"]}, "/places"),
        ({"places": ["A", {"value": "¥5"}]}, "/places/1/value"),
        ({"rolls": 0}, "/rolls"),
        ({"rolls": 11}, "/rolls"),
        ({"until_champion": "yes"}, "/until_champion"),
        ({"prizes": {}}, "/prizes"),
        ({"game": "bobing", "places": ["A"]}, "/places"),
    ],
)
def test_a_bad_set_up_is_refused_at_its_field(api, setup, pointer):
    body = {"game": "王中王", "players": 2, **setup}
    assert list(faults(api.post("/games", json=body))) == [pointer]


def test_guests_seat_themselves_and_roll_only_their_own_dice(playoff):
    table = playoff(0, lobby=True, places=["A", "B", "C"])

    def join(name):
        return table.send("players", {"name": name}, token=table.tokens["invite"])

    ann, bob = (ok(join(name))["token"] for name in ("Ann", "Bob"))
    assert "only 2 play" in table.send("start").json()["detail"]
    table.move("players", name="Cy")
    table.move("start")
    assert refusal(join("Dee")) == (409, "move_not_allowed")  # she would be away
    assert refusal(table.send("roll", token=bob)) == (409, "not_your_turn")
    for route, body in [("roll", {"seat": 1}), ("skip", {}), ("autoplay", {})]:
        assert refusal(table.send(route, body, token=bob)) == (403, "forbidden")
    assert ok(table.send("roll", token=ann))["seat"] == 1
    ok(table.send("players/3/claim", token=table.tokens["invite"]))
    for route in ("players", "undo", "last-round"):
        assert refusal(table.send(route)) == (409, "move_not_allowed")
    won = [each["prize"]["name"] for each in table.move("autoplay")["players"]]
    assert sorted(won) == ["A", "B", "C"]
    assert is_proved(table)


def test_a_lobby_that_is_ended_gives_nothing(playoff):
    table = playoff(1, lobby=True)
    assert table.move("end")["turn"] is None
    assert [each["prize"] for each in table.get("results")["players"]] == [None]


def test_the_timer_takes_a_turn_in_a_roll_off(playoff):
    table = playoff(2, rolls=1, timer={"seconds": 1, "then": "skip"})
    table.move("skip")
    table.move("skip")
    assert table.get()["turn"]["deadline"]
    time.sleep(1.1)
    (skip,) = table.get("view", after=2)["events"]
    assert (skip["timed_out"], skip["for_place"], skip["turn"]["seat"]) == (True, 1, 2)


def test_300_seats_take_more_than_one_autoplay_and_a_forged_place_is_found(playoff, api):
    table = playoff(300, places=[{}] * 20, seed="中秋", rolls=4, rules="xiamen")
    assert table.move("autoplay")["status"] == "playing"
    results = table.move("autoplay")
    assert results["end_reason"] == "decided"
    winners = [each["place"] for each in results["players"] if each["prize"]]
    assert sorted(winners) == list(range(1, 21))
    assert len(api.service.store.load(game_keys(table.id)).snapshot) < 25_000
    results["players"][0]["place"] += 1
    with pytest.raises(Mismatch, match="The results: /players/0/place"):
        replay.check(table.get(), table.events(), results, None)


def test_the_rules_offer_only_the_options_that_matter(api):
    rulebook = ok(api.get("/rules"))["playoff"]
    options = [each["option"] for each in rulebook["options"]]
    assert (options, rulebook["max_players"]) == (["champions", "kickers", "two_triples"], 300)


def test_it_is_played_at_the_terminal(server):
    flags = ["--players=Ann,Bob", "--places=Phone", "--rolls=1", "--seed=中秋", "--auto"]
    run = jinhua("play", f"--url={server.url}", *flags)
    assert "2,1,2,4,2,6 一秀 (one 4): Ann is in place 1" in run.stdout
    assert re.search(r"1 +\d +\w+ +\d{6} \w+ +Phone *\n +2 ", run.stdout)
