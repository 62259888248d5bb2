"""A party's commands happen whole or not at all, whatever dies, and a repeat does nothing twice."""

import os
import signal
from functools import partial
from itertools import count
from typing import NamedTuple
from uuid import uuid4

import pytest

from tests.support.api import ok, prizes, refusal
from tests.support.lossy import WriteCutter
from tests.support.parties import Party, create_party, staff
from tests.support.servers import RedisServer, eventually

DINNER = {"guests": staff(4), "table_size": 2, "source": "table"}
DINNER["prizes"] = prizes(zhuangyuan=1, yixiu=5)
SIHONG, YIXIU = "444423", "422356"


def rolled(party):
    party.tables["1"].roll(SIHONG)
    party.tables["2"].roll(YIXIU)


def ended(party):
    rolled(party)
    party.move("end", force=True)


def with_a_playoff(party):
    ended(party)
    party.move("playoff")


def with_a_spare_table(party):
    for label in ("new", "1"):
        party.move("move", ref="00001", table=label)


class Case(NamedTuple):
    route: str
    body: dict | None
    seating: str  # It has the last character of each name that is present, table by table.
    events: list[str]  # These are the types that the command adds to each table's log.
    prepare: object = lambda party: None
    method: str = "POST"


BUS = [{"name": "X", "table": 1}, {"name": "Y", "table": 2}, {"name": "Z", "table": "new"}]
CASES = {
    "latecomer": Case("guests", {"name": "Z"}, "12Z 34", ["join", ""]),
    "busload": Case("guests", {"guests": BUS}, "12X 34Y Z", ["join", "join", ""]),
    "move": Case("move", {"ref": "00001", "table": 2}, "2 341", ["player", "join"]),
    "new table": Case("move", {"ref": "00001", "table": "new"}, "2 34 1", ["player", "", ""]),
    "removal": Case("remove-table", {"table": "new"}, "12 34", ["", ""], with_a_spare_table),
    "edit": Case(
        "edit-guest", {"ref": "00001", "name": "A"}, "A2 34", ["player", ""], with_a_playoff
    ),
    "merge": Case("merge", {"ref": "00001", "into": "00003"}, "2 34", ["player", ""], rolled),
    "collect": Case("collect", {"ref": "00001", "collected": True}, "12 34", ["", ""], rolled),
    "prizes": Case("prizes", {"yixiu": {"count": 2}}, "12 34", ["prizes"] * 2, method="PATCH"),
    "last round": Case("last-round", {}, "12 34", ["last_round"] * 2, rolled),
    "end": Case("end", {"force": True}, "12 34", ["end"] * 2),
    "playoff": Case("playoff", {}, "12 34", ["", ""], ended),
    "reset": Case("reset", {}, "12 34", ["", ""], with_a_playoff),
    "walk-in": Case("players", {"name": "Z"}, "12Z 34", ["join", ""]),
    "token": Case("token", {}, "12 34", ["", ""]),
}


@pytest.fixture(scope="module")
def redis():
    with RedisServer() as redis:
        yield redis


@pytest.fixture
def proxy(redis):
    with WriteCutter(redis) as proxy:
        yield proxy


@pytest.fixture
def direct(redis, api_with):
    redis.client.flushall()
    return api_with(redis.url)


def stored(redis, party):
    """All that is in the party's slot. Reading it from Redis lets nothing be mended on the way."""
    client, found = redis.client, {}
    for key in client.keys(f"jinhua:{{{party.id}}}*"):
        is_hash = client.type(key) == b"hash"
        found[key] = client.hgetall(key) if is_hash else client.lrange(key, 0, -1)
    return found


def assert_every_link_works(party):
    tokens, overview = party.get("tokens"), party.get()
    for game in filter(None, [overview["playoff"], *(each["game"] for each in tokens["tables"])]):
        assert ok(party.api.get(f"/games/{game}"))["party"] == party.id
    leads_to = [(tokens["code"], party.token), *((t["code"], t["host"]) for t in tokens["tables"])]
    for code, token in leads_to:
        assert ok(party.api.post("/codes", json={"code": code}))["token"] == token


def cut_command(redis, proxy, direct, api, case, writes, recover):
    """Cuts the command after that write, and checks it. Returns False if it has fewer writes."""
    party, key = create_party(direct, **DINNER), str(uuid4())
    case.prepare(party)
    seqs = {each["table"]: each["seq"] for each in party.get()["tables"]}
    before, sender = stored(redis, party), party.tables["1"] if case.route == "players" else party

    def send():
        return sender.via(api).send(case.route, case.body, method=case.method, key=key)

    was_cut, reply = proxy.cut(writes, send)
    if not was_cut:
        return False
    assert reply is None or reply.is_success or refusal(reply) == (503, "store_unavailable")
    recover()
    at_the_cut = stored(redis, party)
    if case.route != "token":
        assert_every_link_works(party)
    answer, after = ok(send()), stored(redis, party)
    assert after != before
    assert at_the_cut in (before, after)

    if case.route == "token":
        party.token = party.tokens["host"] = answer["token"]
    assert_every_link_works(party)
    seating = ["".join(name[-1] for name in names) for names in party.seating().values()]
    assert " ".join(seating) == case.seating
    assert case.events == [
        " ".join(event["type"] for event in table.events()[seqs.get(label, 0) :])
        for label, table in party.tables.items()
    ]
    assert party.get()["run"] == 1 + (case.route == "reset")
    return True


def cut_creation(redis, proxy, direct, api, writes, recover):
    request = {"json": DINNER, "headers": {"Idempotency-Key": str(uuid4())}}
    direct.post("/games", json={}, headers=request["headers"])  # This stores the shared secret.
    before = set(redis.client.keys("jinhua:{*"))
    was_cut, _ = proxy.cut(writes, lambda: api.post("/parties", **request))
    if not was_cut:
        return False
    recover()
    at_the_cut = set(redis.client.keys("jinhua:{*"))
    party = Party(direct, api.post("/parties", **request).json())
    after = set(redis.client.keys("jinhua:{*"))
    assert at_the_cut in (before, after)
    assert after - before == stored(redis, party).keys()
    assert party.seating() == {"1": ["Guest 1", "Guest 2"], "2": ["Guest 3", "Guest 4"]}
    assert_every_link_works(party)
    return True


def cut_deletion(redis, proxy, direct, api, writes, recover):
    keys, party = set(redis.client.keys()), create_party(direct, **DINNER)
    party.move("reset")
    with_a_playoff(party)
    party.tables["1"].move("token")
    party.token = party.tokens["host"] = ok(party.send("token", key=str(uuid4())))["token"]
    party.created["tokens"] = party.get("tokens")
    before = stored(redis, party)
    was_cut, _ = proxy.cut(writes, lambda: party.via(api).send("", method="DELETE"))
    if was_cut:
        recover()
        assert stored(redis, party) in (before, {})
        if stored(redis, party):
            assert_every_link_works(party)
        assert party.via(api).send("", method="DELETE").status_code in (204, 404)
    # A crash can leave index keys, which hold only ids and lead to nothing.
    assert set(redis.client.keys("*{*" if was_cut else "jinhua:[^s]*")) <= keys
    assert direct.post("/codes", json={"code": party.created["tokens"]["code"]}).status_code == 404
    assert direct.get(f"/games/{party.created['tables'][0]['game']}").status_code == 404
    return was_cut


def at_each_write(cut):
    assert next(writes for writes in count(1) if not cut(writes)) > 1


@pytest.fixture(params=["redis killed", "reply lost"])
def recover(request, redis, proxy):
    if request.param == "reply lost":
        return lambda: None
    proxy.meanwhile = lambda: redis.stop(signal.SIGKILL)
    return redis.start


def test_a_fault_after_each_write_of_each_command(redis, proxy, direct, api_with, recover):
    api = api_with(proxy.url)
    for name, case in CASES.items():
        print(name)  # pytest shows it if the case fails.
        at_each_write(lambda n, c=case: cut_command(redis, proxy, direct, api, c, n, recover))
    for cut in (cut_creation, cut_deletion):
        at_each_write(lambda n, cut=cut: cut(redis, proxy, direct, api, n, recover))


def test_a_worker_killed_between_its_writes(redis, proxy, direct, start_gunicorn, connect):
    """A worker takes a second to start, so this has the commands that write outside the slot."""
    server = start_gunicorn(url=proxy.url, keep_days=1)
    api = connect(server)
    proxy.meanwhile = lambda: [os.kill(worker, signal.SIGKILL) for worker in server.workers]

    def recover():
        eventually(server.answers)

    at_each_write(lambda n: cut_command(redis, proxy, direct, api, CASES["busload"], n, recover))
    assert cut_creation(redis, proxy, direct, api, 1, recover)
    assert cut_deletion(redis, proxy, direct, api, 1, recover)


def test_a_late_repeat_of_what_was_cut_off_overwrites_nothing_newer(redis, proxy, api_with):
    party = create_party(api_with(proxy.url), **DINNER)
    proxy.meanwhile = lambda: redis.stop(signal.SIGKILL)
    for method, route, body, newer in [
        ("PATCH", "prizes", {"yixiu": {"value": 7}}, {"yixiu": {"value": 9}}),
        ("POST", "move", {"ref": "00001", "table": 2}, {"ref": "00001", "table": 1}),
    ]:
        late = partial(party.send, route, body, method=method, key=route)
        assert proxy.cut(1, late)[1].status_code == 503
        redis.start()
        ok(party.send(route, newer, method=method))
        assert late().headers["Idempotent-Replayed"] == "true"
    assert {each.get()["prizes"]["yixiu"]["value"] for each in party.tables_in_full.values()} == {9}
    assert party.seating()["1"] == ["Guest 1", "Guest 2"]


@pytest.mark.parametrize(("lost", "named"), [("playoff", "playoff"), ("2", "table 2")])
def test_a_game_that_redis_has_lost_is_an_error_that_names_it(redis, direct, lost, named):
    party = create_party(direct, **DINNER)
    with_a_playoff(party)
    game = party.playoff if lost == "playoff" else party.tables[lost]
    redis.client.delete(*redis.client.keys(f"jinhua:{{{party.id}}}:*{game.id}*"))
    for route in ("", "results", "results.csv", "guests"):
        reply = party.send(route, method="GET")
        assert refusal(reply) == (503, "unknown_format")
        assert named in reply.json()["detail"].lower()
    assert party.send("", method="DELETE").status_code == 204
    assert not redis.client.keys("*{*")
