import pytest

from service.engine.bobing.moves import Roll
from service.engine.refusals import GameOver, NotYourTurn
from tests.support.tables import (
    CHAJINHUA,
    DUITANG,
    ERJU,
    NOTHING,
    SANHONG,
    SIHONG,
    SIJIN,
    SIX_FOURS,
    WUZI,
    YIXIU,
    bobing,
    dice,
)


def test_seats_roll_in_turn_from_seat_1():
    table = bobing(3)
    assert [table.roll(NOTHING).player.seat for _ in range(7)] == [1, 2, 3, 1, 2, 3, 1]
    assert table.game.turn == (3, 2)


def test_a_seat_cannot_roll_out_of_turn():
    with pytest.raises(NotYourTurn):
        bobing().do(Roll(seat=2, dice=dice(NOTHING)))


def test_an_ordinary_pattern_wins_one_prize_of_its_tier():
    table = bobing(1)
    assert table.roll(YIXIU, ERJU, SIJIN, SANHONG, DUITANG).outcome == "won"
    assert table.holds(1) == {"yixiu": 1, "erju": 1, "sijin": 1, "sanhong": 1, "duitang": 1}


def test_a_tier_that_is_out_wins_nothing_and_never_falls_back():
    table = bobing(prizes={"erju": 1, "yixiu": 5})
    roll = table.roll(ERJU, ERJU)
    assert (roll.pattern, roll.outcome, roll.transfers) == ("erju", "exhausted", ())
    assert table.roll(NOTHING).outcome == "nothing"


def test_a_better_champion_roll_takes_zhuangyuan_from_its_holder():
    roll = bobing().roll(SIHONG, WUZI)
    assert (roll.outcome, roll.transfers) == ("leading", (("zhuangyuan", 1, 1, 2),))


def test_an_equal_or_lower_champion_roll_does_not():
    table = bobing()
    assert table.roll(WUZI, "666665").outcome == "outranked"
    assert table.roll(SIHONG).outcome == "outranked"
    assert table.champions == [1]


def test_a_holder_who_improves_leads_with_no_transfer():
    roll = bobing(1).roll(SIHONG, WUZI)
    assert (roll.outcome, roll.transfers) == ("leading", ())


def test_several_zhuangyuan_go_to_the_best_rolls_and_the_latest_equal_falls_first():
    table = bobing(4, {"zhuangyuan": 2, "yixiu": 1})
    assert table.roll(SIHONG, SIHONG, WUZI).transfers == (("zhuangyuan", 1, 2, 3),)
    assert table.champions == [3, 1]


def test_with_no_zhuangyuan_a_champion_roll_wins_nothing_and_the_rest_end_the_game():
    table = bobing(prizes={"yixiu": 1})
    assert table.roll(CHAJINHUA).outcome == "exhausted"
    table.roll(YIXIU)
    assert (table.game.end_reason, table.champions) == ("prizes_gone", [])


def test_zhuangyuan_is_chased_until_the_other_prizes_are_gone():
    table = bobing(prizes={"zhuangyuan": 1, "yixiu": 1})
    table.roll(SIHONG, WUZI)
    assert not table.game.finished
    table.roll(YIXIU)
    assert (table.game.end_reason, table.champions) == ("prizes_gone", [2])


def test_play_goes_on_until_every_zhuangyuan_is_held():
    table = bobing(prizes={"zhuangyuan": 2, "yixiu": 1})
    table.roll(YIXIU, NOTHING, SIHONG, YIXIU)
    assert not table.game.finished
    table.roll(SIHONG)
    assert table.game.end_reason == "prizes_gone"


def test_six_fours_take_everything_from_everybody_and_end_the_game():
    table = bobing(prizes={"zhuangyuan": 3, "erju": 2, "yixiu": 2})
    roll = table.roll(YIXIU, CHAJINHUA, ERJU, ERJU, WUZI, SIX_FOURS)
    assert (roll.outcome, table.game.end_reason) == ("sweep", "sweep")
    assert [table.holds(seat) for seat in (1, 2, 3)] == [
        {},
        {},
        {"zhuangyuan": 3, "erju": 2, "yixiu": 2},
    ]
    assert [(each.seat, each.seq) for each in table.game.champions] == [(3, 6)] * 3
    with pytest.raises(GameOver):
        table.roll(NOTHING)
