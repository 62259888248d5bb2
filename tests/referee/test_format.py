"""What an earlier release stored opens whole. Never remake a fixture: add one."""

import json
import lzma

import pytest
from msgspec import msgpack

from service.store.games import FORMAT
from tests.support import release_3
from tests.support.api import Table, ok, refusal
from tests.support.parties import Party
from tests.support.servers import ROOT
from tests.support.stored import load_sample, put_head_table_first

SAMPLE = {
    f"{path.stem}: {name}": game
    for path in sorted(ROOT.glob("tests/fixtures/store-format-*.json"))
    for name, game in json.loads(path.read_bytes()).items()
}
PROSE = {"message", "prompt", "summary"}


def contains(now, then):
    """A reply may gain fields, and its sentences may be reworded."""
    if isinstance(then, dict):
        return all(key in PROSE or contains(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(contains, now, then))
    return now == then


@pytest.mark.parametrize("name", SAMPLE)
def test_a_stored_game_reads_the_same_and_plays_on(api, redis_server, name):
    sample = SAMPLE[name]
    table = Table(api, sample["created"])
    binary = dict(map(bytes.fromhex, pair) for pair in sample.get("hash_hex", {}).items())
    redis_server.client.hset(f"jinhua:{{{table.id}}}:game", mapping=binary or sample["hash"])
    redis_server.client.rpush(f"jinhua:{{{table.id}}}:log", *map(bytes.fromhex, sample["log"]))
    for route, reply in sample["replies"].items():
        assert contains(table.get(route), reply), route

    repeat = table.send(*sample["first_move"], key="first")
    assert (ok(repeat)["seq"], repeat.headers["Idempotent-Replayed"]) == (1, "true")
    route, body, event = sample["next_move"]
    assert contains(table.move(route, **body) | {"at": event["at"]}, event)


def test_a_stored_party_reads_the_same_and_goes_on(api, redis_server):
    sample = load_sample(redis_server.client, "party-format-2.json")
    party = Party(api, sample["created"])
    put_head_table_first(*sample["replies"].values(), sample["final_sheet"])
    for path, reply in sample["replies"].items():
        assert contains(
            ok(api.get(path, headers={"Authorization": f"Bearer {party.token}"})), reply
        ), path

    repeat = party.send("guests", sample["latecomer"], key="late")
    assert (ok(repeat)["guest"]["table"], repeat.headers["Idempotent-Replayed"]) == ("主桌", "true")
    party.playoff.roll("444411")
    party.playoff.move("end")
    assert contains(party.get("results"), sample["final_sheet"])


def without(reply, names):
    if isinstance(reply, dict):
        return {key: without(each, names) for key, each in reply.items() if key not in names}
    return [without(each, names) for each in reply] if isinstance(reply, list) else reply


@pytest.mark.parametrize(
    "name", ["bobing", "playoff", "zhajinhua", "sanzhang", "party", "campaign"]
)
def test_what_release_3_stored_reads_the_same_and_goes_on(api, redis_server, name):
    sample = json.loads(lzma.decompress(release_3.SAMPLE.read_bytes()))[name]
    for command in sample["commands"]:
        redis_server.client.execute_command(*map(bytes.fromhex, command))
    url, headers = sample["path"] + "/", {"Authorization": f"Bearer {sample['token']}"}
    for route, reply in sample["replies"].items():
        now = ok(api.get((url + route).rstrip("/"), headers=headers))
        assert contains(now, without(reply, {"now"})), route

    route, body, reply = sample["first"].values()
    repeat = api.post(url + route, json=body, headers=headers | {"Idempotency-Key": "first"})
    assert (contains(ok(repeat), reply), repeat.headers["Idempotent-Replayed"]) == (True, "true")
    route, body, reply = sample["next"].values()
    following = ok(api.post(url + route, json=body, headers=headers))
    assert contains(following, without(reply, {"at", "voucher"}))


def test_a_game_of_an_unknown_format_gets_a_clear_error_and_is_left_untouched(api, redis_server):
    table = api.create()
    key = f"jinhua:{{{table.id}}}:game"
    redis_server.client.hset(key, "format", "99")
    before = redis_server.client.hgetall(key)
    for reply in (api.get(table.path), table.send("roll"), table.send("", method="DELETE")):
        assert refusal(reply) == (503, "unknown_format")
        assert "format 99" in reply.json()["detail"]
    assert redis_server.client.hgetall(key) == before


def _in_snapshot(change):
    def spoil(client, table):
        key = f"jinhua:{{{table.id}}}:game"
        snapshot = json.loads(client.hget(key, "snapshot"))
        change(snapshot)
        client.hset(key, "snapshot", json.dumps(snapshot))

    return spoil


def _in_log(change):
    def spoil(client, table):
        key = f"jinhua:{{{table.id}}}:log"
        entry = msgpack.decode(client.lindex(key, 1))
        change(entry)
        client.lset(key, 1, msgpack.encode(entry))

    return spoil


LATER = {
    "game": _in_snapshot(lambda record: record.update(game="mahjong")),
    "field": _in_snapshot(lambda record: record.update(later=1)),
    "field of the state": _in_snapshot(lambda record: record["state"].update(later=1)),
    "house rule": _in_snapshot(lambda record: record["state"]["rules"].update(later=1)),
    "value of a rule": _in_snapshot(lambda record: record["state"]["rules"].update(sweep="later")),
    "field of a prize": _in_snapshot(
        lambda record: record["state"]["prizes"]["tiers"]["yixiu"].update(later=1)
    ),
    "field of a player": _in_snapshot(lambda record: record["state"]["players"][0].extend([1] * 9)),
    "event": _in_log(lambda entry: entry.__setitem__(3, "later")),
    "field of an event": _in_log(lambda entry: entry[4].extend([1] * 9)),
    "field of an entry": _in_log(lambda entry: entry.extend([None, False, *[1] * 9])),
}


@pytest.mark.parametrize("addition", LATER)
def test_what_a_later_release_has_added_is_refused_and_left_untouched(api, redis_server, addition):
    table, client = api.create(source="table"), redis_server.client
    table.roll("144356")
    LATER[addition](client, table)
    before = client.hgetall(f"jinhua:{{{table.id}}}:game")
    for reply in (table.send("events", method="GET"), table.send("undo")):
        assert refusal(reply) == (503, "unknown_format")
    assert client.hgetall(f"jinhua:{{{table.id}}}:game") == before


def test_the_format_that_is_written_has_a_sample():
    assert (ROOT / f"tests/fixtures/store-format-{FORMAT.decode()}.json").exists()
