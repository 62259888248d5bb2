import pytest

from service.engine.bobing.moves import Skip
from service.engine.refusals import InvalidInput
from tests.support.tables import (
    CHAJINHUA,
    DUITANG,
    ERJU,
    NOTHING,
    SIHONG,
    SIX_FOURS,
    WUZI,
    YIXIU,
    bobing,
)

TWO_TOP = {"zhuangyuan": 2, "yixiu": 1}


def test_standing_every_lets_one_seat_hold_several():
    table = bobing(2, TWO_TOP)
    table.roll(WUZI, SIHONG, CHAJINHUA)
    assert table.holds(1) == {"zhuangyuan": 2}


def test_standing_best_keeps_only_a_seats_best():
    table = bobing(2, TWO_TOP, standing="best")
    assert table.roll(WUZI, NOTHING, SIHONG).outcome == "outranked"
    assert table.roll(SIHONG, CHAJINHUA).transfers == ()
    assert [(each.seat, each.seq) for each in table.game.champions] == [(1, 5), (2, 4)]


def test_standing_latest_can_pass_the_prize_to_a_seat_that_did_not_roll():
    roll = bobing(2, standing="latest").roll(CHAJINHUA, WUZI, SIHONG)
    assert (roll.outcome, roll.transfers) == ("outranked", (("zhuangyuan", 1, 1, 2),))


def test_standing_latest_makes_an_equal_roll_the_later_one():
    table = bobing(2, standing="latest")
    table.roll(SIHONG, SIHONG, SIHONG)
    assert table.champions == [2]


@pytest.mark.parametrize("standing", ["best", "latest"])
def test_one_prize_a_seat_needs_as_many_seats_as_zhuangyuan(standing):
    with pytest.raises(InvalidInput, match="cannot hold 2"):
        bobing(1, TWO_TOP, standing=standing)


def test_each_part_of_a_combo_is_paid_by_itself():
    table = bobing(prizes={"sijin": 1, "erju": 3}, combos=("sijin",))
    assert table.roll("222244", "222244").outcome == "won"
    assert [table.holds(1), table.holds(2)] == [{"sijin": 1, "erju": 1}, {"erju": 1}]


def test_an_outranked_wuzi_still_wins_its_combo():
    roll = bobing(combos=("wuzi",)).roll(CHAJINHUA, "222224")
    assert (roll.outcome, roll.transfers) == ("won", (("yixiu", 1, None, 2),))


def test_the_chajinhua_combo_takes_the_pools_duitang_and_keeps_them():
    table = bobing(
        3, {"zhuangyuan": 1, "duitang": 3, "yixiu": 1}, combos=("chajinhua",), sweep="none"
    )
    table.roll(DUITANG, CHAJINHUA, SIX_FOURS)
    assert [table.holds(seat) for seat in (1, 2, 3)] == [
        {"duitang": 1},
        {"duitang": 2},
        {"zhuangyuan": 1},
    ]


def test_take_back_takes_the_latest_prize_that_another_seat_received():
    table = bobing(3, {"erju": 2, "yixiu": 1}, take_back=("erju",))
    assert table.roll(ERJU, ERJU, ERJU).transfers == (("erju", 1, 2, 3),)
    assert table.roll(NOTHING, NOTHING, ERJU).transfers == (("erju", 1, 1, 3),)
    assert table.roll(NOTHING, NOTHING, ERJU).outcome == "exhausted"


def test_a_prize_taken_back_counts_as_newly_received():
    table = bobing(4, {"erju": 2, "yixiu": 1}, take_back=("erju",))
    assert table.roll(ERJU, ERJU, ERJU, ERJU).transfers == (("erju", 1, 3, 4),)


def test_take_back_is_only_for_its_tiers():
    assert (
        bobing(2, {"erju": 1, "yixiu": 1}, take_back=("erju",)).roll(YIXIU, YIXIU).transfers == ()
    )


def test_the_chajinhua_bonus_never_takes_back_but_can_be_taken():
    table = bobing(3, {"duitang": 2, "yixiu": 1}, combos=("chajinhua",), take_back=("duitang",))
    assert table.roll(CHAJINHUA, CHAJINHUA).transfers == ()
    assert table.roll(DUITANG).transfers == (("duitang", 1, 1, 3),)


def test_sweep_unclaimed_takes_the_pool_and_enters_the_chase_as_usual():
    table = bobing(3, {"zhuangyuan": 1, "erju": 3}, "xiamen")
    assert table.roll(ERJU, CHAJINHUA, SIX_FOURS).outcome == "sweep"
    assert [table.holds(seat) for seat in (1, 2, 3)] == [
        {"erju": 1},
        {"zhuangyuan": 1},
        {"erju": 2},
    ]
    assert table.game.end_reason == "sweep"


def test_sweep_unclaimed_takes_unheld_zhuangyuan_too():
    table = bobing(2, {"zhuangyuan": 3}, sweep="unclaimed")
    assert table.roll(SIHONG, SIX_FOURS).transfers == (("zhuangyuan", 2, None, 2),)
    assert table.champions == [2, 2, 1]


def test_sweep_none_makes_six_fours_a_champion_roll_like_any_other():
    table = bobing(sweep="none")
    assert table.roll(YIXIU, SIX_FOURS).outcome == "leading"
    assert (table.holds(2), table.turn) == ({"zhuangyuan": 1}, 3)


def test_six_fours_sweep_whatever_their_pattern_is_called():
    roll = bobing(champions=("wuzi", "sihong")).roll(SIX_FOURS)
    assert (roll.pattern, roll.outcome) == ("wuzi", "sweep")


@pytest.mark.parametrize(
    ("ending", "before", "left"),
    [
        ("at_once", 1, []),
        ("finish_round", 1, [3, 4]),
        ("finish_round", 3, []),
        ("extra_lap", 1, [3, 4, 1, 2]),
        ("extra_lap", 3, [1, 2, 3, 4]),
    ],
)
def test_ending(ending, before, left):
    table = bobing(4, {"yixiu": 1}, ending=ending)
    table.roll(*[NOTHING] * before, YIXIU)
    assert table.play_out() == left
    assert table.game.end_reason == "prizes_gone"


def test_the_chase_and_take_back_go_on_through_the_last_lap():
    table = bobing(3, {"zhuangyuan": 1, "yixiu": 1}, ending="extra_lap", take_back=("yixiu",))
    table.roll(SIHONG, YIXIU, WUZI, YIXIU, NOTHING)
    assert (table.holds(1), table.holds(3), table.turn) == ({"yixiu": 1}, {"zhuangyuan": 1}, None)


def test_max_rounds_leaves_the_rest_in_the_pool_and_counts_a_skip_as_a_turn():
    table = bobing(2, max_rounds=2)
    table.roll(YIXIU, NOTHING, NOTHING)
    table.do(Skip())
    assert (table.game.end_reason, table.game.prizes.pool["yixiu"]) == ("round_limit", 31)


def test_max_rounds_cuts_an_extra_lap_short_with_the_pool_complete():
    table = bobing(3, {"yixiu": 1}, ending="extra_lap", max_rounds=1)
    table.roll(NOTHING, YIXIU)
    assert (table.play_out(), table.game.end_reason) == ([3], "prizes_gone")
