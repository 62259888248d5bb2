import pytest

from tests.support.api import ENDLESS, faults, ok, prizes, refusal
from tests.support.tables import DUITANG, ERJU, NOTHING, SIHONG, SIX_FOURS, WUZI, YIXIU

NOT_ALLOWED = (409, "move_not_allowed")


@pytest.fixture
def table(api):
    pool = prizes(zhuangyuan=1, duitang=1, erju=1, yixiu=2)
    return api.create(["Ann", "Bob", "Cai"], source="table", prizes=pool)


def holdings(table):
    players = table.assert_books_balance()[0]["players"]
    return {
        each["name"]: [tier for tier, n in each["prizes"].items() for _ in range(n)]
        for each in players
    }


def test_later_rolls_keep_their_dice_and_win_what_they_would_have(table):
    table.roll(ERJU, ERJU)
    table.move("players", name="Zoe", after=2)
    table.roll(YIXIU)
    body = {"seq": 1, "dice": YIXIU, "reason": "Mistyped"}
    before, preview = table.get(), table.move("correct", **body, preview=True)
    assert table.get() == before
    event = table.move("correct", **body)
    assert event == preview | {"at": event["at"]} == table.events()[-1]
    assert (event["corrects"], event["name"], event["dropped"]) == (1, "Ann", [])
    assert (event["former_dice"], event["dice"]) == ([4, 4, 1, 2, 3, 5], [4, 1, 2, 2, 5, 5])
    assert event["message"] == (
        "Move 1, Ann's roll, is corrected from 4,4,1,2,3,5 to 4,1,2,2,5,5 (Mistyped); "
        "Bob takes 二举 from Ann; Ann wins 一秀"
    )
    assert holdings(table) == {"Ann": ["yixiu"], "Bob": ["erju"], "Cai": ["yixiu"], "Zoe": []}
    assert table.get()["turn"]["name"] == "Ann"

    assert table.move("correct", seq=1, dice=NOTHING)["former_dice"] == event["dice"]
    assert [table.move("undo")["undoes"] for _ in range(2)] == [4, 2]
    assert holdings(table) == {"Ann": [], "Bob": [], "Cai": [], "Zoe": []}
    assert table.move("undo")["transfers"] == []


def test_a_game_that_should_not_have_ended_goes_on(table):
    assert table.roll(YIXIU, SIX_FOURS)["status"] == "finished"
    event = table.move("correct", seq=2, dice=SIHONG)
    assert (event["status"], event["turn"]["name"]) == ("playing", "Cai")
    assert holdings(table) == {"Ann": ["yixiu"], "Bob": ["zhuangyuan"], "Cai": []}


def test_moves_after_an_end_that_was_missed_are_dropped_only_when_asked_and_for_good(table):
    table.roll(YIXIU, SIHONG, WUZI)
    table.move("players", name="Zoe")
    table.move("skip")
    body = {"seq": 2, "dice": SIX_FOURS}
    assert refusal(table.send("correct", body)) == NOT_ALLOWED
    assert table.move("correct", **body, preview=True)["dropped"] == [3, 5]
    assert table.move("correct", **body, drop=True)["end_reason"] == "sweep"
    assert list(holdings(table)) == ["Ann", "Bob", "Cai", "Zoe"]
    assert "/seq" in faults(table.send("correct", {"seq": 3, "dice": YIXIU}))
    assert table.move("correct", seq=2, dice=SIHONG)["turn"]["name"] == "Cai"
    assert holdings(table)["Bob"] == ["zhuangyuan"]
    assert table.move("undo")["undoes"] == 2


def test_the_host_reads_the_moves_as_they_now_count(table):
    table.roll(ERJU, DUITANG)
    table.move("undo")
    table.move("skip")
    table.roll(ERJU)
    table.move("correct", seq=1, dice=NOTHING)
    first, rest = table.get("moves", limit=2), table.get("moves", after=4)
    listed = [(each["seq"], each.get("outcome")) for each in first["events"] + rest["events"]]
    assert listed == [(1, "nothing"), (4, None), (5, "won")]
    assert [(page["next_after"], page["has_more"]) for page in (first, rest)] == [
        (4, True),
        (5, False),
    ]
    assert table.get("moves", after=99) == {"events": [], "next_after": 99, "has_more": False}


def test_a_correction_reaches_back_past_the_snapshots_that_are_kept(api):
    table = api.create(1, source="table", **ENDLESS)
    table.roll(*[YIXIU] * 101)
    table.move("correct", seq=5, dice=DUITANG)
    table.roll(*[YIXIU] * 99)
    for _ in range(2):  # from the snapshot at 200, then from before the stale one at 100
        table.move("undo")
    assert holdings(table) == {"Player 1": ["duitang"] + ["yixiu"] * 197}


def test_what_cannot_be_corrected_is_refused_and_changes_nothing(api, table):
    table.roll(YIXIU)
    table.move("skip")
    table.roll(ERJU)
    table.move("undo")
    for seq in (0, 2, 3, 4, 5):
        assert "/seq" in faults(table.send("correct", {"seq": seq, "dice": YIXIU, "if_seq": 0}))
    assert "/dice" in faults(table.send("correct", {"seq": 1}))
    assert refusal(table.send("correct", {"seq": 1, "dice": YIXIU, "if_seq": 0}))[1] == "stale_seq"
    assert table.move("end")["seq"] == 5
    assert refusal(table.send("correct", {"seq": 1, "dice": YIXIU}))[1] == "game_over"
    for other in (api.create(), api.create(game="zhajinhua", source="table")):
        assert refusal(other.send("correct", {"seq": 1, "dice": YIXIU})) == NOT_ALLOWED
        assert refusal(other.send("moves", method="GET")) == NOT_ALLOWED


def test_a_preview_does_not_use_up_its_key(table):
    table.roll(YIXIU)
    ok(table.send("correct", {"seq": 1, "dice": ERJU, "preview": True}, key="k"))
    first, again = (table.send("correct", {"seq": 1, "dice": ERJU}, key="k") for _ in range(2))
    assert (ok(first), table.get()["seq"]) == (ok(again), 2)
