"""`verify` on parties."""

import json
import re
from functools import reduce
from operator import getitem

import pytest

from service.cli.verify.party import record as proof
from tests.support.api import ok, prizes
from tests.support.parties import create_party

SIHONG, WUZI, YIXIU, NOTHING = "444423", "333336", "412355", "112235"


@pytest.fixture
def saved(tmp_path):
    return tmp_path / "saved"


@pytest.fixture
def verify(server, run, saved, monkeypatch):
    """Verifies a party or a game as it is now, and saves its record."""
    monkeypatch.setattr(proof, "FRESH_SECONDS", 0)

    def verify(subject, *words, **options):
        subject.get()  # The organiser's read renews the cached overview, which spares the wait.
        return run(None, "verify", server.url + subject.path, "--save", saved, *words, **options)

    return verify


@pytest.fixture
def tampered(run, saved):
    """Verifies a copy of the saved record with values changed, each given after its path."""

    def tampered(*changes, status=1):
        record, copy = json.loads(saved.read_bytes()), saved.with_name("copy")
        for *path, last, value in changes:
            reduce(getitem, path, record)[last] = value
        copy.write_text(json.dumps(record))
        return run(None, "verify", copy, status=status)

    return tampered


@pytest.fixture
def dinner(server, connect):
    """Ann holds the 状元 of tables 1 and 2, where Dee has a 一秀. Table 3 has another Ann."""
    names = ["Ann", "Bob", "Cy", "Dee", "Ann", "Fay"]
    guests = [
        {"name": name, "ref": f"r{n}", "group": "AB"[n % 2]} for n, name in enumerate(names, 1)
    ]
    stock = prizes(zhuangyuan={"count": 1, "value": 500.05}, yixiu={"count": 9, "value": 0.1})
    party = create_party(connect(server), guests, table_size=2, source="table", prizes=stock)
    one, two, three = party.tables.values()
    one.roll(SIHONG, YIXIU)
    party.move("move", ref="r1", table="2")
    two.roll(NOTHING, YIXIU, WUZI)
    three.roll(SIHONG)
    party.move("end", force=True)
    party.move("playoff", rolls=1, places=[{"name": "Car", "value": 9000}, {"value": 20.5}])
    return party


def with_token(party):
    return {"JINHUA_ORGANISER_TOKEN": party.token}


def test_a_drawn_party_is_verified_from_its_first_roll_to_its_playoff(
    server, connect, run, saved, monkeypatch
):
    party = create_party(connect(server), 26, table_size=2, prizes=prizes(zhuangyuan=1, yixiu=2))
    link, first = f"{server.url}/party/{party.id}", party.tables["1"]
    first.move("players", name="Zoe")
    party.move("move", ref="00003", table="主桌")
    first.move("autoplay", max_moves=1)
    party.get()
    with monkeypatch.context() as patch:
        patch.setattr(proof, "FRESH_SECONDS", 0)
        said = run(None, "verify", f"{link}/desk#organiser={party.token}", status=3)
    assert re.fullmatch(
        r"UNFINISHED\. .*\nStill playing: [^,]*主桌, (Table \d+, ){9}and \d more\.\n", said
    )

    for table in party.tables.values():
        table.move("autoplay", max_moves=60)
    party.move("end", force=True)
    party.move("playoff")
    party.playoff.move("autoplay")
    noted = first.get()["fairness"]["commitment"]
    said, sent, *_ = run(None, "verify", link, "--commitment", noted, "--save", saved).splitlines()
    assert sent.startswith("Each table sent its best candidate")
    moves = sum(each.get()["seq"] for each in (*party.tables.values(), party.playoff))
    assert said.startswith(f"OK. All {moves:,} moves at 14 tables and the playoff")
    assert "No game of this party" in run(None, "verify", saved, "--commitment=0", status=1)
    assert "OK." in run(None, "verify", server.url + first.path)

    record = json.loads(saved.read_bytes())
    for published in record["games"].values():
        published["game"]["fairness"]["server_seed"] = "00" * 32
    saved.write_text(json.dumps(record))
    said = run(None, "verify", saved, status=1).splitlines()
    assert said[0] == "WRONG. Playoff: The seed is not the one that the game committed to."
    assert (len(said), said[-1]) == (11, "WRONG. And 5 more tables.")


def test_the_overview_must_agree_with_the_tables_as_they_were_when_it_was_read(
    server, connect, run, saved, monkeypatch
):
    party = create_party(connect(server), table_size=2, source="table")
    one, two, three = party.tables.values()
    one.roll(SIHONG)
    two.roll(WUZI)
    fetch_game = proof.fetch_game

    def while_play_goes_on(*args):
        three.roll("444411")
        return fetch_game(*args)

    monkeypatch.setattr(proof, "fetch_game", while_play_goes_on)
    assert "taken as typed in" in run(None, "verify", server.url + party.path, "--save", saved)
    honest = saved.read_bytes()
    best = json.loads(honest)["party"]["best"]
    for (*path, last), value, status, said in [
        (("party", "tables", 0, "champion", "name"), "Eve", 1, "Table 1: The overview: /champion"),
        (("party", "tables", 1, "prizes_left"), 63, 1, "Table 2: The overview: /prizes_left"),
        (("party", "tables", 1, "seq"), 2, 1, "Table 2: The overview is at move 2"),
        (("party", "tables", 2, "game"), one.id, 1, "Table 3: The game's table is not"),
        (("party", "best"), best[::-1], 1, "The overview: /best/0"),
        (("party", "best"), best[:1], 1, "The overview: /best"),
        (("party", "all_final"), True, 1, "all_final is not that of its games"),
        (("party", "rules", "sweep"), "none", 1, "Table 1: The game's rules"),
        (("games", two.id, "events", 0, "pattern"), "sihong", 1, "Table 2: Move 1: /pattern"),
        (("games", two.id, "events", 0, "type"), "mahjong", 2, "Upgrade"),
        (("games",), {}, 2, "not a whole"),
        (("format",), 3, 2, "Upgrade"),
    ]:
        record = json.loads(honest)
        reduce(getitem, path, record)[last] = value
        saved.write_text(json.dumps(record))
        assert said in run(None, "verify", saved, status=status)


def test_each_table_must_have_sent_its_best_candidate(dinner, verify, tampered):
    assert verify(dinner).splitlines()[1:] == [
        "Each table sent its best candidate, and the playoff opened with them.",
        "Table 2 passed over Ann (seat 3) as a guest who had been sent already. "
        "Only --sheet can tell that from a namesake.",
    ]
    sent, playoff = dinner.get()["sent"], ("games", dinner.playoff.id)
    first, nobody = ("party", "sent", 0), {"seat": None, "by": None}
    for changes, said in [
        (
            [(*first, "seat", 2)],
            "Table 1 sent seat 2 (by champion), but its best candidate was Ann",
        ),
        ([(*first, "by", "prizes")], "Table 1 sent seat 1 (by prizes)"),
        ([("party", "sent", 1, "seat", 1)], "its best candidate was Dee (seat 2)"),
        ([(*first, "seq", 2)], "Table 1 was not final at move 2"),
        ([(*first, "seq", 99)], "Table 1 was not final at move 99"),
        ([(*first, sent[0] | nobody)], "The tables sent 2, but the playoff opened with 3"),
        ([("party", "sent", sent[::-1])], "each table once, and in order"),
        ([(*first, sent[1])], "each table once, and in order"),
    ]:
        assert said in tampered(*changes)
    stranger = [(*playoff, part, "players", 1, "name", "Eve") for part in ("game", "results")]
    assert "Table 2 sent Dee (seat 2), but the playoff seated Eve" in tampered(*stranger)
    assert "Table 3 would now send" in tampered(("party", "sent", 2, "table", "9"), status=0)

    # With refs, the two Anns are told apart.
    assert "passed over" not in verify(dinner, "--sheet", **with_token(dinner))
    twice = ("party", "sent", 1, sent[1] | {"seat": 3, "by": "champion"})
    assert "Table 2 sent seat 3 (by champion)" in tampered(twice)


def test_what_the_organiser_did_to_the_finalists_is_said(dinner, verify):
    first = dinner.tables_in_full["1"]
    first.move("reopen", reason="A wrong roll")
    first.move("correct", seq=1, dice=NOTHING)
    dinner.playoff.move("players", ref="r6")
    said = verify(dinner).splitlines()
    assert "Table 1 would now send Bob (seat 2), but it sent Ann (seat 1)." in said
    assert "Table 2 would now send Ann (seat 3), but it sent Dee (seat 2)." in said
    assert "The organiser added 1 to the playoff after it was made." in said

    first.move("end")
    assert dinner.playoff.send("", method="DELETE").status_code == 204
    dinner.move("playoff", players=["r3", "r6"])
    assert "The finalists are not checked: the organiser chose them" in verify(dinner)


def test_the_sheet_is_counted_again_from_the_logs(dinner, verify, tampered, saved, run):
    dinner.playoff.roll(WUZI, NOTHING, SIHONG)
    dinner.playoff.move("end")
    dinner.move("merge", ref="r5", into="r1")
    dinner.move("edit-guest", ref="r2", name="Bobby", new_ref="r22")
    dinner.change_prizes(places=[{"name": "Bicycle", "value": 800}, {"value": 20.5}])
    assert "The sheet is right for all 5 guests" in verify(dinner, "--sheet", **with_token(dinner))
    assert dinner.token not in saved.read_text()
    assert saved.stat().st_mode & 0o777 == 0o600
    assert "The sheet is right" in run(None, "verify", saved)

    sheet = json.loads(saved.read_bytes())["sheet"]
    rows = sheet["guests"]
    ann, bob = (("sheet", "guests", [r["ref"] for r in rows].index(ref)) for ref in ("r1", "r22"))
    assert (rows[ann[-1]]["value"], sheet["value_won"]) == (2320.65, 2320.85)
    for change, said in [
        ((*bob, "prizes", "yixiu", 2), "Bobby (ref r22): /prizes/yixiu is 2"),
        ((*bob, "value", 0.11), "Bobby (ref r22): /value is 0.11"),
        ((*bob, "playoff", rows[ann[-1]]["playoff"]), "Bobby (ref r22): /playoff"),
        ((*ann, "more_playoff", []), "Ann (ref r1): /more_playoff"),
        ((*bob, "name", "Eve"), "Eve (ref r22): no seat has that ref with its name"),
        ((*bob, "ref", "r99"), "0 rows for the guest with ref r22"),
        ((*bob, "group", "B"), "The sheet's row for group"),
        (("sheet", "guests", [*rows, rows[bob[-1]]]), "2 rows for the guest with ref r22"),
        (("sheet", "groups", 0, "value", 1), "row for group A: /value is 1"),
        (("sheet", "groups", sheet["groups"][1:]), "one row for each group"),
        (("sheet", "tables", 0, "left", "yixiu", 9), "row for table 1: /left/yixiu is 9"),
        (("sheet", "tables", 2, "value", 0), "row for table 3: /value is 0"),
        (("sheet", "value_won", 2320.84), "The sheet: /value_won"),
        (("sheet", "value_left", 0), "The sheet: /value_left"),
        (("party", "places", 0, "name", "Car"), "The overview: /places/0/name"),
    ]:
        assert said in tampered(change)


def test_the_token_is_asked_for_unseen_and_a_sheet_in_motion_is_not_judged(
    dinner, verify, saved, run, monkeypatch
):
    link = f"http://old.example/party/{dinner.id}/desk#organiser={dinner.token}"
    said = verify(dinner, "--sheet", typed=f"{link}\n")
    assert ("The sheet is right" in said, dinner.token in said) == (True, False)
    captain = dinner.tables["1"]
    assert "not the organiser's" in verify(
        dinner, "--sheet", typed=captain.tokens["host"], status=2
    )
    assert "token" in verify(dinner, "--sheet", typed="o_wrong", status=2)
    assert "needs a party's link" in verify(captain, "--sheet", status=2)
    verify(dinner, **with_token(dinner))
    assert not re.search(r'"r\d"|500\.05', saved.read_text())
    assert "saved with --sheet" in run(None, "verify", saved, "--sheet", status=2)

    fetch_game, playoff = proof.fetch_game, dinner.playoff

    def before_a_roll(api, game_id):
        record = fetch_game(api, game_id)
        if game_id == playoff.id:
            playoff.roll(NOTHING)
        return record

    monkeypatch.setattr(proof, "fetch_game", before_a_roll)
    assert "changed while" in verify(dinner, "--sheet", status=2, **with_token(dinner))


def test_only_a_party_changes_seats_and_places_after_the_end(dinner, verify, tampered):
    first, playoff = dinner.tables["1"], dinner.playoff
    dinner.move("edit-guest", ref="r2", name="Bobby")
    dinner.change_prizes(places=["Bicycle", "Tea"])
    verify(first)
    assert "Move 5 is not one that the rules allow" in tampered(("game", "party", None))
    verify(playoff, status=0)
    assert "only a party makes" in tampered(("game", "party", None))
    assert "/places/0/name" in tampered(("events", 0, "places", 0, "name", "Car"))


def test_only_real_dice_are_reopened(server, connect, verify, tampered):
    table = connect(server).create(["Ann"], source="table")
    table.move("end")
    table.move("reopen", reason="Too soon")
    table.roll(YIXIU)
    verify(table)
    assert "Move 1 is not one that the rules allow" in tampered(("events", 0, "type", "reopen"))
    secret = ("game", "fairness", {"commitment": "0" * 64, "server_seed": None})
    assert "never taken back" in tampered(("game", "source", "server"), secret)


def test_a_run_opens_with_the_seats_that_the_reset_left(server, connect, verify, tampered):
    party = create_party(connect(server), 5, table_size=3, source="table")
    one, two = party.tables.values()
    one.move("players")  # This guest has no name.
    ok(one.send("order", {"seats": [4, 3, 1, 2]}, method="PUT"))
    ok(one.send("players/2/claim", token=one.tokens["invite"]))
    party.move("merge", ref="00003", into="00001")
    for ref in ("00004", "00005"):
        party.move("move", ref=ref, table="3")
    assert "sheet is right" in verify(party, "--sheet", **with_token(party))

    party.move("reset")
    one.roll(SIHONG)
    one.move("players/2/token")
    ok(one.send("order", {"seats": [1, 2, 3, 4]}, method="PUT"))
    party.move("move", ref="00004", table="2")
    two.roll(YIXIU)
    party.move("end", force=True)
    party.move("playoff")
    for words in [(), ("--sheet",)]:
        assert "Each table sent" in verify(party, *words, **with_token(party))
    assert "The game's run is not" in tampered(("games", one.id, "game", "run", 3))
    verify(two)
    assert "WRONG" in tampered(("game", "run", 1))


def test_a_reset_during_the_reading_is_no_fault_of_the_record(dinner, verify, monkeypatch):
    fetch_game = proof.fetch_game
    dinner.playoff.send("", method="DELETE")

    def after_a_reset(api, game_id):
        if dinner.get()["run"] == 1:
            dinner.move("reset")
        return fetch_game(api, game_id)

    monkeypatch.setattr(proof, "fetch_game", after_a_reset)
    assert "reset while it was being read" in verify(dinner, status=2)
