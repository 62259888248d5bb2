from collections import Counter, defaultdict
from itertools import combinations, pairwise

import pytest
from msgspec.structs import replace
from pokerkit import RhodeIslandHoldemHand

from service.engine.zhajinhua.cards import read_hand
from service.engine.zhajinhua.hands import evaluate
from service.engine.zhajinhua.rules import PRESETS

ALL_HANDS = list(combinations([rank + suit for rank in "23456789TJQKA" for suit in "cdhs"], 3))


def value(hand, preset="classic", **options):
    return evaluate(read_hand(hand), replace(PRESETS[preset], **options))


def descending(hands, **options):
    strengths = [value(hand, **options).strength for hand in hands.split()]
    return all(higher > lower for higher, lower in pairwise(strengths))


@pytest.mark.parametrize("preset", ["classic", "common", "teen_patti", "three_card_poker"])
def test_all_22100_hands_have_741_strengths(preset):
    values = [evaluate(hand, PRESETS[preset]) for hand in ALL_HANDS]
    names = ["trips", "straight_flush", "flush", "straight", "pair", "high_card"]
    hands, distinct = (Counter(each.category for each in group) for group in (values, set(values)))
    assert [hands[name] for name in names] == [52, 48, 1096, 720, 3744, 16440]
    assert [distinct[name] for name in names] == [13, 12, 274, 12, 156, 274]
    assert len({each.strength for each in values}) == 741


def test_three_card_poker_orders_every_hand_as_pokerkit_does():
    theirs = defaultdict(list)
    for hand in ALL_HANDS:
        strength = evaluate(hand, PRESETS["three_card_poker"]).strength
        theirs[strength].append(RhodeIslandHoldemHand("".join(hand)))
    assert all(hand == equals[0] for equals in theirs.values() for hand in equals)
    assert all(theirs[low][0] < theirs[high][0] for low, high in pairwise(sorted(theirs)))


def test_the_worst_of_a_category_beats_the_best_of_the_next():
    assert descending(
        "AsAhAd 2s2h2d AsKsQs 4s3s2s AsKsJs 5s3s2s AsKhQd 4s3h2d AsAhKd 2s2h3d AsKhJd 5s3h2d"
    )


def test_order_ranks_the_categories():
    assert descending("2s2h2d AsKsQs 4s3h2d AsKsJs", preset="teen_patti")
    assert descending("4s3s2s AsAhAd 4s3h2d AsKsJs", preset="three_card_poker")


def test_a_pair_compares_by_the_pair_even_with_a_higher_odd_card():
    assert descending("4s4h2d 3s3hAd 3c3dKs 3c3d2s 2s2hAd")


def test_k_a_2_is_never_a_straight():
    assert value("KsAh2d").category == "high_card"


@pytest.mark.parametrize("ten", ["Th", "10H", "0H", "H10", "♥10", "10♡", "10♥️", "红桃 10", "🂺"])
def test_a_ten_in_any_form_makes_its_straight(ten):
    assert value(f"9s {ten} Jd").category == "straight"


@pytest.mark.parametrize(
    ("a23", "hands"),
    [
        ("highest", "5s3s2s As2h3d AsKhQd"),
        ("second", "AsKhQd As2h3d KsQhJd"),
        ("lowest", "4s3h2d As2h3d AsAhKd"),
        ("none", "As4h2d As2h3d KsQhTd"),
        ("highest", "2s2h2d As2s3s AsKsQs"),
        ("none", "As4s2s As2s3s KsQsTs"),
    ],
)
def test_a23_places_that_straight(a23, hands):
    assert descending(hands, a23=a23)
