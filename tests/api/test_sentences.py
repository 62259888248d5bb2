"""The sentences say who won and who lost, by name."""

import pytest

from tests.support.api import prizes
from tests.support.tables import CHAJINHUA, DUITANG, ERJU, NOTHING, SIHONG, SIX_FOURS, WUZI, YIXIU

POOL = prizes(zhuangyuan=1, erju={"count": 1, "name": "Lantern"}, yixiu=3)


@pytest.mark.parametrize(
    ("rules", "rolls", "en", "zh"),
    [
        ({}, [ERJU], "Ann wins 二举 (Lantern)", "恭喜Ann得二举（Lantern）"),
        ({}, [ERJU, ERJU], "no 二举 is left for Bob", "二举已博完，Bob没有得奖"),
        ({}, [DUITANG], "this table has no 对堂 prize for Ann", "本桌不设对堂奖，Ann没有得奖"),
        ({}, [NOTHING, SIHONG, WUZI], "Cai takes 状元 from Bob", "恭喜Cai从Bob手中拿走状元"),
        ({}, [WUZI, SIHONG], "not enough for Bob to take 状元", "Bob没能追过状元"),
        ({}, [SIHONG, NOTHING, NOTHING, WUZI], "Ann keeps 状元", "恭喜Ann保住状元"),
        (
            {"standing": "latest"},
            [CHAJINHUA, WUZI, NOTHING, SIHONG],
            "not enough for Ann to take 状元; Bob takes 状元 from Ann",
            "Ann没能追过状元；Bob从Ann手中拿走状元",
        ),
        (
            {"take_back": ["erju"]},
            [ERJU, ERJU],
            "Bob takes 二举 (Lantern) from Ann",
            "恭喜Bob从Ann手中拿走二举（Lantern）",
        ),
        (
            {},
            [ERJU, YIXIU, SIX_FOURS],
            "Cai sweeps the table; Cai wins 状元, 一秀 ×2; "
            "Cai takes 二举 (Lantern) from Ann; Cai takes 一秀 from Bob",
            "恭喜Cai通吃全场；Cai得状元、一秀 ×2；"
            "Cai从Ann手中拿走二举（Lantern）；Cai从Bob手中拿走一秀",
        ),
        (
            {"sweep": "unclaimed"},
            [ERJU, YIXIU, SIX_FOURS],
            "Cai sweeps what is left; Cai wins 状元, 一秀 ×2",
            "恭喜Cai通吃剩余奖品；Cai得状元、一秀 ×2",
        ),
    ],
)
def test_a_roll(api, rules, rolls, en, zh):
    table = api.create(["Ann", "Bob", "Cai"], source="table", prizes=POOL, rules=rules)
    assert table.roll(*rolls)["message"].partition("): ")[2] == en
    assert table.get("events", lang="zh")["events"][-1]["message"].partition("，")[2] == zh


def test_an_undo_says_who_hands_what_back_and_the_log_keeps_the_names_of_then(api):
    table = api.create(["Ann", "Bob"], source="table", prizes=POOL)
    taken = table.roll(SIHONG, WUZI)
    undos = [table.move("undo") for _ in range(2)]
    assert [undo["message"] for undo in undos] == [
        "Move 2 is taken back; Bob hands 状元 back to Ann",
        "Move 1 is taken back; Ann puts 状元 back",
    ]
    table.change(1, name="Zoe")
    assert table.events()[1:4] == [taken, *undos]


def test_two_of_one_name_are_told_apart_for_as_long_as_they_share_it(api):
    table = api.create(["Ann", "Bob"], source="table", prizes=POOL)
    assert table.move("players", name="ANN")["message"] == "ANN (seat 3) joins the table"
    assert table.get()["turn"]["prompt"] == "Ann (seat 1), please roll"
    taken = table.roll(SIHONG, NOTHING, WUZI)
    assert taken["message"].endswith("ANN (seat 3) takes 状元 from Ann (seat 1)")
    assert taken["name"] == "ANN"
    assert table.change(3, name="Zoe")["message"] == "ANN (seat 3) is now called Zoe"
    assert table.get()["turn"]["prompt"] == "Ann, please roll"
    cards = api.create(["Ann", "Ann"], game="zhajinhua", source="table")
    assert cards.move("deal", hands=["2s3h7d", "AsAhKd"])["message"] == "Ann (seat 2) wins"


@pytest.mark.parametrize(
    ("rules", "last"),
    [
        ({"ending": "finish_round"}, [False, True]),
        ({"ending": "extra_lap"}, [False, True, True, True]),
        ({"ending": "extra_lap", "max_rounds": 1}, [True, True]),
    ],
)
def test_the_last_round_is_announced(api, rules, last):
    table = api.create(3, source="table", prizes=prizes(yixiu=1), rules=rules)
    turns = [table.roll(dice)["turn"] for dice in [NOTHING, YIXIU, NOTHING, NOTHING][: len(last)]]
    assert [turn["last_round"] for turn in turns] == last
    assert [turn["prompt"].startswith("Last round") for turn in turns] == last
    assert table.roll(NOTHING)["status"] == "finished"
