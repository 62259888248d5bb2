from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

from tests.support.api import ok, prizes
from tests.support.crowd import Crowd, watch_to_the_end
from tests.support.parties import create_party
from tests.support.servers import eventually
from tests.support.slots import move_slot


def test_a_whole_game_with_a_stream_while_its_slot_moves(cluster, start_gunicorn, connect, stack):
    api, seen = connect(start_gunicorn(url=cluster[0].url, workers=2, heartbeat_seconds=300)), []
    table = api.create(prizes=prizes(zhuangyuan=2, duitang=40, yixiu=99), rules={"sweep": "none"})
    viewer = stack.enter_context(ThreadPoolExecutor(1)).submit(watch_to_the_end, table, seen)
    with Crowd([table]) as crowd:

        def somebody_tries():
            before = len(crowd.answered) + len(crowd.setbacks)
            eventually(lambda: len(crowd.answered) + len(crowd.setbacks) > before + 1)

        move_slot(cluster, table.id, somebody_tries)
        crowd.plays_on()
    while table.move("autoplay")["status"] == "playing":
        pass
    assert viewer.result() == 0
    assert seen == table.events()


def test_games_spread_over_the_nodes_and_a_keyed_create_is_made_once(cluster, api_with):
    apis = [api_with(node.url, rate_limit=10_000) for node in cluster]
    before = [node.client.dbsize() for node in cluster]
    for _ in range(60):
        request = {"json": {"players": 2}, "headers": {"Idempotency-Key": str(uuid4())}}
        assert len({api.post("/games", **request).json()["id"] for api in apis}) == 1
    assert all(node.client.dbsize() > size for node, size in zip(cluster, before, strict=True))
    assert apis[0].create().move("autoplay")["final"]


def test_a_party_keeps_to_one_slot_and_goes_on_when_that_moves(cluster, api_with):
    before = {key for node in cluster for key in node.client.keys("*")}
    party = create_party(api_with(cluster[0].url), 24, table_size=2)
    party.move("reset")
    assert sum(bool(node.client.keys(f"*{{{party.id}}}*")) for node in cluster) == 1
    move_slot(cluster, party.id, lambda: None)

    party.move("move", ref="00001", table="new")
    party.move("merge", ref="00003", into="00005")
    party.move("last-round")
    for table in party.tables.values():
        ok(table.send("autoplay", token=party.token))
    party.move("playoff", places=[{"value": 100}])
    party.playoff.move("autoplay")
    sheet = party.get("results")
    assert (sheet["all_final"], len(sheet["guests"]), sheet["value_won"]) == (True, 23, 100)
    for table in party.get("tokens")["tables"]:
        assert ok(party.api.post("/codes", json={"code": table["code"]}))["game"] == table["game"]

    assert party.send("", method="DELETE").status_code == 204
    assert {key for node in cluster for key in node.client.keys("*")} <= before | {b"jinhua:secret"}
