"""The host's moves."""

import pytest
from msgspec.structs import replace

from service.engine.bobing.moves import Skip
from service.engine.commands import End, Join, Undo
from service.engine.refusals import GameOver, MoveNotAllowed, NothingToUndo
from tests.support.tables import CHAJINHUA, ERJU, NOTHING, SIHONG, SIX_FOURS, WUZI, YIXIU, bobing


@pytest.mark.parametrize(
    ("options", "before", "mistake"),
    [
        ({}, [SIHONG], WUZI),
        ({"standing": "latest"}, [CHAJINHUA, WUZI, NOTHING], SIHONG),
        ({"take_back": ("erju",)}, [ERJU], ERJU),
        ({}, [YIXIU, SIHONG], SIX_FOURS),
        ({}, [YIXIU, SIHONG], ERJU),
        ({"ending": "extra_lap"}, [YIXIU, SIHONG], ERJU),
    ],
    ids=["chase", "latest", "take back", "sweep", "last prize", "start of the lap"],
)
def test_undo_is_as_if_the_move_had_not_been_made(options, before, mistake):
    table = bobing(3, {"zhuangyuan": 1, "erju": 1, "yixiu": 1}, **options)
    table.roll(*before)
    earlier = table.game
    roll, undo = table.roll(mistake), table.do(Undo())
    assert roll.transfers
    assert undo.transfers == tuple((tier, n, to, source) for tier, n, source, to in roll.transfers)
    assert (undo.undoes, table.game) == (earlier.seq + 1, replace(earlier, seq=earlier.seq + 2))


def test_a_second_undo_steps_further_back_and_keeps_the_roster():
    table = bobing()
    table.roll(YIXIU)
    table.do(Skip())
    table.do(Join(name="Zoe"))
    assert [table.do(Undo()).undoes, table.do(Undo()).undoes] == [2, 1]
    assert (table.turn, table.holds(1), len(table.game.players)) == (1, {}, 4)
    with pytest.raises(NothingToUndo):
        table.do(Undo())


def test_undos_reach_back_through_kept_states_and_earlier_undos():
    table, before = bobing(3, {"yixiu": 1000, "erju": 1000}), []
    for step in range(1, 700):
        if step % 300 in range(170, 270) or step % 7 == 0:
            table.do(Undo())
            assert table.game == replace(before.pop(), seq=step)
        else:
            before.append(table.game)
            table.roll([YIXIU, ERJU][step % 2])


def test_undo_passes_over_a_roller_who_has_since_left():
    table = bobing()
    table.roll(YIXIU)
    table.away(1)
    table.do(Undo())
    assert table.turn == 2


def test_undo_gives_the_turn_back_to_a_roller_who_left_and_returned():
    table = bobing()
    table.roll(YIXIU)
    table.away(1)
    table.away(1, False)
    table.do(Undo())
    assert table.turn == 1


def test_end_confirms_a_finished_table_and_keeps_its_reason():
    table = bobing()
    table.roll(SIX_FOURS)
    assert (table.game.finished, table.game.final) == (True, False)
    table.do(End())
    assert (table.game.end_reason, table.game.final) == ("sweep", True)
    for command in (Undo(), End(), Join()):
        with pytest.raises(GameOver):
            table.do(command)


def test_end_in_mid_play_is_the_hosts():
    table = bobing()
    table.do(End())
    assert (table.game.end_reason, table.game.final) == ("host", True)


def test_a_latecomer_gets_the_next_number_and_takes_nobodys_turn():
    table = bobing(3, max_rounds=2)
    table.roll(NOTHING)
    assert table.do(Join(after=1)).player.seat == 4
    assert table.play_out() == [2, 3, 1, 4, 2, 3]


def test_a_seat_that_is_away_keeps_its_prizes_and_is_passed_over():
    table = bobing(3, max_rounds=3)
    table.roll(YIXIU, NOTHING, NOTHING)
    table.away(1)
    assert (table.turn, table.holds(1)) == (2, {"yixiu": 1})
    table.away(1, False)
    assert table.play_out() == [2, 3, 1, 2, 3]


def test_somebody_must_stay():
    table = bobing(2)
    table.away(1)
    with pytest.raises(MoveNotAllowed):
        table.away(2)


def test_a_last_round_ends_when_its_last_seat_leaves():
    table = bobing(2, {"yixiu": 1}, ending="finish_round")
    table.roll(YIXIU)
    table.away(2)
    assert table.game.end_reason == "prizes_gone"


def test_a_last_lap_ends_though_seats_come_and_go():
    table = bobing(4, {"yixiu": 1}, ending="extra_lap")
    table.roll(NOTHING, YIXIU)
    table.away(2)
    table.do(Join())
    assert table.play_out() == [3, 4, 5, 1]


def test_a_game_stops_at_100000_moves():
    table = bobing()
    table.log.game = replace(table.game, seq=99_998)
    assert table.play_out() == [1, 2]
    assert table.game.end_reason == "move_limit"
    with pytest.raises(GameOver):
        table.do(Undo())
    table.do(End())
    assert table.game.final
