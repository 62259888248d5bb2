from concurrent.futures import ThreadPoolExecutor
from threading import Barrier, Event
from uuid import uuid4

import pytest

from bench.load import rate, request
from tests.support.api import ENDLESS, ok, refusal
from tests.support.lossy import LossyProxy
from tests.support.servers import eventually


def all_at_once(count, action):
    barrier = Barrier(count)

    def act(number):
        barrier.wait()
        return action(number)

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(act, range(count)))


def test_64_simultaneous_rolls_through_two_processes_are_played_once_each_in_turn(
    two_servers, connect
):
    apis = [connect(server) for server in two_servers]
    table = apis[0].create(5, **ENDLESS)
    rolls = all_at_once(64, lambda n: table.via(apis[n % 2]).move("roll", salt=str(n)))
    _, events = table.assert_books_balance()
    assert events == sorted(rolls, key=lambda roll: roll["seq"])
    assert [event["seat"] for event in events] == [n % 5 + 1 for n in range(64)]


def test_simultaneous_repeats_play_once(two_servers, connect):
    apis, headers = [connect(server) for server in two_servers], {"Idempotency-Key": str(uuid4())}
    created = all_at_once(
        16, lambda n: apis[n % 2].post("/games", json={"players": 2}, headers=headers)
    )
    (path,) = {each.headers["Location"] for each in created}
    rolls = all_at_once(16, lambda n: apis[n % 2].post(f"{path}/roll", headers=headers))
    assert [ok(roll) for roll in rolls] == ok(apis[0].get(f"{path}/events"))["events"] * 16
    for replies in (created, rolls):
        assert sum("Idempotent-Replayed" not in reply.headers for reply in replies) == 1


def test_of_simultaneous_moves_on_one_seq_one_is_played(two_servers, connect):
    apis = [connect(server) for server in two_servers]
    table = apis[0].create()
    replies = all_at_once(16, lambda n: table.via(apis[n % 2]).send("roll", {"if_seq": 0}))
    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 15


def test_of_simultaneous_claims_one_wins_and_simultaneous_joins_lose_nobody(two_servers, connect):
    apis = [connect(server) for server in two_servers]
    table = apis[0].create(1, lobby=True)

    def guests(route, body):
        invite = table.tokens["invite"]
        return all_at_once(16, lambda n: table.via(apis[n % 2]).send(route, body(n), token=invite))

    claims = guests("players/1/claim", lambda n: {})
    assert sorted(claim.json().get("code", "") for claim in claims) == [""] + ["seat_taken"] * 15
    joins = [ok(join) for join in guests("players", lambda n: {"name": f"Guest {n}"})]
    seated = {player["seat"]: player["name"] for player in table.get()["players"]}
    assert len(seated) == 17
    for n, join in enumerate(joins):
        assert (
            seated[ok(table.send("view", method="GET", token=join["token"]))["you"]["seat"]]
            == f"Guest {n}"
        )


def test_a_commit_whose_reply_is_lost_is_not_played_twice(api, api_with, redis_server, stack):
    proxy = stack.enter_context(LossyProxy(redis_server.port))
    table = api.create(**ENDLESS)
    proxy.to_lose, proxy.meanwhile = (
        1,
        lambda: table.move("skip"),
    )  # another process gets in between
    roll = table.via(api_with(proxy.url)).move("roll")
    assert (proxy.lost, roll["seq"]) == (1, 1)
    assert [event["type"] for event in table.events()] == ["roll", "skip"]


def test_a_slow_move_that_loses_and_is_refused_leaves_no_reservation(
    api, api_with, redis_server, monkeypatch
):
    table, slow = api.create(), api_with()
    commit = slow.service.store.commit

    def overtaken(pending):
        table.move("roll")
        assert not commit(pending)
        assert redis_server.client.hexists(f"jinhua:{{{table.id}}}:game", "reserved")
        return False

    monkeypatch.setattr("service.referee.committer.Committer._reserve_ms", lambda _: 600_000)
    slow.service.store.commit = overtaken
    assert refusal(table.via(slow).send("autoplay", {"if_seq": 0})) == (409, "stale_seq")
    assert not redis_server.client.hexists(f"jinhua:{{{table.id}}}:game", "reserved")


def test_when_the_resend_is_lost_too_the_key_finds_the_move(api, api_with, redis_server, stack):
    proxy = stack.enter_context(LossyProxy(redis_server.port))
    table = api.create().via(api_with(proxy.url))
    proxy.to_lose = 2
    assert refusal(table.send("roll", key="k")) == (503, "store_unavailable")
    assert [ok(table.send("roll", key="k"))] == table.events()


@pytest.mark.parametrize(("slow", "setup"), [("undo", {"source": "table"}), ("autoplay", {})])
def test_a_slow_move_gets_in_while_quick_ones_keep_coming(two_servers, connect, slow, setup):
    table = connect(two_servers[0]).create(**ENDLESS, **setup)
    skips = [request("POST", f"{table.path}/skip")] * 500
    done = Event()

    def keep_skipping():
        while not done.is_set():
            rate(two_servers[1].port, skips, connections=8)

    with ThreadPoolExecutor(1) as pool:
        skipping = pool.submit(keep_skipping)
        try:
            eventually(lambda: table.get()["seq"] > 100)
            statuses = [table.send(slow).status_code for _ in range(4)]
        finally:
            done.set()
    skipping.result()
    assert statuses == [200] * 4
