"""Each guest is one entry, whom every seat, the search and the sheet name alike."""

import pytest

from tests.support.api import faults, ok, prizes, refusal
from tests.support.parties import create_party

NOTHING, YIXIU, ERJU, SIHONG = "112235", "411235", "441235", "444423"
NOT_ALLOWED = 409, "move_not_allowed"


@pytest.fixture
def party(api):
    """Ann and Bob are at table 1, and Cai and Dee at table 2, with real dice."""
    names = ["Ann", "Bob", "Cai", "Dee"]
    guests = [{"name": name, "ref": name.lower(), "group": "Sales"} for name in names]
    return create_party(api, guests, table_size=2, source="table")


def won(party):
    return {
        (each["ref"], each["name"]): {tier: n for tier, n in each["prizes"].items() if n}
        for each in party.get("results")["guests"]
    }


def walk_in(party, label, name):
    seat = party.tables[label].move("players", name=name)["seat"]
    return party.tables_in_full[label].get("results")["players"][seat - 1]["ref"]


def test_a_walk_in_with_a_listed_name_is_pointed_out_and_merged(party):
    party.tables["1"].roll(NOTHING, ERJU)
    ref = walk_in(party, "2", " bob ")
    party.tables["2"].roll(NOTHING, NOTHING, SIHONG)
    register = party.register()
    assert [(each["walk_in"], each["matches"]) for each in (register["bob"], register[ref])] == [
        *((False, []), (True, ["bob"]))
    ]
    bob = party.move("merge", ref=ref, into="bob")["guest"]
    assert (bob["name"], bob["group"], bob["table"], bob["seat"]) == ("Bob", "Sales", "2", 3)
    assert (bob["walk_in"], bob["prizes"]) == (False, prizes(zhuangyuan=1, erju=1))
    assert party.seating() == {"1": ["Ann"], "2": ["Cai", "Dee", "Bob"]}
    assert list(party.register()) == ["ann", "cai", "dee", "bob"]
    assert party.get()["best"][0]["ref"] == "bob"
    assert "/ref" in faults(party.send("merge", {"ref": ref, "into": "bob"}))
    assert "/into" in faults(party.send("merge", {"ref": "bob", "into": "bob"}))


def test_a_merged_guest_sits_where_either_was_seated_last(party):
    ref = walk_in(party, "2", "Bob")
    party.move("move", ref="bob", table="3")
    assert party.move("merge", ref=ref, into="bob")["guest"]["table"] == "3"
    assert party.move("merge", ref="cai", into="ann")["guest"]["table"] == "1"  # Both were listed.
    assert party.seating() == {"1": ["Ann"], "2": ["Dee"], "3": ["Bob"]}


def test_two_seats_of_one_table_can_be_merged_and_play_goes_on(party):
    table, in_full = party.tables["1"], party.tables_in_full["1"]
    ref = walk_in(party, "1", "Ann")
    table.roll(YIXIU, NOTHING, ERJU)
    party.move("merge", ref=ref, into="ann")
    assert party.seating()["1"] == ["Bob", "Ann"]
    table.roll(NOTHING)
    assert in_full.move("roll", ref="ann", dice=YIXIU)["seat"] == 3
    assert in_full.change(3, name="Anne", ref="a1")["seat"] == 3
    assert won(party)["a1", "Anne"] == {"erju": 1, "yixiu": 2}
    party.move("reset")
    assert party.seating()["1"] == ["Bob", "Anne"]


def test_a_merge_at_one_table_keeps_the_seat_at_which_the_guest_is_playing(party):
    ref = walk_in(party, "1", "Ann")
    party.tables["1"].change(3, away=True)
    ann = party.move("merge", ref=ref, into="ann")["guest"]
    assert (ann["table"], ann["seat"], ann["away"]) == ("1", 1, False)
    party.move("reset")
    assert party.seating()["1"] == ["Ann", "Bob"]


def test_a_ref_that_is_given_at_a_table_is_read_as_the_guest_list_reads_it(api, party):
    table = party.tables_in_full["2"]
    for ref in ("ann ", " ", "two\nlines"):
        assert "/ref" in faults(table.send("players", {"name": "Eve", "ref": ref}))
    assert "/ref" in faults(table.send("players/1", {"ref": "two\nlines"}, method="PATCH"))
    assert table.move("players", name="Eve", ref=" eve ")["ref"] == "eve"
    again = create_party(api, **party.get("setup"))
    assert list(again.register()) == ["ann", "bob", "cai", "dee", "eve"]


def test_a_latecomer_is_sent_to_an_emptied_table_only_if_no_other_is_playing(party):
    party.move("move", ref="ann", table="2")
    party.move("move", ref="bob", table="2")
    assert party.move("guests", name="Eve")["guest"]["table"] == "2"
    party.tables_in_full["2"].move("end")
    assert party.move("guests", name="Fay")["guest"]["table"] == "1"


def test_a_guest_without_a_name_is_called_the_same_at_the_playoff_after_a_move(party):
    ref = party.tables_in_full["1"].move("players")["ref"]
    party.move("end", force=True)
    party.move("playoff", players=[ref, "bob"])
    assert party.move("move", ref=ref, table="3")["guest"]["name"] == "#3-1"
    assert [each["name"] for each in party.playoff.get()["players"]] == ["#3-1", "Bob"]


def test_a_name_with_no_letters_is_matched_too(party):
    party.move("edit-guest", ref="ann", name="???")
    ref = walk_in(party, "2", "???")
    assert party.register()[ref]["matches"] == ["ann"]


def test_a_stand_in_is_a_new_guest_and_a_captain_renames_only_their_own_walk_in(party):
    one, two = party.tables.values()
    renamed = one.send("players/1", {"name": "Sam"}, method="PATCH")
    assert refusal(renamed) == (403, "forbidden")
    assert "mark Ann away" in renamed.json()["detail"]
    ref = walk_in(party, "1", "Sma")
    one.change(1, away=True)
    one.change(3, name="Sam")
    one.roll(NOTHING, SIHONG)
    assert (won(party)["ann", "Ann"], won(party)[ref, "Sam"]) == ({}, {"zhuangyuan": 1})
    assert (one.get()["walk_ins"], party.register()["ann"]["away"]) == ([3], True)

    other = walk_in(party, "2", "Eve")
    party.move("edit-guest", ref=other, new_ref="staff-9")
    party.move("move", ref=ref, table=2)
    for table, seat in [(one, 3), (two, 3), (two, 4)]:
        assert table.send(f"players/{seat}", {"name": "X"}, method="PATCH").status_code == 403


def test_a_ref_in_use_is_refused_with_the_merge_suggested_and_nobody_vanishes(party):
    before = party.get(), party.register()
    for answer in (
        party.send("edit-guest", {"ref": "ann", "name": "Anne", "new_ref": "cai"}),
        party.tables_in_full["1"].send("players/1", {"ref": "cai"}, method="PATCH"),
    ):
        assert refusal(answer) == NOT_ALLOWED
        assert all(word in answer.json()["detail"] for word in ("Ann", "Cai", "merge"))
    joined = party.tables_in_full["1"].send("players", {"name": "Zoe", "ref": "cai"})
    assert "Cai, at table 2" in faults(joined)["/ref"]
    assert "" in faults(party.send("edit-guest", {"ref": "ann"}))
    assert (party.get(), party.register()) == before


@pytest.mark.parametrize("at_a_seat", [False, True])
def test_an_edit_reaches_every_seat_and_the_playoff_even_when_all_is_final(party, at_a_seat):
    party.tables["1"].roll(SIHONG)
    party.move("move", ref="ann", table=2)
    party.tables["2"].roll(YIXIU)
    party.move("end", force=True)
    party.move("playoff", rolls=1)
    party.playoff.roll(SIHONG, NOTHING)
    party.playoff.move("end")
    if at_a_seat:
        assert party.tables_in_full["1"].change(1, name="Anne", ref="a1")["former_name"] == "Ann"
    else:
        party.move("edit-guest", ref="ann", name="Anne", new_ref="a1")
    games = [*party.tables_in_full.values(), party.playoff]
    for game, seat in zip(games, (1, 3, 1), strict=True):
        player = game.get("results")["players"][seat - 1]
        assert (player["name"], player["ref"], game.get()["final"]) == ("Anne", "a1", True)
    entry = party.move("edit-guest", ref="a1", group="")["guest"]
    assert (entry["group"], entry["playoff"]["place"]) == (None, 1)
    assert party.get()["tables"][0]["champion"]["name"] == "Anne"


def test_only_the_organiser_brings_a_guest_back_to_a_seat_that_they_left(party):
    party.move("move", ref="ann", table=2)
    assert party.tables["1"].get()["vacated"] == [1]
    back = party.tables["1"].send("players/1", {"away": False}, method="PATCH")
    assert (refusal(back), "at table 2" in back.json()["detail"]) == (NOT_ALLOWED, True)
    party.tables_in_full["1"].change(1, away=False)
    assert party.seating() == {"1": ["Ann", "Bob"], "2": ["Cai", "Dee"]}
    assert [each.get()["vacated"] for each in party.tables.values()] == [[], [3]]


def test_a_busload_is_seated_whole_or_not_at_all(party):
    ok(party.tables["2"].send("end", token=party.token))
    before = party.get(), party.register()
    for last, status in [({"table": "02"}, 409), ({"ref": "ann"}, 422), ({"ref": "x"}, 422)]:
        bus = [{"name": "Xiu", "ref": "x", "table": "9"}, "Yan", {"name": "Zoe", **last}]
        assert party.send("guests", {"guests": bus}).status_code == status
        assert (party.get(), party.register()) == before

    labels = [None, "第九桌", "Table 9", "09", "9号桌", "１桌", None, None]
    bus = [{"name": f"B{n}", "table": label} for n, label in enumerate(labels)]
    answer = party.move("guests", guests=bus)
    assert [each["table"] for each in answer["guests"]] == [
        "1",
        *["第九桌"] * 4,
        "1",
        "1",
        "第九桌",
    ]
    assert answer["table_size"] == 2
    assert [each["players"] for each in answer["tables"]] == [5, 2, 5]


def test_a_playoff_seats_only_guests_and_a_merge_of_finalists_keeps_both_prizes(party):
    party.move("end", force=True)
    places = [{"name": "Phone", "value": 50}, {"name": "Mug", "value": 5}]
    party.move("playoff", players=["ann", "bob"], places=places, rolls=1)
    playoff = party.playoff
    for body in ({"name": "Zoe"}, {"name": "Zoe", "ref": "z"}, {"ref": "ann"}):
        assert "/ref" in faults(playoff.send("players", body))
    assert playoff.move("players", name="Wrong", ref="cai")["name"] == "Cai"
    playoff.roll(ERJU, NOTHING, SIHONG)
    entry = party.move("merge", ref="cai", into="ann")["guest"]
    assert (entry["playoff"]["name"], entry["more_playoff"][0]["name"]) == ("Phone", "Mug")
    assert (entry["value"], party.get("results")["value_won"]) == (55, 55)


def test_the_sheet_says_who_has_collected_and_whether_their_prizes_changed_since(party):
    def ticks():
        rows = party.get("results")["guests"]
        return {e["ref"]: e["changed_since_collected"] for e in rows if e["collected_at"]}

    party.tables["1"].roll(SIHONG, YIXIU)
    for ref in ("ann", "bob", "cai"):
        party.move("collect", ref=ref)
    party.move("collect", ref="cai", collected=False)
    party.change_prizes(yixiu={"name": "Tea", "value": 2})
    assert ticks() == {"ann": False, "bob": False}
    party.tables["1"].move("correct", seq=1, dice=ERJU)
    assert ticks() == {"ann": True, "bob": False}
    assert party.register()["ann"]["collected_prizes"] == prizes(zhuangyuan=1)
    assert "the prizes have changed since" in party.send("results.csv", method="GET").text
    party.move("collect", ref="ann")
    party.move("merge", ref="bob", into="ann")
    assert ticks() == {"ann": False}


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("José", "jose"),
        ("Jose", "JOSÉ"),
        ("陳小華", "陈小华"),
        ("陈小华", "小華"),
        ("买买提·艾力", "买买提艾力"),
        ("买买提艾力", "买买提•艾力"),
        ("J. R. O’Neil", "jr oneil"),
        ("Søren Łukasz Đặng", "sorenlukaszdang"),
        ("Anne-Marie Straße", "ＡＮＮＥ marie strasse"),
        ("Keʻala", "keala"),
    ],
)
def test_names_match_however_they_are_written(api, name, typed):
    party = create_party(api, [name, "Somebody Else", "李四"])
    found = ok(api.get(f"{party.path}/guests", params={"q": typed}))["guests"]
    assert [each["name"] for each in found] == [name]


def test_the_public_gets_a_group_only_for_namesakes_and_the_organiser_may_drop_zeros(api):
    guests = [("陳明", "00017", "IT"), ("陈明", "00170", "HR"), ("陈明明", "7", "PR")]
    party = create_party(api, [dict(zip(("name", "ref", "group"), g, strict=True)) for g in guests])
    public = ok(api.get(f"{party.path}/guests?q=陈明"))["guests"]
    assert [each["group"] for each in public] == ["IT", "HR", None]
    assert [each["ref"] for each in party.get("guests", q="17")["guests"]] == ["00017"]
    assert ok(api.get(f"{party.path}/guests?q=17"))["guests"] == []


def test_labels_that_differ_only_in_their_spelling_are_one_table(api):
    labels = [
        "3",
        "03",
        "3桌",
        "第三桌",
        "Table 3",
        "3号桌",
        "A",
        "table a",
        "A桌",
        "13",
        "A3",
        None,
    ]
    party = create_party(api, [{"name": "X", "table": label} for label in [*labels, "第一桌"]])
    sizes = [(each["table"], each["players"]) for each in party.created["tables"]]
    assert sizes == [("第一桌", 1), ("2", 1), ("3", 6), ("13", 1), ("A", 3), ("A3", 1)]
