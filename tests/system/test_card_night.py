import json
import re
import time
from concurrent.futures import ThreadPoolExecutor
from copy import copy
from datetime import datetime

import pytest
from click.testing import CliRunner

from service.cli import main
from tests.support.api import ok, streamed
from tests.support.card_night import CardTable
from tests.support.servers import eventually


@pytest.fixture
def apis(two_servers, connect):
    return [connect(server) for server in two_servers]


def via(table, api):
    other = copy(table)
    other.api = api
    return other


def deadline(table):
    turn = table.get()["turn"]
    return turn and datetime.fromisoformat(turn["deadline"]).timestamp()


def test_the_timer_runs_from_the_deal_and_only_a_new_turn_starts_it_again(api):
    table = CardTable(api, 4, timer=3600, lobby=True)
    table.move("start")
    assert (table.created["timer"]["then"], deadline(table)) == ("fold", None)
    before = time.time()
    table.move("deal")
    first = deadline(table)
    assert before - 0.001 <= first - 3600 <= time.time()
    table.play("1 look", "2 look", "3 fold")
    table.move("players")
    assert deadline(table) == first
    table.play("1 call")
    assert deadline(table) > first
    table.play("1 fold", "2 fold")
    assert deadline(table) is None


def test_a_time_out_fires_neither_at_once_nor_twice_nor_never(apis, stack):
    table = CardTable(apis[0], 2, timer=1)
    streams = [stack.enter_context(api.stream("GET", f"{table.path}/stream")) for api in apis * 3]
    events = streamed(streams[0].iter_lines())
    for sits_out in (False, True, False):  # more in a row than there are seats: it never rests
        table.move("deal")
        due = deadline(table)
        _, fold = next(events), next(events)
        assert time.time() >= due
        assert (fold["seat"], fold["action"], fold["timed_out"]) == (1, "fold", True)
        assert fold["sat_out"] is sits_out
        if sits_out:
            assert ok(table.sit_out(1, away=False)) == next(events)
    assert fold["message"].startswith("Player 1 folds (timed out). Player 2 takes 20")
    assert (table.get()["seq"], table.chips) == (7, [970, 1030])


def test_no_stream_outlives_its_replaced_token(apis, stack):
    table = CardTable(apis[0])
    headers = {"Authorization": f"Bearer {table.seats[1]}", "Accept": "text/event-stream"}
    streams = [
        stack.enter_context(apis[1].stream("GET", f"{table.path}/{route}", headers=headers))
        for route in ("view", "stream")
    ]
    with ThreadPoolExecutor(1) as pool:
        wait = pool.submit(apis[1].get, f"{table.path}/events?wait=30", headers=headers)
        table.seats[1] = table.move("players/1/token")["token"]
        table.move("deal")
        table.play("1 look")
        assert wait.result().status_code == 401
    for stream in streams:
        assert '"deal"' not in stream.read().decode()


def test_two_seats_acting_at_the_same_moment_through_two_processes(apis):
    table = CardTable(apis[0], 2)
    tables = [via(table, api) for api in apis]
    with ThreadPoolExecutor(2) as pool:

        def at_once(*moves):
            answers = pool.map(lambda each, move: each.try_to(**move), tables, moves)
            return sorted(answer.status_code for answer in answers)

        for _ in range(12):
            seat = table.move("deal")["turn"]["seat"]
            assert at_once(*[{"seat": seat, "action": "call"}] * 2) == [200, 409]
            tap = {"seat": 3 - seat, "action": "call", "key": f"tap {table.get()['seq']}"}
            assert at_once(tap, tap) == [200, 200]
            assert at_once({"seat": 1, "action": "fold"}, {"seat": 2, "action": "fold"}) == [
                200,
                409,
            ]
            assert table.hand()["win"]["pot"] == 40
    results = table.get("results")
    assert (results["seq"], sum(table.chips)) == (48, 2000)
    assert sum(player["wins"] for player in results["players"]) == 12


@pytest.fixture
def evening(apis):
    """With every kind of event, and a hand under way."""
    table = CardTable(apis[0], ["Ann", "Bob", "Cai"], lobby=True, seed="中秋", timer=3600)
    table.move("start")
    table.move("deal", salt="luck")
    table.play("1 call", "2 look", "2 raise 20", "3 call", "1 compare 3")
    table.zoes = ok(table.send("players", {"name": "Zoe"}, token=table.tokens["invite"]))["token"]
    table.change(2, away=True)
    table.move("players/2/chips", amount=500)
    ok(table.send("order", {"seats": [4, 3, 2, 1]}, method="PUT"))
    table.change(4, away=False)
    table.move("deal")
    return table


def test_no_card_reaches_the_log(evening, two_servers):
    evening.act(1, "look")
    assert evening.try_to(1, "look").status_code == 409
    evening.send("stream?after=x", method="GET", token=evening.seats[1])
    assert eventually(lambda: '/stream","status":422' in two_servers[0].log)
    assert '/act","status":200' in (log := two_servers[0].log)
    assert not re.search(r"\b[2-9TJQKA][cdhs]\b|pair|high_card", log)


def test_verify_checks_the_payments_and_at_the_end_the_cards_too(evening, tmp_path):
    link, saved = str(evening.api.base_url.join(evening.path)), tmp_path / "night.json"

    def verify(*words):
        result = CliRunner().invoke(main, ["verify", *map(str, words)], catch_exceptions=False)
        return result.exit_code, result.output

    def tampered(change):
        assert verify(link, "--save", saved)[0] != 1
        change(record := json.loads(saved.read_bytes()))
        saved.write_text(json.dumps(record))
        status, said = verify(saved)
        assert status == 1
        return said

    bobs_look = ok(evening.send("events", method="GET", token=evening.seats[2]))["events"][3]
    status, said = verify(link, "--hidden")
    assert (status, "The payments of all 13 moves" in said, "Hand " in said) == (3, True, False)
    assert "Move 3: the pot" in tampered(lambda r: r["events"][2]["payments"][0].update(amount=1))
    assert "seat 1's chips" in tampered(lambda r: r["results"]["players"][0].update(chips=5000))
    assert "cannot pay" in tampered(lambda r: r["events"][2]["payments"][0].update(amount=-10))
    gift, extra = {"amount": 5, "from": "bank", "to": 1}, {"seat": 9, "chips": 5}
    assert "the bank" in tampered(lambda r: r["events"][3]["payments"].append(gift))
    assert "seat 9's chips" in tampered(lambda r: r["results"]["players"].append(extra))
    assert "real table" in tampered(lambda r: r["game"].update(source="table", fairness=None))
    assert "Move 2 is missing" in tampered(lambda r: r["events"].pop(1))

    evening.move("end")
    for token in evening.seats.values():
        ok(evening.send("reveal", token=token))
    status, said = verify(link, "--hidden")
    assert (status, "agree to reveal it: 4." in said, "Hand " in said) == (3, True, False)
    assert "seat 1's chips" in tampered(lambda r: r["results"]["players"][0].update(chips=5000))
    assert "withheld" in tampered(lambda r: r["game"]["reveal"].update(waiting_for=[]))
    assert "never dealt in" in tampered(lambda r: r["game"]["reveal"].update(waiting_for=[9]))

    ok(evening.send("reveal", token=evening.zoes))
    status, said = verify(link, "--hidden")
    assert (status, said.count("Hand ")) == (0, 2)
    assert f"Bob {' '.join(bobs_look['shown'][0]['cards'])}" in said
    assert "Move 7: /lost" in tampered(lambda r: r["events"][6].update(lost=[2]))
    assert "Move 7: /lost" in tampered(lambda r: r["events"][1].update(salt="e"))
    assert "timer makes no such move" in tampered(lambda r: r["events"][2].update(timed_out=True))
