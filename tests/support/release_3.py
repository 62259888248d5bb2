"""This made tests/fixtures/store-3.0.0.json.xz with release 3.0.0. Never run it again.

python -m tests.support.release_3
"""

import json
import lzma

from tests.support.api import in_process, ok, prizes
from tests.support.campaigns import create_campaign
from tests.support.card_night import CardTable
from tests.support.parties import create_party, staff
from tests.support.servers import ROOT, RedisServer

SAMPLE = ROOT / "tests/fixtures/store-3.0.0.json.xz"
_GAME_READS = ["", "results", "events", "tokens"]
_DOT = (
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg=="
)


def _first(thing, route, body):
    """This write has the key "first", so a test can repeat it."""
    return {"route": route, "body": body, "reply": ok(thing.send(route, body, key="first"))}


def _bobing(api):
    table = api.create(["Ann", "小明"], source="table", rules="xiamen", protected=True)
    first = _first(table, "roll", {"pattern": "sijin", "fours": 1})
    table.roll("444411")
    table.move("end")
    table.move("reopen", reason="Mistyped")
    table.move("correct", seq=1, pattern="erju")
    return table, first, _GAME_READS, ("undo", {})


def _playoff(api):
    table = api.create(3, game="playoff", seed="中秋", places=[{"name": "Phone", "value": 5000}])
    return table, _first(table, "roll", {"salt": "luck"}), _GAME_READS, ("roll", {})


def _zhajinhua(api):
    table = api.create(3, game="zhajinhua")
    return table, _first(table, "deal", {}), _GAME_READS, ("deal", {})


def _sanzhang(api):
    table = CardTable(api, 3, timer=86_400)
    first = _first(table, "players/3/chips", {"amount": -100})
    table.move("deal")
    table.play("1 look", "1 call", "2 call")
    table.move("timer", paused=True)
    return table, first, _GAME_READS, ("end", {})


def _party(api):
    stock = prizes(zhuangyuan={"count": 1, "name": "Cooker", "value": 300}, yixiu=4)
    setup = {"prizes": stock, "places": [{"name": "Phone", "value": 5000}], "logo": _DOT}
    party = create_party(api, staff(6, group="财务部"), table_size=3, source="table", **setup)
    for run in (1, 2):
        one, two = party.tables.values()
        one.move("roll", dice="444423")
        two.move("roll", pattern="yixiu")
        two.move("players", name="Guest 3")
        (walk_in,) = (ref for ref, each in party.register().items() if each["walk_in"])
        party.move("merge", ref=walk_in, into="00003")
        party.move("end", force=True)
        party.move("playoff", rolls=1)
        party.playoff.roll("411235", "123456")
        party.move("collect", ref="00001")
        if run == 1:
            party.move("reset")
    first = _first(party, "edit-guest", {"ref": "00001", "name": "林小禾"})
    reads = ["", "guests", "results", "results?run=1", "finalists", "tokens", "setup"]
    return party, first, reads, ("reset", {})


def _campaign(api):
    stock = {"yixiu": {"count": 9, "name": "Tea", "value": 6.5, "per_player": 2}}
    campaign = create_campaign(api, seed="中秋", rolls_per_day=0, prizes=stock, ranks=[{"to": 2}])
    first = _first(campaign, "grant", {"player": "ann", "rolls": 5})
    campaign.move("grant", player="bob", rolls=5)
    voucher = campaign.roll_for("ann", "yixiu", name="小禾")["prize"]["voucher"]
    campaign.roll_for("bob", "erju")
    campaign.move("redeem", voucher=voucher)
    campaign.move("restock", tier="erju", add=1)
    ok(campaign.send("", {"title": "中秋博饼"}, method="PATCH"))
    campaign.move("ban", player="bob")
    reads = ["", "results", "events", "tokens", "player?player=ann", f"vouchers/{voucher}"]
    return campaign, first, reads, ("roll", {"player": "ann"})


def _commands_for(client, key):
    """Returns the Redis commands that write this key again."""
    match client.type(key):
        case b"string":
            return [[b"SET", key, client.get(key)]]
        case b"hash":
            return [[b"HSET", key, *pair] for pair in client.hgetall(key).items()]
        case b"list":
            return [[b"RPUSH", key, *client.lrange(key, 0, -1)]]
        case b"zset":
            members = client.zrange(key, 0, -1, withscores=True)
            return [[b"ZADD", key, b"%d" % score, member] for member, score in members]
    entries = client.xrange(key)
    return [[b"XADD", key, at, *sum(fields.items(), ())] for at, fields in entries]


def main():
    samples = {}
    for make in (_bobing, _playoff, _zhajinhua, _sanzhang, _party, _campaign):
        with RedisServer() as redis, in_process(redis.url) as api:
            thing, first, reads, (route, body) = make(api)
            replies = {each: ok(thing.send(each, method="GET")) for each in reads}
            commands = [
                c for key in redis.client.keys("*") for c in _commands_for(redis.client, key)
            ]
            samples[make.__name__.lstrip("_")] = {
                "path": thing.path,
                "token": thing.tokens["host"],
                "commands": [[word.hex() for word in command] for command in commands],
                "replies": replies,
                "first": first,
                "next": {"route": route, "body": body, "reply": thing.move(route, **body)},
            }
    with lzma.open(SAMPLE, "xt", encoding="utf-8") as file:
        json.dump(samples, file, ensure_ascii=False)


if __name__ == "__main__":
    main()
