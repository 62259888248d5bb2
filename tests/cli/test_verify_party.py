"""`verify` on parties."""

import json
import re
from functools import reduce
from operator import getitem

import pytest

from service.cli.verify import party as proof
from tests.support.api import prizes
from tests.support.parties import create_party

SIHONG, WUZI = "444423", "333336"


@pytest.fixture
def saved(tmp_path):
    return tmp_path / "saved"


def test_a_drawn_party_is_verified_from_its_first_roll_to_its_playoff(
    server, connect, run, saved, monkeypatch
):
    party = create_party(connect(server), 26, table_size=2, prizes=prizes(zhuangyuan=1, yixiu=2))
    link, first = f"{server.url}/party/{party.id}", party.tables["1"]
    first.move("players", name="Zoe")
    party.move("move", ref="00003", table="主桌")
    first.move("autoplay", max_moves=1)
    with monkeypatch.context() as patch:
        patch.setattr(proof, "FRESH_SECONDS", 0)
        said = run(None, "verify", f"{link}/desk#organiser={party.token}", status=3)
    assert re.fullmatch(r"UNFINISHED\. .*\nStill playing: (Table \d+, ){10}and \d more\.\n", said)

    for table in party.tables.values():
        table.move("autoplay", max_moves=60)
    party.move("end", force=True)
    party.move("playoff")
    party.playoff.move("autoplay")
    noted = first.get()["fairness"]["commitment"]
    (said,) = run(None, "verify", link, "--commitment", noted, "--save", saved).splitlines()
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
    monkeypatch.setattr(proof, "FRESH_SECONDS", 0)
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
