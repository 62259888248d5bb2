import pytest
from msgspec.structs import replace

from service.engine.bobing.moves import Roll, Skip
from service.engine.bobing.rules import PRESETS
from service.engine.commands import ChangePlayer, Correct, End, Join, Reorder, Undo
from service.engine.playoff.awards import Award
from service.engine.playoff.game import Playoff
from service.engine.refusals import GameOver, MoveNotAllowed, NotYourTurn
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
    Table,
    dice,
    seats,
)


class Final(Table):
    def __init__(self, players, prizes="A", rolls=1, until_champion=False, preset="classic", **own):
        rules, places = replace(PRESETS[preset], **own), tuple(map(Award, prizes))
        super().__init__(
            Playoff.open("table", seats(players), rules, places, rolls, until_champion)
        )

    @property
    def places(self):
        return [each.place for each in self.game.standings()]

    @property
    def prizes(self):
        return "".join(each.prize.name if each.prize else "-" for each in self.game.standings())

    def correct(self, seq, roll, **options):
        return self.do(Correct(seq=seq, dice=dice(roll), **options))


def test_the_patterns_rank_in_order_and_six_fours_sweep_nothing():
    rolls = [SIX_FOURS, CHAJINHUA, WUZI, SIHONG, DUITANG, SANHONG, SIJIN, ERJU, YIXIU, NOTHING]
    final = Final(10, "AB")
    final.roll(*rolls)
    assert final.places == list(range(1, 11))
    assert (final.game.end_reason, final.prizes) == ("decided", "AB--------")


@pytest.mark.parametrize(
    ("rules", "rolls", "places"),
    [
        ({}, "444423 444466 333336 666661", [3, 3, 1, 1]),
        ({"kickers": "odd_dice"}, "444423 444466 333336 666661", [4, 3, 1, 2]),
        ({"kickers": "face_first"}, "444423 444414 333336 666661", [4, 2, 3, 1]),
        ({"preset": "xiamen"}, "444444 444411 222244 666651", [2, 1, 3, 3]),
        ({}, "222555 123456 444666 444123", [4, 1, 2, 2]),
        ({"two_triples": True}, "222555 123456 444666 444123", [1, 1, 1, 4]),
    ],
)
def test_house_rules_that_rank(rules, rolls, places):
    final = Final(4, **rules)
    final.roll(*rolls.split())
    assert final.places == places


def test_a_seat_counts_with_the_first_of_its_best_rolls_whatever_else_the_rules_say():
    final = Final(2, rolls=3, preset="xiamen", max_rounds=1)
    final.roll(WUZI, ERJU, SIHONG, "446612", NOTHING, YIXIU)
    assert [each.best.seq for each in final.game.standings()] == [1, 2]
    assert final.prizes == "A-"


def test_a_tie_below_the_prizes_stands():
    final = Final(4)
    final.roll(DUITANG, ERJU, ERJU, YIXIU)
    assert (final.places, final.prizes) == ([1, 2, 2, 4], "A---")
    with pytest.raises(GameOver):
        final.roll(NOTHING)


def test_roll_offs_split_a_tie_bit_by_bit_and_each_holds_for_the_next():
    final = Final(5, "ABCD")
    final.roll(ERJU, ERJU, YIXIU, ERJU, ERJU)
    assert final.game.roll_off == (1, (1, 2, 4, 5))
    with pytest.raises(NotYourTurn):
        final.do(Roll(seat=3, dice=dice(NOTHING)))
    final.roll(NOTHING, SIJIN, NOTHING)
    assert final.places == [1, 1, 5, 1, 1]
    final.roll(SIJIN)
    assert (final.places, final.game.roll_off) == ([3, 1, 5, 3, 1], (1, (2, 5)))
    final.do(Skip())
    final.roll(NOTHING)
    assert final.game.roll_off == (1, (2, 5))
    final.roll(NOTHING, YIXIU)
    assert final.game.roll_off == (3, (1, 4))
    final.roll(SIX_FOURS, NOTHING)
    assert (final.places, final.prizes) == ([3, 2, 5, 4, 1], "CB-DA")
    assert [each.best.seq for each in final.game.standings()] == [1, 2, 3, 4, 5]


def test_until_champion_plays_whole_rounds_and_no_fewer_than_asked():
    final = Final(2, rolls=2, until_champion=True)
    final.roll(DUITANG, NOTHING, NOTHING, NOTHING, SIHONG)
    assert (final.game.round, final.game.finished) == (3, False)
    final.roll(WUZI)
    assert final.prizes == "-A"
    early = Final(2, rolls=2, until_champion=True)
    early.roll(SIHONG, NOTHING)
    assert not early.game.finished


@pytest.mark.parametrize(
    ("rolls", "prizes"),
    [
        pytest.param([SIJIN, YIXIU], "---", id="in the first round"),
        pytest.param([SIJIN, YIXIU, YIXIU], "A--", id="just after it"),
        pytest.param([SIJIN, YIXIU, ERJU, NOTHING, DUITANG], "BAC", id="in the second"),
        pytest.param([SIJIN, SIJIN, ERJU, *[NOTHING] * 3, WUZI], "--C", id="in a roll-off"),
    ],
)
def test_ending_early_gives_prizes_only_to_seats_that_are_alone(rolls, prizes):
    final = Final(3, "ABC", rolls=2)
    final.roll(*rolls)
    assert final.prizes == "---"
    final.do(End())
    assert (final.game.end_reason, final.prizes) == ("host", prizes)


def test_undo_goes_back_into_a_roll_off_and_out_of_it():
    final = Final(2)
    final.roll(ERJU, ERJU, YIXIU, NOTHING)
    final.do(Undo())
    assert (final.prizes, final.places, final.game.on_turn.seat) == ("--", [1, 1], 2)
    final.do(Undo())
    final.do(Undo())
    assert (final.game.roll_off, final.places) == (None, [1, 2])


def test_a_correction_drops_a_roll_off_that_was_not_due_and_opens_one_that_was():
    final = Final(2)
    final.roll(SIHONG, SIHONG, YIXIU)
    final.do(Skip())
    with pytest.raises(MoveNotAllowed, match="move 3 would not have been made"):
        final.correct(1, ERJU)
    assert final.correct(1, ERJU, drop=True).dropped == (3, 4)
    assert final.prizes == "-A"
    final.correct(2, ERJU)
    assert (final.prizes, final.game.roll_off) == ("--", (1, (1, 2)))


def test_a_correction_carries_no_roll_into_a_roll_off_or_out_of_one():
    """Seat 1 has the turn either way."""
    into = Final(3, "ABC", until_champion=True)
    into.roll(ERJU, ERJU, YIXIU, WUZI)
    assert into.correct(3, SIHONG, drop=True).dropped == (4,)
    into.roll(WUZI)
    assert into.correct(3, YIXIU, drop=True).dropped == (6,)


def test_a_roll_off_keeps_its_rolls_if_only_its_place_changes():
    final = Final(3, "AB")
    final.roll(ERJU, ERJU, YIXIU, NOTHING, YIXIU)
    assert final.correct(3, DUITANG).dropped == ()
    assert final.prizes == "-BA"


def test_seats_change_only_while_no_move_stands_and_none_is_away():
    final = Final(3)
    final.do(Skip())
    for command in (Join(), Reorder(seats=(3, 2, 1)), ChangePlayer(seat=3, away=True)):
        with pytest.raises(MoveNotAllowed):
            final.do(command)
    final.do(ChangePlayer(seat=3, name="Zoe", away=False))
    final.do(Undo())
    final.do(Join(after=1))
    final.do(Reorder(seats=(4, 3, 1, 2)))
    assert [final.roll(ERJU).player.seat for _ in range(8)] == [4, 3, 1, 2] * 2
