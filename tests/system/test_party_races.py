"""A party's commands race each other and the rolls, through two processes."""

import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal

import pytest

from tests.support.api import ENDLESS, ok, prizes, refusal
from tests.support.parties import create_party

PRICED = prizes(
    zhuangyuan={"count": 2, "value": 99.99},
    duitang={"count": 1000, "value": 6.5},
    yixiu={"count": 1000, "value": 0.07},
)


@pytest.fixture
def apis(two_servers, connect):
    return [connect(server) for server in two_servers]


@pytest.fixture
def at_once(apis, stack):
    """Sends requests of (sender, route, body) at once, through each process in turn."""
    pool = stack.enter_context(ThreadPoolExecutor(6))

    def at_once(*requests, key=None):
        def send(number):
            sender, route, body = requests[number]
            method = "PATCH" if route == "prizes" else "POST"
            return sender.via(apis[number % 2]).send(route, body, method=method, key=key)

        return list(pool.map(send, range(len(requests))))

    return at_once


def statuses(replies):
    return sorted(reply.status_code for reply in replies)


def assert_all_agree(party):
    """The register, the tables and the sheet have the same guests, at one table each."""
    register, sheet, present = party.get("guests")["guests"], party.get("results"), []
    won, bought = Counter(), 0
    for label, table in party.tables_in_full.items():
        results, _ = table.assert_books_balance()
        present += [(p["ref"], label, p["name"]) for p in table.get()["players"] if not p["away"]]
        bought += sum(
            p["total"] * Decimal(str(p["value"] or 0)) for p in results["prizes"].values()
        )
        for player in results["players"]:
            won.update({(player["ref"], tier): n for tier, n in player["prizes"].items()})
    for guests in (register, sheet["guests"]):
        assert sorted(present) == sorted((g["ref"], g["table"], g["name"]) for g in guests)
        assert won == Counter({(g["ref"], t): n for g in guests for t, n in g["prizes"].items()})
    assert Decimal(str(sheet["value_won"])) + Decimal(str(sheet["value_left"])) == bought
    return register


def test_one_ref_is_one_guest_at_one_table(apis, at_once):
    party = create_party(apis[0], 12, table_size=3)
    for n in range(6):
        same_ref = [(party, "guests", {"name": "Z", "ref": f"z{n}", "table": t}) for t in (1, 2)]
        assert statuses(at_once(*same_ref)) == [200, 422]
        moves = [(party, "move", {"ref": "00001", "table": (n + t) % 4 + 1}) for t in range(3)]
        assert statuses(at_once(*moves)) == [200] * 3
        twins = at_once(*[(party, "guests", {"name": f"Late {n}"})] * 2, key=f"late {n}")
        assert ok(twins[0])["guest"] == ok(twins[1])["guest"]
        opening = [(party, "guests", {"name": name, "table": f"new {n}"}) for name in "AB"]
        assert statuses(at_once(*opening)) == [200] * 2
        assert len(assert_all_agree(party)) == 12 + 4 * (n + 1)

    merges = [{"ref": "00002", "into": "00005"}, {"ref": "00005", "into": "00002"}]
    assert statuses(at_once(*((party, "merge", body) for body in merges))) == [200, 422]
    edits = [(party, "edit-guest", {"ref": ref, "new_ref": "7"}) for ref in ("00007", "00010")]
    assert statuses(at_once(*edits)) == [200, 409]
    assert len(assert_all_agree(party)) == 35
    party.move("end", force=True)
    playoffs = [(party, "playoff", {"players": ["00001", "00003"]})] * 2
    assert statuses(at_once(*playoffs)) == [200, 409]
    assert statuses(at_once(*[(party, "reset", {"run": 1})] * 2)) == [200, 409]


def test_any_commands_at_once_with_rolls_and_walk_ins(apis, at_once):
    party = create_party(apis[0], 12, table_size=4, **ENDLESS | {"prizes": PRICED})
    tables, chance, guests = list(party.tables.values()), random.Random(20), 12
    for n in range(12):
        one, other = chance.sample([g["ref"] for g in party.get("guests")["guests"]], 2)
        commands = [
            (party, "move", {"ref": one, "table": chance.randint(1, 3)}),
            (party, "move", {"ref": other, "table": chance.randint(1, 4)}),
            (party, "merge", {"ref": one, "into": other}),
            (party, "edit-guest", {"ref": one, "name": f"Name {n}", "new_ref": f"r{n}"}),
            (party, "collect", {"ref": other, "collected": True}),
            (party, "guests", {"guests": [{"name": f"Bus {n}"}]}),
            (party, "prizes", {"yixiu": {"value": n / 100}}),
            (chance.choice(tables), "players", {"name": f"Walk-in {n}"}),
        ]
        requests = [*chance.sample(commands, 4), *((table, "roll", {}) for table in tables * 2)]
        chance.shuffle(requests)
        seqs = [table.get()["seq"] for table in tables]
        rolls = []
        for (_, route, _), reply in zip(requests, at_once(*requests), strict=True):
            assert reply.status_code in (200, 409, 422), reply.text
            if reply.is_success:
                guests += {"guests": 1, "players": 1, "merge": -1}.get(route, 0)
                rolls += [reply.json()["dice"]] if route == "roll" else []
        logged = [e for t, seq in zip(tables, seqs, strict=True) for e in t.events()[seq:]]
        assert sorted(rolls) == sorted(e["dice"] for e in logged if e["type"] == "roll")
        assert len(assert_all_agree(party)) == guests


def test_a_change_of_counts_or_a_reset_against_a_roll(apis, at_once):
    party = create_party(apis[0], 6, table_size=2, **ENDLESS)
    tables = list(party.tables.values())
    for run in range(1, 9):
        roll, before = (tables[run % 3], "roll", {"run": run}), tables[0].get()["prizes"]["yixiu"]
        change, rolled = at_once((party, "prizes", {"yixiu": {"count": run}}), roll)
        counts = {table.get()["prizes"]["yixiu"]["total"] for table in tables}
        assert (change.status_code, counts) in [(200, {run}), (409, {before["total"]})]

        reset, second = at_once((party, "reset", {}), roll)
        assert ok(reset)["run"] == run + 1
        assert second.is_success or refusal(second) == (409, "stale_run")
        assert [table.get()["seq"] for table in tables] == [0] * 3
        won = Counter(t["tier"] for r in (rolled, second) for t in r.json().get("transfers", []))
        sheet = party.get("results", run=run)["guests"]
        assert sum(guest["prizes"]["yixiu"] for guest in sheet) == won["yixiu"]


def test_a_step_in_a_servers_clock_moves_nobody(api, monkeypatch):
    party, now = create_party(api, 6, table_size=2), time.time()
    for hours, table in [(0, "2"), (-1, "3"), (-2, "1"), (-3, "2")]:
        monkeypatch.setattr(time, "time", lambda at=now + 3600 * hours: at)
        monkeypatch.setattr(time, "time_ns", lambda: int(time.time() * 1e9))
        assert party.move("move", ref="00001", table=table)["guest"]["table"] == table
        assert {g["ref"]: g["table"] for g in assert_all_agree(party)}["00001"] == table
