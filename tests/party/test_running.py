import pytest

from tests.support.api import faults, ok, prizes, refusal
from tests.support.parties import create_party, staff

NOTHING, YIXIU, ERJU = "112235", "411235", "441235"
DUITANG, SIHONG, WUZI = "123456", "444423", "222223"


@pytest.fixture
def party(api):
    """A B C, D E and F G, with real dice."""
    guests = [{"name": name, "ref": name.lower(), "group": "Sales"} for name in "ABCDEFG"]
    return create_party(api, guests, table_size=3, source="table")


def seating(party):
    return {label: "".join(names) for label, names in party.seating().items()}


def refused(answer):
    return [(each["table"], each["code"]) for each in answer["refused"]]


def row(party, ref):
    (found,) = (guest for guest in party.get("results")["guests"] if guest["ref"] == ref)
    return found


def finish(party, label):
    ok(party.tables[label].send("end", token=party.token))


def test_latecomers_go_to_the_smallest_table_still_playing(party):
    party.tables["1"].change(1, away=True)
    party.tables["1"].change(2, away=True)
    finish(party, "2")
    answers = [party.move("guests", name=name, group="IT") for name in "XYZ"]
    assert seating(party) == {"1": "CXY", "2": "DE", "3": "FGZ"}
    assert [answer["guest"]["table"] for answer in answers] == ["1", "1", "3"]
    assert row(party, answers[2]["guest"]["ref"])["group"] == "IT"

    assert "D, at table 2" in faults(party.send("guests", {"name": "W", "ref": "d"}))["/ref"]
    late = party.send("guests", {"name": "W", "ref": "w", "group": "IT", "table": 2})
    assert refusal(late) == (409, "game_over")
    assert "W cannot sit at table 2" in late.json()["detail"]
    party.move("end", force=True)
    assert refusal(party.send("guests", {"name": "W"})) == (409, "game_over")
    opened = party.move("guests", name="W", ref="w", table="主桌")
    assert (opened["status"], seating(party)["主桌"]) == ("playing", "W")
    assert row(party, "w")["group"] is None


def test_a_guest_who_moves_keeps_one_row_and_what_they_won(party):
    party.tables["1"].roll(ERJU)
    party.move("move", ref="a", table=2)
    assert seating(party) == {"1": "BC", "2": "DEA", "3": "FG"}
    party.tables["2"].roll(NOTHING, NOTHING, ERJU)
    party.move("move", ref="a", table="new")
    party.move("move", ref="b", table="new")
    back = party.move("move", ref="a", table=1)
    assert (back["guest"]["seat"], back["refused"]) == (1, [])
    assert seating(party) == {"1": "AC", "2": "DE", "3": "FG", "new": "B"}
    assert party.move("move", ref="a", table=1)["tables"] == back["tables"]
    mine = row(party, "a")
    assert (mine["table"], mine["group"], mine["prizes"]) == ("1", "Sales", prizes(erju=2))
    assert "nobody" in faults(party.send("move", {"ref": "nobody", "table": "none"}))["/ref"]
    assert len(party.tables) == 4


def test_only_the_receiving_table_can_refuse_a_move(party):
    finish(party, "3")
    before = party.get()
    assert refusal(party.send("move", {"ref": "a", "table": 3})) == (409, "game_over")
    assert party.get() == before
    for ref in "fde":  # Table 3 is final, and table 2 is left empty.
        assert refused(party.move("move", ref=ref, table=1)) == []
    assert seating(party) == {"1": "ABCFDE", "2": "", "3": "G"}
    assert party.tables["3"].get()["final"]

    empty = party.tables["2"]
    assert (empty.get()["status"], empty.get()["turn"]) == ("playing", None)
    assert "Nobody is at this table" in empty.send("roll", {"dice": YIXIU}).json()["detail"]
    party.move("move", ref="d", table=2)
    assert empty.roll(YIXIU)["name"] == "D"
    party.move("move", ref="d", table=1)
    finish(party, "1")
    assert party.move("end")["all_final"]  # Nobody has to wait for an empty table.


def test_a_table_that_was_opened_by_mistake_is_removed_with_its_prizes(party):
    party.change_prizes(yixiu={"value": 1})
    late = party.move("guests", name="Z", group="IT", table=22)["guest"]
    assert party.get("results")["value_left"] == 4 * 32
    assert "Z sits at table 22" in party.send("remove-table", {"table": 22}).json()["detail"]
    party.move("move", ref=late["ref"], table=2)
    assert len(party.move("remove-table", table=22)["tables"]) == 3
    assert (party.get("results")["value_left"], row(party, late["ref"])["group"]) == (3 * 32, "IT")
    assert party.api.get(f"/games/{late['game']}").status_code == 404
    assert "/table" in faults(party.send("remove-table", {"table": 22}))

    party.tables["3"].roll(NOTHING)
    for ref in "fg":
        party.move("move", ref=ref, table=22)
    assert "has rolled" in party.send("remove-table", {"table": 3}).json()["detail"]
    assert party.tables["22"].move("players")["ref"] != late["ref"]


def test_a_late_repeat_does_nothing_twice(party):
    first = [("guests", {"name": "Z"}), ("move", {"ref": "a", "table": 2}), ("last-round", {})]
    for route, body in first:
        ok(party.send(route, body, key=route))
    party.move("move", ref="a", table=3)
    before = party.move("last-round", cancel=True)
    for route, body in first:
        again = party.send(route, body, key=route)
        assert (ok(again)["tables"], again.headers["Idempotent-Replayed"]) == (
            before["tables"],
            "true",
        )
    assert refusal(party.send("end", key="move")) == (422, "idempotency_mismatch")


def test_counts_change_at_every_table_or_none_and_values_always_on_the_sheet(party):
    party.tables["1"].roll(YIXIU)
    before = party.get()
    mixed = party.send("prizes", {"yixiu": 10, "erju": {"name": "Mug"}}, method="PATCH")
    assert (refusal(mixed), mixed.json()["tables"]) == ((409, "move_not_allowed"), ["1"])
    assert party.get() == before
    assert refused(party.change_prizes(一秀={"count": 32, "name": "Tea", "value": 6.5})) == []
    party.tables["1"].move("undo")
    assert refused(party.change_prizes(yixiu=10)) == []
    party.tables["1"].roll(YIXIU)
    party.move("guests", name="Z", table=4)
    stocks = [table.get()["prizes"]["yixiu"] for table in party.tables.values()]
    assert [(each["total"], each["name"]) for each in stocks] == [(10, "Tea")] * 4
    assert "Every count is 0" in faults(party.send("prizes", prizes(), method="PATCH"))[""]

    party.move("end", force=True)
    assert len(party.change_prizes(yixiu={"value": "0.07"})["refused"]) == 4
    sheet = party.get("results")
    assert (sheet["value_won"], sheet["value_left"]) == (0.07, 2.73)


def test_the_last_round_and_the_end(party):
    finish(party, "3")
    one, two, _ = party.tables.values()
    called = party.move("last-round")
    assert ([each["last_round"] for each in called["tables"]], refused(called)) == (
        [True, True, False],
        [],
    )
    one.move("last-round", cancel=True)
    assert refused(party.move("last-round", cancel=True)) == [("1", "move_not_allowed")]
    party.move("last-round")

    assert refusal(early := party.send("end")) == (409, "move_not_allowed")
    assert early.json()["tables"] == ["1", "2"]
    assert "table 1, 2" in early.json()["detail"]
    two.roll(NOTHING, NOTHING)
    assert party.send("end").json()["tables"] == ["1"]
    assert party.send("playoff").json()["tables"] == ["1", "2"]
    ended = party.move("end", force=True)
    assert (ended["all_final"], ended["refused"]) == (True, [])
    assert [each.get()["end_reason"] for each in (one, two)] == ["host", "round_limit"]


def test_whom_each_table_sends(api):
    party = create_party(api, 18, table_size=3, source="table")
    tables = party.tables
    tables["1"].roll(SIHONG, WUZI, DUITANG)
    tables["2"].roll(ERJU, YIXIU, DUITANG, ERJU)  # one 对堂 outranks any number of 二举
    tables["3"].move("skip")
    for label, first_three in [("4", [NOTHING, YIXIU, YIXIU]), ("5", [NOTHING] * 3)]:
        party.move("move", ref="00002", table=label)
        tables[label].roll(*first_three, SIHONG)  # Guest 2 again, who is sent already
    tables["6"].move("skip")
    tables["6"].roll(NOTHING, SIHONG)
    tables["6"].move("undo")
    tables["6"].change(2, away=True)
    listed = party.get("finalists")["finalists"]
    assert [(each["away"], each["in_playoff"]) for each in listed[-2:]] == [
        *((False, None), (True, None))
    ]
    sent = [(each["table"], each["name"], each["by"]) for each in listed]
    assert sent == [
        ("1", "Guest 2", "champion"),
        ("2", "Guest 6", "prizes"),
        ("4", "Guest 11", "prizes"),
        ("5", "Guest 13", "prizes"),
        ("6", "Guest 17", "prizes"),  # Guest 16 has the lower seat, but has never rolled.
    ]


def test_there_is_one_playoff_on_the_partys_terms(api):
    party = create_party(api, staff(4), table_size=2, source="table", rules="xiamen", title="晚宴")
    party.tables["1"].roll(SIHONG)
    party.move("end", force=True)
    assert "the tables send 1" in party.send("playoff").json()["detail"]
    assert "/players/1" in faults(party.send("playoff", {"players": ["00001", "x"]}))
    assert "/players/1" in faults(party.send("playoff", {"players": ["00001", "00001"]}))
    body = {"players": ["00004", "00001"], "places": ["Phone", "Tea", "Mug"]}
    assert "/places" in faults(party.send("playoff", body))

    ok(party.send("playoff", body := body | {"places": ["Phone"]}, key="first"))
    first = party.playoff
    game = first.get()
    assert [player["name"] for player in game["players"]] == ["Guest 4", "Guest 1"]
    shown = game["party"], game["table"], game["title"], game["source"], game["protected"]
    assert (*shown, game["rules"]["preset"]) == (party.id, None, "晚宴", "table", True, "xiamen")
    assert refusal(party.send("playoff", body)) == (409, "move_not_allowed")
    assert refusal(first.send("", method="DELETE", token=first.get("tokens")["host"]))[0] == 403

    first.roll(SIHONG)
    assert first.send("", method="DELETE").status_code == 204
    assert ok(party.send("playoff", body, key="first"))["playoff"] is None
    assert party.move("playoff", **body)["playoff"] not in (None, first.id)


def test_drawn_dice_are_never_drawn_again_for_another_playoff(api):
    party = create_party(api, 2)
    party.move("end", force=True)
    for move, status in [("skip", 204), ("roll", 409)]:
        party.move("playoff", players=["00001", "00002"])
        party.playoff.move(move)
        assert party.playoff.send("", method="DELETE").status_code == status
