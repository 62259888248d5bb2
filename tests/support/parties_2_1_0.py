"""Parties as release 2.1.0 stored them, in format 2, with the replies that it gave.

2.1.0's own code made them on an empty Redis, through its API, with a retry key on each request.
`parties-2.1.0.json.xz` has that Redis's keys, and `parties-2.1.0.jinhua.xz` is what 2.1.0's
`jinhua backup` then saved. Each of PARTIES has its `requests` with their replies, and `replies`,
which are what the organiser read last.

playing          Real dice, with tables 03 and 3. Guests have moved, moved back, and left a table
                 that refused to be empty. Captains have seated walk-ins with and without a name,
                 and changed a name at one seat. A seat is claimed, tokens are replaced, and a
                 change of counts has reached only some tables.
drawn            Drawn dice, all final, with a playoff. A guest has moved from a final table.
playoff          A playoff to be confirmed, with a guest renamed there and one seated only there.
deleted playoff  It also has a date of expiry, in 2046.
shared ref       A mistyped ref has made two guests one, and a table has been removed.

For HALF_DONE, 2.1.0's store was made to fail after each write of each command, so "move 2" is a
move that made two writes. Each has the `request` that failed and the `replies` at that point. The
keys were saved then. 2.1.0 went on to answer the request's `repeat`, and `after` has its replies.
"""

import json

from tests.support.api import Table, ok
from tests.support.parties import Party
from tests.support.stored import as_then, put_head_table_first, unpacked, write_keys

SAMPLE = json.loads(unpacked("parties-2.1.0.json"))
PARTIES, HALF_DONE = SAMPLE["parties"], SAMPLE["half_done"]
# 2.1.0 called the walk-in with no name by their ref, which is now private.
_playing = PARTIES["playing"]
_playing["replies"][f"/parties/{_playing['id']}/results"]["guests"][-1]["name"] = "#主桌-5"
for _party in PARTIES.values():
    put_head_table_first(*_party["replies"].values())


def store(client, saved, with_secret=True):
    """Writes the keys of one party and of its games, whose snapshots name it."""
    ids = {
        key[8:40]
        for key, fields in SAMPLE["hashes"].items()
        if saved["id"].encode().hex() in fields[b"snapshot".hex()]
    }
    write_keys(client, SAMPLE, lambda key: key[8:40] in ids)
    if with_secret:
        client.set("jinhua:secret", SAMPLE["secret"])


def save_backup(file):
    file.write_bytes(unpacked("parties-2.1.0.jinhua"))


def opened(api, saved):
    return Party(api, {"id": saved["id"], "tokens": {"organiser": saved["token"]}})


def repeat(api, request):
    headers = {"Idempotency-Key": request["key"]}
    headers |= {"Authorization": f"Bearer {request['token']}"} if request["token"] else {}
    return api.request(request["method"], request["path"], json=request["body"], headers=headers)


def assert_opens_whole(api, saved, replies=None):
    """The sheet, the tokens and every event are as 2.1.0 gave them, and every code works.

    The migration adds `player` events, which make each guest's seats agree with the sheet.
    """
    party, replies = opened(api, saved), replies or saved["replies"]
    overview, sheet, tokens = map(party.get, ("", "results", "tokens"))
    for now, route in [(sheet, "results"), (tokens, "tokens")]:
        then = replies[f"{party.path}/{route}"]
        assert as_then(now, then) == then
    assert overview["playoff"] == replies[party.path]["playoff"]
    for table in [{"code": tokens["code"], "host": party.token}, *tokens["tables"]]:
        assert ok(api.post("/codes", json={"code": table["code"]}))["token"] == table["host"]

    present = []
    for game_id in filter(None, [overview["playoff"], *(t["game"] for t in overview["tables"])]):
        game = Table(api, {"id": game_id, "tokens": party.tokens})
        now, events = game.get(), game.events()
        present += [(p["ref"], game_id) for p in now["players"] if now["table"] and not p["away"]]
        if then := replies.get(f"{game.path}/events", {}).get("events"):
            assert as_then(events[: len(then)], then) == then
            assert {event["type"] for event in events[len(then) :]} <= {"player"}
        if then := replies.get(f"{game.path}/tokens"):
            assert as_then(game.get("tokens"), then) == then
            assert now.get("fairness") == replies[game.path].get("fairness")
    seated = [(g["ref"], g["game"]) for g in sheet["guests"] if g["game"] and not g["away"]]
    assert sorted(present) == sorted(seated)
    return party
