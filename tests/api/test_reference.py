from typing import get_args, get_type_hints

import pytest

from service.engine.bobing.rules import Rules as DiceRules
from service.engine.zhajinhua.rules import Rules as CardRules
from tests.support.api import faults, ok


@pytest.fixture
def api(api_with, tmp_path):
    """With no Redis at all."""
    return api_with(f"unix://{tmp_path}/none")


def test_judging_rolls(api):
    body = {
        "rolls": ["⚃⚃⚃⚃⚀⚀", [4, 4, 4, 4, 4, 4], "2，2，2，2，4，4", "123556"],
        "rules": "xiamen",
    }
    verdicts = ok(api.post("/judge/bobing", json=body))["rolls"]
    assert [(each["pattern"], each["pattern_name"], each["tiers"]) for each in verdicts] == [
        ("chajinhua", "状元插金花", ["zhuangyuan", "duitang"]),
        ("liubeihong", "六杯红", ["zhuangyuan"]),
        ("sijin", "四进", ["sijin", "erju"]),
        (None, "无奖", []),
    ]
    assert verdicts[0]["strength"] > verdicts[1]["strength"] > verdicts[2]["strength"] == 0


def test_judging_hands(api):
    verdict = ok(api.post("/judge/zhajinhua", json={"hands": ["AsKh9d", "红桃A 方块K 黑桃9"]}))
    assert (verdict["winners"], verdict["special_235"]) == ([1, 2], False)
    assert verdict["hands"][0]["strength"] == verdict["hands"][1]["strength"]
    assert ok(api.post("/judge/zhajinhua", json={"hands": ["2s3h5d"]}))["winners"] == [1]


@pytest.mark.parametrize(
    ("game", "body", "pointer", "said"),
    [
        ("bobing", {"rolls": ["123456", "12345"]}, "/rolls/1", "has 5"),
        ("bobing", {"rolls": [[1, 2, 3, 4, 5, 6, 1]]}, "/rolls/0", "has 7"),
        ("bobing", {"rolls": [[1, 2, 7, 4, 5, 6]]}, "/rolls/0/2", "7 is not a die"),
        ("bobing", {"rolls": ["123456"] * 1001}, "/rolls", "1000"),
        ("zhajinhua", {"hands": [["As", "Kd", "♠A"]]}, "/hands/0/2", "As is given twice"),
        ("zhajinhua", {"hands": ["As Ks Qs", "Ah Ks Qh"]}, "/hands/1", "Ks is given twice"),
        ("zhajinhua", {"hands": [["As", "6s", "Qs"]], "rules": {"deck": 32}}, "/hands/0/1", "6s"),
        ("zhajinhua", {"hands": ["As Ks 大王"]}, "/hands/0", '"大王"'),
        ("zhajinhua", {"hands": ["AsKsQs"] * 18}, "/hands", "17"),
    ],
)
def test_a_refusal_points_at_the_piece(api, game, body, pointer, said):
    assert said in faults(api.post(f"/judge/{game}", json=body))[pointer]


def test_rules_give_exact_odds(api):
    rules = ok(api.get("/rules"))
    dice, cards = rules["bobing"]["presets"][0], rules["zhajinhua"]["presets"][0]
    assert [each["count"] for each in dice["odds"]] == [
        1,
        15,
        185,
        360,
        720,
        2500,
        1875,
        9300,
        17400,
        14300,
    ]
    assert [each["count"] for each in cards["odds"]] == [52, 48, 1096, 720, 3744, 16440]
    assert (dice["out_of"], cards["odds"][0]["probability"]) == (46_656, 52 / 22_100)


def test_presets_are_as_the_rules_list_them(api):
    presets = {
        (game, preset["preset"]): list(preset["rules"].values())[1:]
        for game, rulebook in ok(api.get("/rules")).items()
        for preset in rulebook["presets"]
    }
    for name in ("classic", "xiamen", "manila"):
        assert presets.pop(("playoff", name)) == presets["bobing", name]
    for name in ("classic", "common", "teen_patti", "three_card_poker"):
        assert presets.pop(("sanzhang", name)) == presets["zhajinhua", name]
    rest = ["liubeihei", "wuhong", "wuzi", "sihong"]
    usual = ["trips", "straight_flush", "flush", "straight", "pair", "high_card"]
    lower = ["straight", "flush", "pair", "high_card"]
    assert presets == {
        ("bobing", "classic"): [
            ["liubeihong", "chajinhua", "wuzi", "sihong"],
            "none",
            "every",
            [],
            False,
            [],
            "all",
            "at_once",
            None,
        ],
        ("bobing", "xiamen"): [
            ["chajinhua", "liubeihong", *rest],
            "odd_dice",
            "latest",
            ["sijin", "chajinhua"],
            False,
            [],
            "unclaimed",
            "finish_round",
            None,
        ],
        ("bobing", "manila"): [
            ["liubeihong", "biandijin", *rest],
            "odd_dice",
            "every",
            [],
            True,
            [],
            "all",
            "at_once",
            None,
        ],
        ("zhajinhua", "classic"): [usual, "second", "rainbow", "trips", "split", 52],
        ("zhajinhua", "common"): [usual, "lowest", "unsuited", "trips", "split", 52],
        ("zhajinhua", "teen_patti"): [
            ["trips", "straight_flush", *lower],
            "second",
            "off",
            "trips",
            "split",
            52,
        ],
        ("zhajinhua", "three_card_poker"): [
            ["straight_flush", "trips", *lower],
            "lowest",
            "off",
            "trips",
            "split",
            52,
        ],
    }


@pytest.mark.parametrize(("game", "rules"), [("bobing", DiceRules), ("zhajinhua", CardRules)])
def test_rules_describe_every_option_and_value_that_the_engine_has(api, game, rules):
    options = {each["option"]: each for each in ok(api.get("/rules?lang=zh"))[game]["options"]}
    hints = get_type_hints(rules)
    assert ["preset", *options] == list(hints)
    for name, option in options.items():
        named = get_args(hints[name])[0] if option["kind"] in ("set", "ranking") else hints[name]
        if option["kind"] != "number":
            assert tuple(each["value"] for each in option["values"]) == get_args(named)
