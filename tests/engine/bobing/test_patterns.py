from collections import Counter
from itertools import pairwise, product

import pytest
from msgspec.structs import replace

from service.engine.bobing.patterns import judge
from service.engine.bobing.rules import PRESETS
from tests.support.tables import dice

ALL_LISTED = ("liubeihong", "biandijin", "liubeihei", "wuhong", "wuzi", "chajinhua", "sihong")
ORDINARY = {
    "duitang": 720,
    "sijin": 1875,
    "sanhong": 2500,
    "erju": 9300,
    "yixiu": 17400,
    None: 14300,
}


def verdict(roll, preset="classic", **options):
    return judge(dice(roll), replace(PRESETS[preset], **options))


def descending(rolls, **options):
    strengths = [verdict(roll, **options).strength for roll in rolls.split()]
    return all(higher > lower for higher, lower in pairwise(strengths))


@pytest.mark.parametrize(
    ("rules", "counts"),
    [
        (PRESETS["classic"], {"liubeihong": 1, "wuzi": 185, "chajinhua": 15, "sihong": 360}),
        (
            replace(PRESETS["classic"], champions=ALL_LISTED),
            dict(zip(ALL_LISTED, [1, 1, 4, 30, 150, 15, 360], strict=True)),
        ),
        (
            PRESETS["xiamen"],  # six 1s join 六杯黑
            {
                "liubeihong": 1,
                "liubeihei": 5,
                "wuhong": 30,
                "wuzi": 150,
                "chajinhua": 15,
                "sihong": 360,
            },
        ),
        (
            # 插金花 is 四红. Of 300 two-triple rolls, 100 were 三红 and 200 nothing.
            PRESETS["manila"],
            {
                "liubeihong": 1,
                "biandijin": 1,
                "liubeihei": 4,
                "wuhong": 30,
                "wuzi": 150,
                "sihong": 375,
            }
            | {"duitang": 1020, "sanhong": 2400, None: 14100},
        ),
    ],
    ids=["classic", "all listed", "xiamen", "manila"],
)
def test_all_46656_rolls(rules, counts):
    verdicts = [judge(roll, rules) for roll in product(range(1, 7), repeat=6)]
    assert Counter(each.pattern for each in verdicts) == ORDINARY | counts
    assert all((each.strength > 0) == (each.pattern in ALL_LISTED) for each in verdicts)


@pytest.mark.parametrize("face", "12356")
def test_five_or_six_alike_of_every_face_is_wuzi(face):
    assert {verdict(face * 5 + odd).pattern for odd in "123456"} == {"wuzi"}


@pytest.mark.parametrize(
    ("roll", "pattern"),
    [
        *[("444444", "liubeihong"), ("444441", "wuzi"), ("441414", "chajinhua")],
        *[("654321", "duitang"), ("144456", "sanhong"), ("144356", "erju"), ("123556", None)],
    ],
)
def test_classic_patterns(roll, pattern):
    assert verdict(roll).pattern == pattern


def test_four_fours_with_exactly_one_1_is_not_chajinhua():
    assert {verdict(f"44441{other}").pattern for other in "2356"} == {"sihong"}


@pytest.mark.parametrize("roll", ["222244", "222241", "111144", "666645"])
def test_four_alike_with_fours_beside_them_wins_sijin_alone(roll):
    assert verdict(roll)[:2] == ("sijin", ("sijin",))


def test_champions_ranks_patterns_in_its_order():
    assert descending("444444 444411 222223 444466")
    assert descending("444411 444444 666666 111111 444446 666665 444466", preset="xiamen")
    assert descending("444444 111111 666666 444441 222221 444466 444411", preset="manila")


def test_a_pattern_that_champions_leaves_out_falls_to_the_next_that_fits():
    assert verdict("444444", champions=("wuhong", "wuzi", "sihong")).pattern == "wuhong"
    assert verdict("444444", champions=("wuzi", "sihong")).pattern == "wuzi"
    assert verdict("444411", champions=("wuzi", "sihong")).pattern == "sihong"


def test_kickers_none_makes_rolls_of_one_pattern_equal():
    assert verdict("444466").strength == verdict("444412").strength
    assert verdict("666666").strength == verdict("111112").strength


def test_kickers_odd_dice_go_by_sum():
    assert descending("444466 444455 444461 444412", kickers="odd_dice")
    assert descending("111116 666665 444443", kickers="odd_dice")
    assert verdict("444461", "xiamen").strength == verdict("444452", "xiamen").strength


def test_the_sixth_of_six_alike_is_worth_7():
    assert descending("111111 555556", kickers="odd_dice")
    assert descending("444444 444446", kickers="odd_dice", champions=("wuhong", "wuzi", "sihong"))


def test_kickers_face_first_order_wuzi_by_its_face():
    assert descending(
        "666666 666665 666661 555555 555556 111116 444466 444461", kickers="face_first"
    )


@pytest.mark.parametrize(
    ("combo", "roll", "tiers"),
    [
        ("sijin", "222241", ("sijin", "yixiu")),
        ("sijin", "222244", ("sijin", "erju")),
        ("sijin", "222211", ("sijin",)),
        ("sijin", "222224", ("zhuangyuan",)),
        ("wuzi", "222224", ("zhuangyuan", "yixiu")),
        ("wuzi", "444442", ("zhuangyuan",)),
        ("chajinhua", "444411", ("zhuangyuan", "duitang")),
    ],
)
def test_combos_add_a_tier(combo, roll, tiers):
    assert verdict(roll, combos=(combo,)).tiers == tiers


def test_two_triples_are_duitang():
    assert [verdict(roll).pattern for roll in ("222555", "111444")] == [None, "sanhong"]
    assert {verdict(roll, two_triples=True).pattern for roll in ("222555", "111444")} == {"duitang"}
