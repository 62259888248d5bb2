"""Parties of 2.1.0 migrate whole. tests/support/parties_2_1_0.py says how they were made."""

import signal
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count

import pytest
from redis import RedisCluster

from service.store.archive import Archive
from tests.support import parties_2_1_0 as old
from tests.support.api import Table, ok
from tests.support.lossy import WriteCutter
from tests.support.parties import Party
from tests.support.parties_2_1_0 import HALF_DONE, PARTIES, assert_opens_whole, opened, repeat
from tests.support.servers import RedisServer
from tests.support.stored import as_then, contents


@pytest.fixture(scope="module")
def own_redis():
    with RedisServer() as redis:
        yield redis


@pytest.fixture
def redis(own_redis):
    own_redis.client.flushall()
    return own_redis


@pytest.fixture
def api(redis, api_with):
    return api_with(redis.url)


def without(reply, *fields):
    if isinstance(reply, dict):
        return {key: without(value, *fields) for key, value in reply.items() if key not in fields}
    return [without(each, *fields) for each in reply] if isinstance(reply, list) else reply


def assert_all_in_one_slot(redis, party):
    assert all(party.id.encode() in key for key in redis.client.keys("*{*"))
    assert not redis.client.keys("jinhua:restoring:*")


def assert_leaves_nothing(redis, party):
    assert party.send("", method="DELETE").status_code == 204
    assert redis.client.keys() == [b"jinhua:secret"]


@pytest.mark.parametrize("name", PARTIES)
def test_a_party_opens_whole_and_answers_its_retry_keys(redis, api, name):
    old.store(redis.client, saved := PARTIES[name])
    party = assert_opens_whole(api, saved)
    assert_all_in_one_slot(redis, party)
    before, replayed = contents(redis), 0
    for request in saved["requests"]:
        reply, then = repeat(api, request), request["reply"]
        if request["token"] and reply.status_code == 401:  # That token has been replaced since.
            assert name == "playing"
            continue
        assert reply.headers["Idempotent-Replayed"] == "true", (request, reply.text)
        if request["path"].startswith("/games"):
            private = ("ref", "former_ref", "value")  # A captain is no longer shown these.
            assert without(as_then(reply.json(), then), *private) == without(then, *private)
        else:
            assert reply.json().get("refused") == then.get("refused")
        replayed += 1
    assert replayed > len(saved["requests"]) / 2
    assert contents(redis) == before
    expires_at = saved["replies"][party.path]["expires_at"]
    assert party.get()["expires_at"] == expires_at
    assert all(
        (redis.client.ttl(key) > 0) == bool(expires_at) for key in redis.client.keys("jinhua:[^s]*")
    )
    assert_leaves_nothing(redis, party)


def test_a_migrated_party_has_a_register_and_goes_on(redis, api):
    old.store(redis.client, saved := PARTIES["playing"])
    party = opened(api, saved)
    guests = party.get("guests")["guests"]
    walk_ins = [guest for guest in guests if guest["walk_in"]]
    assert [(each["table"], each["matches"]) for each in walk_ins] == [
        ("主桌", []),
        ("3", ["00002"]),
    ]
    assert party.tables["03"].get()["players"][0]["name"] == "Anne"
    assert party.seating()["alone"] == ["Zoe"]
    assert party.tables["3"].change(5, name="Bobby")["name"] == "Bobby"
    assert party.tables["3"].send("players/1", {"name": "X"}, method="PATCH").status_code == 403

    for label in ("03", "3"):
        assert party.move("move", ref="00008", table=label)["guest"]["table"] == label
    assert party.move("merge", ref=walk_ins[1]["ref"], into="00002")["guest"]["value"] == 50
    then = saved["replies"][f"{party.path}/results"]
    party.move("reset")
    assert party.get("results", run=1)["value_won"] == then["value_won"]
    assert {table.get()["prizes"]["yixiu"]["total"] for table in party.tables.values()} == {9}


def test_somebody_seated_only_at_the_playoff_keeps_the_prize_and_can_be_merged(redis, api):
    old.store(redis.client, saved := PARTIES["playoff"])
    party = opened(api, saved)
    party.playoff.move("end")
    boss = party.get("guests")["guests"][-1]
    assert (boss["name"], boss["value"]) == ("The boss", 5000)
    merged = party.move("merge", ref=boss["ref"], into="00004")["guest"]
    assert (merged["table"], merged["value"]) == ("2", 5000)


def test_somebody_at_the_playoff_alone_and_with_no_name_is_not_named_by_their_ref(redis, api):
    old.store(redis.client, saved := PARTIES["playoff"])
    for key in redis.client.keys("jinhua:{*}:game"):
        snapshot = redis.client.hget(key, "snapshot")
        redis.client.hset(key, "snapshot", snapshot.replace(b'"The boss"', b"null"))
    party = opened(api, saved)
    boss = party.get("guests")["guests"][-1]
    assert boss["name"].startswith("#")
    assert boss["ref"] not in api.get(f"/games/{party.get()['playoff']}").text


def logs(party):
    return {
        label: [event["type"] for event in table.events() if event["type"] != "player"]
        for label, table in party.tables.items()
    }


@pytest.mark.parametrize("name", HALF_DONE)
def test_the_repeat_of_a_half_done_command_does_the_rest(redis, api, name):
    old.store(redis.client, saved := HALF_DONE[name])
    party = assert_opens_whole(api, saved)
    tables = party.get("tokens")["tables"]
    reply = repeat(api, saved["request"])
    assert reply.status_code == saved["repeat"]["status"], reply.text
    if name.startswith("deletion"):
        assert redis.client.keys() == [b"jinhua:secret"]
        return

    # The tables that 2.1.0 had not made yet have other ids.
    after, kept = saved["after"], party.get("tokens")["tables"]
    assert name.startswith("removal") or all(table in kept for table in tables)
    sheet, then = party.get("results"), after[f"{party.path}/results"]
    assert without(as_then(sheet, then), "game") == without(then, "game")
    assert logs(party) == {
        table["table"]: [
            event["type"]
            for event in after[f"/games/{table['game']}/events"]["events"]
            if event["type"] != "player"
        ]
        for table in after[party.path]["tables"]
    }
    for field in ("refused", "guest"):
        then = saved["repeat"]["reply"].get(field)
        assert without(as_then(reply.json().get(field), then), "game") == without(then, "game")
    before = contents(redis)
    assert repeat(api, saved["request"]).headers["Idempotent-Replayed"] == "true"
    assert contents(redis) == before


def test_a_late_repeat_of_a_half_done_command_overwrites_nothing_newer(redis, api):
    for name in ("prizes 2", "latecomer at a new table 1", "creation 3"):
        old.store(redis.client, HALF_DONE[name])
    party = opened(api, saved := HALF_DONE["prizes 2"])
    party.change_prizes(yixiu={"value": 9})
    ok(repeat(api, saved["request"]))
    tiers = [table.get()["prizes"]["yixiu"] for table in party.tables_in_full.values()]
    assert [(each["total"], each["value"]) for each in tiers] == [(3, 9)] * 2

    party = opened(api, saved := HALF_DONE["latecomer at a new table 1"])
    party.move("guests", name="Yan", ref="z", table=2)
    assert "Yan, at table 2" in repeat(api, saved["request"]).json()["detail"]

    party = opened(api, saved := HALF_DONE["creation 3"])
    party.tables["1"].roll("444423")
    assert Party(api, repeat(api, saved["request"]).json()).get("results")["value_won"] == 300


def test_redis_killed_after_each_write_of_a_migration(redis, api_with, stack):
    saved, proxy = PARTIES["shared ref"], stack.enter_context(WriteCutter(redis))
    proxy.meanwhile = lambda: redis.stop(signal.SIGKILL)
    for writes in count(1):
        old.store(redis.client, saved)
        if not proxy.cut(
            writes, partial(opened(api_with(proxy.url), saved).send, "", method="GET")
        )[0]:
            break
        redis.start()
        party = assert_opens_whole(api_with(redis.url), saved)
        assert_all_in_one_slot(redis, party)
        assert_leaves_nothing(redis, party)
    assert writes > 2 * 4


def test_processes_migrate_at_once_while_the_tables_roll(redis_server, two_servers, connect):
    old.store(redis_server.client, saved := PARTIES["playing"], with_secret=False)
    apis = [connect(server) for server in two_servers]
    tokens = saved["replies"][f"/parties/{saved['id']}/tokens"]["tables"]
    tables = [Table(api, {"id": each["game"], "tokens": each}) for each in tokens for api in apis]
    with ThreadPoolExecutor(16) as pool:
        reads = [pool.submit(opened(api, saved).get, "results") for api in apis * 2]
        rolls = [pool.submit(table.roll, "122356") for table in tables * 3]
    assert all(read.result()["guests"] for read in reads)
    party, then = opened(apis[0], saved), saved["replies"][f"/parties/{saved['id']}/results"]
    assert as_then(party.get("results")["guests"], then["guests"]) == then["guests"]
    for table, roll in zip(tables * 3, rolls, strict=True):
        assert table.events()[roll.result()["seq"] - 1]["dice"] == [1, 2, 2, 3, 5, 6]
    assert len({(t.id, r.result()["seq"]) for t, r in zip(tables * 3, rolls, strict=True)}) == 30


def test_a_slow_migration_does_not_bring_back_a_deleted_party(redis, api, api_with, monkeypatch):
    old.store(redis.client, saved := PARTIES["playoff"])
    party, stage = opened(api_with(redis.url), saved), Archive.stage

    def overtaken(*args):
        monkeypatch.undo()
        assert party.send("", method="DELETE").status_code == 204
        stage(*args)

    monkeypatch.setattr(Archive, "stage", overtaken)
    assert api.get(f"/games/{saved['replies'][party.path]['playoff']}").status_code == 404
    assert redis.client.keys() == [b"jinhua:secret"]


def test_parties_migrate_on_a_cluster(cluster, api_with, stack):
    client = stack.enter_context(RedisCluster("127.0.0.1", cluster[0].port))
    api = api_with(cluster[0].url)
    for saved in PARTIES.values():
        old.store(client, saved, with_secret=False)
        party = assert_opens_whole(api, saved)
        ids = [party.id, *(table.id for table in party.tables.values())]
        assert party.send("", method="DELETE").status_code == 204
        assert not [
            key for node in cluster for each in ids for key in node.client.keys(f"*{each}*")
        ]
