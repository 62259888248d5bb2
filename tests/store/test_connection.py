import subprocess
from contextlib import closing

import pytest

from service.store.connection import Connection
from service.store.durability import risks
from tests.support.api import refusal
from tests.support.servers import RedisServer, free_port


def plays(api):
    return api.create().move("autoplay")["status"] == "finished"


def test_a_password_works_over_tcp_and_a_unix_socket(stack, api_with):
    server = stack.enter_context(RedisServer(password="p@ss/word"))
    assert plays(api_with(f"redis://:p%40ss%2Fword@127.0.0.1:{server.port}/2"))
    assert plays(api_with(f"unix://:p%40ss%2Fword@{server.socket}"))
    wrong = api_with(f"redis://:wrong@127.0.0.1:{server.port}")
    assert refusal(wrong.get("/readyz")) == (503, "store_unavailable")


def test_tls_works_under_gunicorn_and_checks_the_certificate(
    stack, program, tmp_path, start_gunicorn, connect, api_with
):
    key, certificate, port = tmp_path / "key.pem", tmp_path / "cert.pem", free_port()
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    command = [program("openssl"), *request.split(), "-keyout", key, "-out", certificate]
    subprocess.run(command, check=True, capture_output=True)
    tls = f"--tls-port {port} --tls-cert-file {certificate} --tls-key-file {key}"
    stack.enter_context(RedisServer(*tls.split(), "--tls-auth-clients", "no"))
    url = f"rediss://127.0.0.1:{port}"
    assert plays(connect(start_gunicorn(url=f"{url}?ssl_ca_certs={certificate}")))
    assert refusal(api_with(url).get("/readyz")) == (503, "store_unavailable")


def test_options_in_the_url_leave_the_replies_as_they_are(redis_server):
    options = "protocol=3&health_check_interval=1&max_connections=5&client_name=jinhua"
    with closing(Connection(f"{redis_server.url}?{options}")) as connection:
        assert connection.call("CONFIG", "GET", "maxmemory") == [b"maxmemory", b"0"]


def test_connections_that_redis_has_closed_go_unnoticed(stack, api_with):
    server = stack.enter_context(RedisServer())
    table = api_with(server.url).create()
    assert server.client.client_kill_filter(_type="normal", skipme=True) > 0
    assert table.move("roll")["seq"] == 1


@pytest.mark.parametrize(
    ("flags", "named"),
    [
        ("--appendonly yes --appendfsync always", []),
        ("--appendonly yes --appendfsync always --no-appendfsync-on-rewrite yes", ["on-rewrite"]),
        ("--appendonly yes --appendfsync always --aof-load-truncated yes", ["aof-load-truncated"]),
        ("--appendonly no", ["appendonly no"]),
        (
            "--appendonly yes --maxmemory 1gb --maxmemory-policy volatile-lru",
            ["appendfsync everysec", "volatile-lru"],
        ),
        ("--rename-command CONFIG hidden", ["hides its settings"]),
    ],
)
def test_settings_that_can_lose_games_are_named(flags, named):
    flags = f"--aof-load-truncated no {flags}".split()
    with RedisServer(*flags) as server, closing(Connection(server.url)) as connection:
        found = risks(connection)
    assert all(words in risk for words, risk in zip(named, found, strict=True))
