from collections import Counter

import pytest

from service.engine.bobing.dice import draw_dice
from service.engine.chance import Chance, commitment, seed_from
from service.engine.zhajinhua.cards import deal

SEED = seed_from("中秋")


def test_the_worked_example():
    assert commitment(SEED).startswith("30ba84cf")
    assert draw_dice(Chance(SEED, 1, None)) == (2, 1, 2, 4, 2, 6)
    assert deal(2, 52, Chance(SEED, 1, None)) == (("6d", "6c", "2c"), ("6h", "3d", "9s"))
    assert draw_dice(Chance(SEED, 2, "luck")) == (2, 6, 1, 3, 1, 2)


def is_uniform(values, kinds):
    """Pearson's test at p = 0.00001 (z = 4.265), by Wilson and Hilferty's approximation."""
    counts, expected, freedom = Counter(values), len(values) / kinds, kinds - 1
    statistic = sum((count - expected) ** 2 / expected for count in counts.values())
    critical = freedom * (1 - 2 / (9 * freedom) + 4.265 * (2 / (9 * freedom)) ** 0.5) ** 3
    return len(counts) == kinds and statistic < critical


def test_the_test_of_bias_finds_a_byte_taken_modulo_52():
    assert not is_uniform([byte % 52 for byte in range(256)] * 200, 52)


def test_no_die_is_biased():
    rolls = [draw_dice(Chance(SEED, seq, None)) for seq in range(60_000)]
    assert all(is_uniform(place, 6) for place in zip(*rolls, strict=True))
    assert is_uniform([roll[:2] for roll in rolls], 36)


@pytest.mark.parametrize(("seats", "deck"), [(17, 52), (10, 32)])
def test_no_deal_repeats_a_card_and_no_position_is_biased(seats, deck):
    deals = [sum(deal(seats, deck, Chance(SEED, seq, None)), ()) for seq in range(51_200)]
    assert all(len(set(cards)) == 3 * seats for cards in deals)
    assert all(is_uniform(position, deck) for position in zip(*deals, strict=True))


@pytest.mark.parametrize("bound", [0, 257])
def test_a_bound_that_no_byte_can_reach_is_refused(bound):
    with pytest.raises(ValueError, match="One byte"):
        Chance(b"seed", 1, None).below(bound)
