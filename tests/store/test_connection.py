import re
import subprocess
from contextlib import closing
from uuid import uuid4

import pytest

from service.api.app import create_app
from service.settings import SettingError, Settings
from service.store.connection import Connection
from service.store.errors import StoreUnavailable
from tests.support.api import ok, refusal, streamed
from tests.support.campaigns import create_campaign
from tests.support.parties import Party, staff
from tests.support.servers import (
    ROOT,
    RedisServer,
    eventually,
    free_port,
    jinhua,
    start_cluster,
    start_replicas,
)


@pytest.fixture
def certify(program, tmp_path):
    """Returns the flags of a Redis whose certificate has this name only. All go in ca.pem."""

    def certify(name, port):
        key, certificate = tmp_path / f"{port}.key", tmp_path / f"{port}.pem"
        request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes"
        command = [program("openssl"), *request.split(), "-subj", f"/CN=test{port}"]
        command += ["-addext", f"subjectAltName={name}", "-keyout", key, "-out", certificate]
        subprocess.run(command, check=True, capture_output=True)
        with (tmp_path / "ca.pem").open("a") as trusted:
            trusted.write(certificate.read_text())
        flags = f"--tls-port {port} --tls-cert-file {certificate} --tls-key-file {key}"
        return [*flags.split(), "--tls-auth-clients", "no"]

    return certify


def plays(api):
    return api.create().move("autoplay")["status"] == "finished"


def test_a_password_works_over_tcp_and_a_unix_socket(stack, api_with):
    server = stack.enter_context(RedisServer(password="p@ss/word"))
    assert plays(api_with(f"redis://:p%40ss%2Fword@127.0.0.1:{server.port}/2"))
    assert plays(api_with(f"unix://:p%40ss%2Fword@{server.socket}"))
    wrong = api_with(f"redis://:wrong@127.0.0.1:{server.port}")
    assert refusal(wrong.get("/readyz")) == (503, "store_unavailable")


def test_tls_works_under_gunicorn_and_checks_the_certificate(
    stack, certify, tmp_path, start_gunicorn, connect, api_with
):
    port, trust = free_port(), f"?ssl_ca_certs={tmp_path}/ca.pem"
    stack.enter_context(RedisServer(*certify("IP:127.0.0.1", port)))
    assert plays(connect(start_gunicorn(url=f"rediss://127.0.0.1:{port}{trust}")))
    for url in (f"rediss://127.0.0.1:{port}", f"rediss://localhost:{port}{trust}"):
        assert refusal(api_with(url).get("/readyz")) == (503, "store_unavailable")


def test_a_cluster_that_gives_addresses_may_have_certificates_with_host_names_only(
    stack, certify, tmp_path, start_gunicorn, connect, api_with
):
    ports = [free_port() for _ in range(3)]
    names = ["localhost", "localhost", "third.example"]
    tls = iter([certify(f"DNS:{name}", port) for name, port in zip(names, ports, strict=True)])
    nodes = start_cluster(stack, flags=lambda node: next(tls))
    url = f"rediss://localhost:{ports[0]}?ssl_ca_certs={tmp_path}/ca.pem"
    assert refusal(api_with(url).get("/readyz")) == (503, "store_unavailable")

    nodes[2].client.config_set("cluster-announce-hostname", "third.example")
    eventually(lambda: b"third.example" in nodes[0].cluster("NODES"))
    api = connect(start_gunicorn(url=url))
    assert [api.create().move("roll")["seq"] for _ in range(30)] == [1] * 30
    assert all(node.client.keys("*:game") for node in nodes)


def test_options_in_the_url_leave_the_replies_as_they_are(redis_server):
    options = "protocol=3&health_check_interval=1&max_connections=5&client_name=jinhua"
    with closing(Connection(f"{redis_server.url}?{options}")) as connection:
        assert connection.call("CONFIG", "GET", "maxmemory") == [b"maxmemory", b"0"]


def test_connections_that_redis_has_closed_go_unnoticed(stack, api_with):
    server = stack.enter_context(RedisServer())
    table = api_with(server.url).create()
    assert server.client.client_kill_filter(_type="normal", skipme=True) > 0
    assert table.move("roll")["seq"] == 1


def documented_user():
    (line,) = re.findall(r"ACL SETUSER jinhua [^`]*", (ROOT / "docs/operation.md").read_text())
    return line.replace("PASSWORD", "pw").split()


@pytest.mark.parametrize("deployment", ["6.2 with a replica", "cluster"])
def test_the_documented_acl_user_runs_a_party_and_a_campaign_and_is_denied_nothing(
    request, stack, start_gunicorn, connect, tmp_path, deployment
):
    if deployment == "cluster":
        servers = start_cluster(stack)
    else:
        servers = [stack.enter_context(RedisServer(program=request.getfixturevalue("redis_6_2")))]
        start_replicas(stack, servers[0], 1)
    for server in servers:
        server.client.execute_command(*documented_user())
    url = servers[0].url.replace("//", "//jinhua:pw@") + ("" if len(servers) > 1 else "/1")
    service = start_gunicorn(url=url, keep_days=3, rate_limit=600, heartbeat_seconds=300)
    api, key = connect(service), {"Idempotency-Key": str(uuid4())}
    assert ok(api.get("/readyz"))
    party = Party(
        api, api.post("/parties", json={"guests": staff(6), "table_size": 2}, headers=key).json()
    )
    table = party.tables["1"]
    with api.stream("GET", f"{table.path}/stream") as stream:
        assert ok(table.send("roll", key="k"))["seq"] == next(streamed(stream.iter_lines()))["seq"]
    assert table.send("roll", key="k").headers["Idempotent-Replayed"]
    party.move("guests", name="Zoe", table="2")
    for each in party.tables.values():
        each.move("autoplay")
    party.move("end", force=True)
    party.move("playoff")
    assert party.playoff.move("autoplay")["final"]
    assert len(party.get("results")["guests"]) == 7
    campaign = create_campaign(api, seed="中秋", prizes={"yixiu": 1}, ranks=[{"to": 1}])
    voucher = campaign.roll_for("ann", "yixiu")["prize"]["voucher"]
    for _ in range(2):
        ok(campaign.send("redeem", {"voucher": voucher}, key="k"))
    campaign.move("end", force=True)
    assert voucher in campaign.send("results.csv", method="GET").text
    assert len(campaign.get("view")["wins"]) == 1
    record = campaign.player("ann")
    assert jinhua("backup", tmp_path / "file", REDIS_URL=url).returncode == 0
    assert party.send("", method="DELETE").status_code == 204
    assert campaign.send("", method="DELETE", params={"force": True}).status_code == 204
    restored = jinhua("restore", tmp_path / "file", REDIS_URL=url, JINHUA_KEEP_DAYS="3")
    assert "1 party and 1 campaign" in restored.stdout
    assert campaign.player("ann") == record
    start_gunicorn(url=url)
    eventually(lambda: party.get()["expires_at"] is campaign.get()["expires_at"] is None)
    denied = {each["object"] for server in servers for each in server.client.acl_log()}
    assert denied == set()


def test_the_documented_acl_user_may_call_all_that_the_scripts_do():
    assert {f"+{name.lower()}" for name, _ in script_calls()} <= set(documented_user())


@pytest.mark.parametrize(
    "denied", ["-@scripting", "-hmget", "-hset", "-rpush", "-llen", "-persist"]
)
def test_a_user_who_cannot_make_a_move_is_not_ready(stack, api_with, denied):
    server = stack.enter_context(RedisServer())
    api = api_with(server.url)
    table = api.create()
    ok(api.get("/readyz"))
    server.client.execute_command("ACL", "SETUSER", "default", denied)
    assert refusal(table.send("roll")) == refusal(api.get("/readyz")) == (503, "store_unavailable")


def script_calls():
    """The first two arguments of each call that a script makes."""
    source = "".join(path.read_text() for path in ROOT.glob("service/store/lua/*.lua"))
    calls = re.findall(r"redis\.p?call\('(\w+)'(?:, ([^,)]+))?", source)
    assert len(calls) == len(re.findall(r"redis\.p?call", source)) > 40
    return calls


def test_scripts_name_commands_literally_and_take_keys_only_from_keys():
    """These are the rules of Aliyun's cluster proxy."""
    stray = [(name, key) for name, key in script_calls() if not re.fullmatch(r"KEYS\[[\w.]+]", key)]
    assert {name for name, _ in stray} == {"TIME", "PUBLISH"}  # These take no key.


@pytest.mark.parametrize(
    "url",
    [
        "redis://:ab@secret/x@db:7000",
        "redis://:4821#secret@db",
        "redis://:secret@db?socket_timout=3",
    ],
)
def test_a_mistyped_url_is_refused_without_quoting_its_password(url):
    with pytest.raises((SettingError, StoreUnavailable), match="REDIS_URL") as refused:
        create_app(Settings.read({"REDIS_URL": url}))
    assert "secret" not in str(refused.value)
