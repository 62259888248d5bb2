"""A rehearsal, next year's copy, and putting things right after the end."""

import io

import openpyxl
import pytest

from tests.support.api import faults, ok, prizes, refusal
from tests.support.parties import create_party, staff

NOTHING, YIXIU, ERJU, SIHONG, WUZI = "112235", "411235", "441235", "444423", "222223"
STOCK = prizes(zhuangyuan={"count": 1, "name": "Cooker", "value": 300}, erju=5, yixiu=5)
PLACES = [{"name": "Phone", "value": 5000}]


@pytest.fixture
def party(api):
    setup = {"table_size": 3, "source": "table", "prizes": STOCK, "places": PLACES}
    return create_party(api, staff(6, group="IT"), title="Dinner", **setup)


def play_to_the_end(party):
    for table in party.tables.values():
        table.roll(SIHONG, YIXIU)
    party.move("end", force=True)
    party.move("playoff", rolls=1)
    party.playoff.roll(ERJU, NOTHING)
    party.playoff.move("end")


def test_a_reset_starts_afresh_on_the_same_cards_and_keeps_the_old_sheet(party):
    one, two = party.tables.values()
    seat = ok(one.send("players/3/claim", token=one.tokens["invite"]))["token"]
    party.move("move", ref="00001", table=2)
    two.change(2, away=True)
    ok(two.send("order", {"seats": [2, 1, 4, 3]}, method="PUT"))
    play_to_the_end(party)
    party.move("collect", ref="00002")
    playoff, tokens, sheet = party.playoff, party.get("tokens"), party.get("results")
    csv = party.send("results.csv", method="GET").text

    after = party.move("reset", run=1)
    assert (after["run"], after["playoff"], after["best"]) == (2, None, [])
    assert [
        (each["seq"], each["prizes_left"], each["last_move_at"]) for each in after["tables"]
    ] == [(0, 11, None)] * 2
    assert party.get("tokens") == tokens
    assert party.seating() == {
        "1": ["Guest 2", "Guest 3"],
        "2": ["Guest 5", "Guest 4", "Guest 1", "Guest 6"],
    }
    assert (one.get()["run"], one.get()["turn"]["seat"], one.events()) == (2, 2, [])
    assert ok(one.send("view", method="GET", token=seat))["you"]["seat"] == 3
    assert refusal(playoff.send("", method="GET")) == (404, "not_found")
    fresh = party.get("results")
    assert (fresh["value_won"], fresh["value_left"]) == (0, 5600)
    assert not any(guest["collected_at"] for guest in fresh["guests"])

    party.move("edit-guest", ref="00002", name="Bea")
    party.change_prizes(zhuangyuan={"value": 1})
    play_to_the_end(party)
    assert party.get("results", run=1) == sheet
    assert party.send("results.csv", method="GET", params={"run": 1}).text == csv
    book = party.send("results.xlsx", method="GET", params={"run": 1}).content
    assert openpyxl.load_workbook(io.BytesIO(book))["Guests"]["B2"].value == "Guest 2"
    assert party.get("results", run=2)["value_won"] == 5002
    assert "at run 2" in faults(party.send("results", method="GET", params={"run": 3}))["/run"]


def test_a_rehearsals_late_entries_and_repeats_never_count(party):
    table = party.tables["1"]
    ok(table.send("roll", {"dice": SIHONG}, key="rehearsed"))
    ok(party.send("reset", key="reset"))
    assert ok(party.send("reset", key="reset"))["run"] == 2
    for late in (
        table.send("roll", {"dice": SIHONG}, key="rehearsed"),
        table.send("roll", {"dice": SIHONG, "run": 1}),
        table.send("players", {"name": "Zoe", "run": 1}),
        party.send("guests", {"name": "Zoe", "run": 1}),
        party.send("prizes", {"yixiu": 1, "run": 1}, method="PATCH"),
        party.send("reset", {"run": 1}),
    ):
        assert refusal(late) == (409, "stale_run")
    assert table.move("roll", dice=YIXIU, run=2)["seq"] == 1


def test_an_undo_after_a_reset_never_starts_from_the_rehearsals_snapshots(api):
    party = create_party(api, 2, source="table")
    table = party.tables["1"]
    table.roll(SIHONG, *[NOTHING] * 100)
    party.move("reset")
    table.roll(*[NOTHING] * 98)
    party.move("guests", guests=["X", "Y", "Z"])  # One commit passes event 100.
    table.roll(YIXIU)
    assert table.move("undo")["left"]["zhuangyuan"] == 1
    table.assert_books_balance()


def test_each_run_has_new_seeds_and_there_are_twenty_at_most(api):
    party = create_party(api, 1)
    commitments = set()
    for _ in range(19):
        commitments.add(party.tables["1"].get()["fairness"]["commitment"])
        party.move("reset")
    assert len(commitments) == 19
    assert refusal(party.send("reset")) == (409, "move_not_allowed")


def test_the_setup_makes_the_party_again_with_the_register_as_it_is_now(api):
    rules = {"preset": "xiamen", "sweep": "none", "max_rounds": 9}
    party = create_party(api, staff(4), prizes=STOCK, places=PLACES, rules=rules, timer=30)
    party.move("move", ref="00001", table="主桌")
    party.move("edit-guest", ref="00002", name="Bea", group="HR")
    party.tables["1"].move("players")
    party.tables["1"].move("roll")
    copy = create_party(api, **party.get("setup"))
    assert copy.get("setup") == party.get("setup")
    assert copy.seating() == {"1": ["Bea", "Guest 3", "Guest 4", "#1-5"], "主桌": ["Guest 1"]}
    for field in ("rules", "prizes", "places", "timer", "source", "table_size"):
        assert copy.get()[field] == party.get()[field]
    assert copy.get()["tables"][0]["seq"] == 0


def test_a_table_is_corrected_after_the_playoff_and_the_sheet_says_whom_it_would_now_send(party):
    play_to_the_end(party)
    table = party.tables_in_full["2"]
    assert table.move("reopen", reason="Move 2 was 五子")["reason"] == "Move 2 was 五子"
    assert not party.get()["all_final"]
    party.tables["2"].move("correct", seq=2, dice=WUZI)
    assert party.move("end", force=True)["all_final"]
    listed = party.get("finalists")["finalists"]
    assert [(each["ref"], each["in_playoff"]) for each in listed] == [
        ("00001", True),
        ("00005", False),
    ]
    sheet = party.get("results")
    assert sheet["not_in_playoff"] == listed[1:]
    assert [each["value"] for each in sheet["guests"]] == [5300, 0, 0, 0, 300, 0]
    assert "Table 2 would now send them" in party.send("results.csv", method="GET").text
    assert [(each["seq"], each["seat"]) for each in party.get()["sent"]] == [(3, 1), (3, 1)]


def test_a_final_playoff_is_corrected_and_repriced_but_not_deleted(party):
    assert party.get("results")["value_left"] == 5600
    play_to_the_end(party)
    playoff = party.playoff
    assert refusal(playoff.send("", method="DELETE")) == (409, "game_over")
    assert "/places" in faults(party.send("prizes", {"places": ["A", "B"]}, method="PATCH"))
    party.change_prizes(places=[{"name": "Tablet", "value": 2000}])
    assert playoff.get("results")["players"][0]["prize"] == {"name": "Tablet", "value": 2000}

    playoff.move("reopen")
    playoff.move("undo")
    playoff.roll(SIHONG)
    playoff.move("end")
    winners = {each["ref"]: each["playoff"] for each in party.get("results")["guests"]}
    assert (winners["00001"], winners["00004"]) == (
        None,
        {"place": 1, "name": "Tablet", "value": 2000},
    )
