"""A real roll that is entered by its pattern wins what its dice would have won."""

import random
from collections import Counter

import pytest

from service.cli.verify import replay
from service.cli.verify.comparison import Mismatch
from tests.support.api import faults, ok, prizes, refusal

RULES = ["classic", "xiamen", "manila", {"two_triples": True, "take_back": ["sijin", "erju"]}]


def by_pattern(dice, two_triples):
    """This is how a person reads the bowl. They enter a champion roll's dice."""
    fours, shape = dice.count(4), sorted(Counter(dice).values())
    if fours >= 4 or shape[-1] >= 5:
        return {"dice": dice}
    if shape[-1] == 1 or (two_triples and shape == [3, 3]):
        return {"pattern": "对堂"}
    if shape[-1] == 4:
        return {"pattern": "四進", "fours": fours}
    return {"pattern": ["none", "yixiu", "二举", "SanHong"][fours]}


def without_dice(reply):
    if isinstance(reply, dict):
        return {k: without_dice(v) for k, v in reply.items() if k not in ("id", "dice")}
    return [*map(without_dice, reply)] if isinstance(reply, list) else reply


@pytest.mark.parametrize("game", ["bobing", "playoff"])
@pytest.mark.parametrize("rules", RULES, ids=str)
def test_a_game_by_patterns_has_the_results_of_the_game_by_dice(api, game, rules):
    chance = random.Random(f"{game} {rules}")
    own = (
        {"rolls": 10}
        if game == "playoff"
        else {"prizes": prizes(zhuangyuan=1, sijin=2, erju=4, yixiu=9)}
    )
    exact, quick = (api.create(4, game=game, source="table", rules=rules, **own) for _ in range(2))
    two_triples = exact.get()["rules"]["two_triples"]
    for seq in range(1, 50):
        dice = chance.choices(range(1, 7), [1, 9, 1, 4, 1, 1], k=6)
        route = chance.choice(["roll"] * 8 + ["correct", "correct", "undo"])
        more = {"seq": chance.randint(1, seq), "drop": True} if route == "correct" else {}
        entries = [{}] * 2 if route == "undo" else [{"dice": dice}, by_pattern(dice, two_triples)]
        first, second = (
            t.send(route, e | more) for t, e in zip((exact, quick), entries, strict=True)
        )
        assert first.status_code == second.status_code
        assert first.json().get("transfers") == second.json().get("transfers")
    assert without_dice(quick.get("results")) == without_dice(exact.get("results"))
    assert {each["dice"] is None for each in quick.get("moves")["events"]} >= {True}
    assert not replay.check(quick.get(), quick.events(), quick.get("results"), None)


def test_the_events_and_the_sheet_show_no_dice_that_nobody_entered(api):
    table = api.create(["Ann", "Bob"], source="table", rules="xiamen")
    roll = table.move("roll", pattern="sijin", fours=2)
    assert (roll["dice"], roll["pattern"], roll["fours"]) == (None, "sijin", 2)
    assert roll["message"] == "四进 (four alike): Ann wins 四进, 二举"
    mended = table.move("correct", seq=1, pattern="无奖")
    assert (mended["dice"], mended["former_dice"]) == (None, None)
    assert (mended["pattern"], mended["former_pattern"], mended["former_fours"]) == (
        None,
        "sijin",
        2,
    )
    assert "from 四进带二举 to 无奖" in mended["message"]
    assert table.move("correct", seq=1, dice="444411")["pattern"] == "chajinhua"

    playoff = api.create(2, game="playoff", source="table")
    playoff.move("roll", pattern="duitang")
    assert playoff.get("results")["players"][0]["best"]["dice"] is None
    assert ",1,对堂,,," in playoff.send("results.csv", method="GET").text


@pytest.mark.parametrize(
    ("body", "pointer", "words"),
    [
        ({"pattern": "状元"}, "/pattern", "all six"),
        ({"pattern": "zhuangyuan"}, "/pattern", "all six"),
        ({"pattern": "wuzi"}, "/pattern", "all six"),
        ({"pattern": "yixu"}, "/pattern", "yixiu"),
        ({"pattern": "sijin:2"}, "/pattern", "not known"),
        ({"pattern": "sijin"}, "/fours", "0, 1 or 2"),
        ({"pattern": "sijin", "fours": 3}, "/fours", "0 to 2"),
        ({"pattern": "erju", "fours": 2}, "/fours", "Only"),
        ({"pattern": "erju", "dice": "441235"}, "/pattern", "not both"),
        ({}, "/dice", "dice"),
    ],
)
def test_a_pattern_that_does_not_decide_the_result_is_refused(api, body, pointer, words):
    table = api.create(source="table", rules="xiamen")
    table.move("roll", pattern="none")
    for route, more in [("roll", {}), ("correct", {"seq": 1})]:
        assert words in faults(table.send(route, body | more))[pointer]


def test_only_real_dice_have_a_pattern_and_fours_only_where_they_count(api):
    assert "/pattern" in faults(api.create().send("roll", {"pattern": "erju"}))
    cards = api.create(game="zhajinhua", source="table")
    assert refusal(cards.send("roll", {"pattern": "erju"}))[0] == 422
    assert ok(api.create(source="table").send("roll", {"pattern": "sijin"}))["fours"] is None


def test_verify_finds_a_forged_pattern_and_a_drawn_roll_with_no_dice(api):
    real, drawn = api.create(source="table"), api.create()
    real.move("roll", pattern="erju")
    drawn.move("roll")
    for table, forged in [(real, {"pattern": "duitang"}), (drawn, {"dice": None})]:
        with pytest.raises(Mismatch):
            replay.check(table.get(), [table.events()[0] | forged], table.get("results"), None)
