"""Replicas, Sentinels and a Cluster's failover."""

import signal
import time
from uuid import uuid4

import pytest

from tests.support.api import ENDLESS, ok, refusal, streamed
from tests.support.crowd import Crowd
from tests.support.lossy import LossyProxy
from tests.support.servers import (
    RedisServer,
    Sentinel,
    eventually,
    free_port,
    start_cluster,
    start_replicas,
)

UNAVAILABLE = (503, "store_unavailable")


@pytest.fixture
def primary(stack):
    return stack.enter_context(RedisServer())


def kill_while_its_replicas_lag(primary, crowd):
    """What it answered by itself from the cut on would be lost."""
    primary.cut_off_replicas()
    crowd.meets("store_unavailable")
    primary.stop(signal.SIGKILL)


def test_under_sentinels_no_answered_move_is_lost_and_play_resumes(
    stack, primary, start_gunicorn, connect
):
    start_replicas(stack, primary, 2, "--repl-diskless-sync-delay", "0")
    sentinels = [stack.enter_context(Sentinel(primary, "s@cret")) for _ in range(3)]
    for sentinel in sentinels:
        eventually(lambda sentinel=sentinel: sentinel.knows(replicas=2, sentinels=3))
    hosts = ",".join(f"127.0.0.1:{port}" for port in [free_port(), *(s.port for s in sentinels)])
    url = f"redis+sentinel://{hosts}/games/1?sentinel_password=s%40cret"
    api = connect(start_gunicorn(url=url, workers=2, heartbeat_seconds=300))
    tables = [api.create(**ENDLESS) for _ in range(2)]
    quiet, idle = api.create(), connect(start_gunicorn(url=url, workers=2))
    with api.stream("GET", f"{quiet.path}/stream") as stream, Crowd(tables) as crowd:
        kill_while_its_replicas_lag(primary, crowd)
        crowd.plays_on(seconds=60)
        assert quiet.move("roll") == next(streamed(stream.iter_lines()))

    for sentinel in sentinels:
        eventually(lambda sentinel=sentinel: sentinel.primary_port != primary.port)
    time.sleep(3)  # for the idle workers to hear of it
    for sentinel in sentinels:
        sentinel.stop()
    primary.start()  # with nobody to tell it that it is deposed
    idle.headers["Connection"] = "close"
    assert [quiet.via(idle).move("skip")["seq"] for _ in range(8)] == list(range(2, 10))
    ok(api.get("/readyz"))


def test_in_a_cluster_of_six_no_answered_move_is_lost_and_play_resumes(
    stack, start_gunicorn, connect
):
    nodes = start_cluster(stack, replicated=True)
    hosts = ",".join(f"127.0.0.1:{port}" for port in [free_port(), nodes[1].port, nodes[0].port])
    api = connect(start_gunicorn(url=f"redis://{hosts}", workers=2))
    idle = connect(start_gunicorn(url=nodes[0].url, workers=2))  # knows only the one that dies
    tables = [api.create(**ENDLESS) for _ in range(30)]
    doomed = [table for table in tables if nodes[0].client.keys(f"*{table.id}*")]
    with Crowd(doomed[:2]) as crowd:
        kill_while_its_replicas_lag(nodes[0], crowd)
        eventually(lambda: nodes[3].client.info("replication")["role"] == "master", 60)
        for node in nodes[1:4]:
            eventually(lambda node=node: b"state:ok" in node.cluster("INFO"))
        idle.headers["Connection"] = "close"
        assert {idle.get(table.path).status_code for table in tables * 2} == {200}
        crowd.plays_on(seconds=60)
        nodes[0].start()
        eventually(nodes[0].is_in_sync)
        crowd.plays_on()
    slot = nodes[3].cluster("KEYSLOT", f"{{{doomed[0].id}}}")
    nodes[1].cluster("SETSLOT", slot, "IMPORTING", nodes[3].cluster("MYID"))
    nodes[3].cluster("SETSLOT", slot, "MIGRATING", nodes[1].cluster("MYID"))
    doomed[0].move("roll")  # a slot that is about to move still confirms its writes
    assert nodes[0].client.info("replication")["role"] == "slave"


def test_a_write_and_its_repeat_wait_for_the_replicas(stack, primary, api_with):
    (replica,) = start_replicas(stack, primary, 1)
    api, key = api_with(primary.url), {"Idempotency-Key": str(uuid4())}
    table, doomed = api.create(), api.create()
    api.post("/games", json={"players": 2}, headers={"Idempotency-Key": str(uuid4())})
    replica.send_signal(signal.SIGSTOP)
    for each in (api, api_with(primary.url)):  # the second has written nothing
        assert refusal(table.via(each).send("roll", key="k")) == UNAVAILABLE
    other = api_with(primary.url)
    assert refusal(doomed.send("", method="DELETE")) == UNAVAILABLE
    assert refusal(doomed.via(other).send("", method="DELETE")) == UNAVAILABLE
    assert refusal(api.post("/games", json={"players": 2}, headers=key)) == UNAVAILABLE
    assert refusal(api.get("/readyz")) == UNAVAILABLE

    replica.send_signal(signal.SIGCONT)
    eventually(lambda: api.get("/readyz").is_success)
    assert [ok(table.send("roll", key="k"))] == table.events()


def test_after_a_promotion_that_loses_moves_an_open_stream_ends(
    stack, primary, start_gunicorn, connect
):
    (replica,) = start_replicas(stack, primary, 1)
    address = stack.enter_context(LossyProxy(primary.port))
    api = connect(start_gunicorn(url=address.url))
    table, on_replica = api.create(**ENDLESS), connect(start_gunicorn(url=replica.url))
    eventually(lambda: on_replica.get(table.path).is_success)
    primary.cut_off_replicas()
    time.sleep(0.6)  # with no Sentinels, a replica that has left is no longer waited for
    with api.stream("GET", f"{table.path}/stream") as stream:
        lines = stream.iter_lines()
        assert table.move("roll") == next(streamed(lines))
        replica.client.replicaof("NO", "ONE")
        for _ in range(2):  # so that seq alone does not give the loss away
            table.via(on_replica).move("skip")
        address.redis_port = replica.port
        primary.stop(signal.SIGKILL)
        assert [line for line in lines if line and not line.startswith(":")] == ["id: 0"]


@pytest.mark.parametrize("version", ["6.2", "current"])
def test_a_demoted_server_is_left_for_the_one_that_its_name_now_leads_to(
    request, stack, api_with, version
):
    program = request.getfixturevalue("redis_6_2") if version == "6.2" else None
    old = stack.enter_context(RedisServer(program=program))
    (new,) = start_replicas(stack, old, 1)
    address = stack.enter_context(LossyProxy(old.port))
    table = api_with(address.url).create()
    eventually(lambda: new.client.exists(f"jinhua:{{{table.id}}}:game"))
    new.client.replicaof("NO", "ONE")
    old.client.replicaof("127.0.0.1", free_port())
    address.redis_port = new.port
    assert table.move("roll")["seq"] == table.get()["seq"] == 1


def test_a_server_that_takes_no_writes_is_not_ready(stack, primary, api_with):
    (replica,) = start_replicas(stack, primary, 1)
    assert refusal(api_with(replica.url).get("/readyz")) == UNAVAILABLE
    api = api_with(primary.url)
    ok(api.get("/readyz"))
    primary.client.config_set("maxmemory", 1)
    assert refusal(api.get("/readyz")) == UNAVAILABLE


def test_a_cluster_is_not_ready_while_any_primary_is_full(cluster, api_with):
    api = api_with(cluster[0].url)
    for node in cluster:
        node.client.config_set("maxmemory", 1)
        full = api.get("/readyz")
        node.client.config_set("maxmemory", 0)
        assert (full.status_code, api.get("/readyz").status_code) == (503, 200)


def test_a_cluster_names_the_command_that_its_user_lacks(cluster, api_with, capfd):
    for node in cluster:
        rights = ["reset", "on", ">pw", "~jinhua:*", "+@all", "-cluster"]
        node.client.execute_command("ACL", "SETUSER", "narrow", *rights)
    api = api_with(cluster[0].url.replace("//", "//narrow:pw@"))
    assert 503 in {api.post("/games", json={"players": 2}).status_code for _ in range(30)}
    assert "needs +cluster|slots" in capfd.readouterr().err


def test_several_servers_that_are_no_cluster_are_refused(primary, redis_server, api_with, capfd):
    api = api_with(f"{primary.url},127.0.0.1:{redis_server.port}")
    assert refusal(api.get("/readyz")) == UNAVAILABLE
    assert "not of a Cluster" in capfd.readouterr().err
