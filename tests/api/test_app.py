"""What a deployment's settings change."""

import json
from uuid import uuid4

import pytest

from service.settings import SettingError, Settings
from tests.support.api import ok, refusal
from tests.support.servers import RedisServer


def test_cors_is_for_the_listed_origins_on_errors_too(api, api_with):
    open_api = api_with(cors_origins=("https://app.example", "http://[::1]:3000"))
    for origin in ("https://app.example", "http://[::1]:3000"):
        for path in ("/healthz", "/games/none", "/nowhere"):
            headers = open_api.get(path, headers={"Origin": origin}).headers
            assert headers["Access-Control-Allow-Origin"] == origin
            exposed = set(headers["Access-Control-Expose-Headers"].split(", "))
            assert {"Location", "Idempotent-Replayed", "Retry-After"} <= exposed
    for client, origin in [(open_api, "https://app.example.org"), (api, "https://app.example")]:
        assert (
            "Access-Control-Allow-Origin"
            not in client.get("/healthz", headers={"Origin": origin}).headers
        )


def test_a_preflight_allows_the_contracts_headers(api_with):
    asking = {
        "Origin": "https://any.example",
        "Access-Control-Request-Method": "PATCH",
        "Access-Control-Request-Headers": "authorization, idempotency-key",
    }
    headers = api_with(cors_origins=("*",)).options("/games/x/players/1", headers=asking).headers
    assert "PATCH" in headers["Access-Control-Allow-Methods"]
    assert headers["Access-Control-Allow-Headers"] == "authorization, idempotency-key"


def test_the_rate_limit_is_shared_and_counts_new_games_and_autoplays(stack, api_with):
    url = stack.enter_context(RedisServer()).url
    one, two = api_with(url, rate_limit=3), api_with(url, rate_limit=3)
    table = one.create()
    two.create()
    first = ok(table.via(two).send("autoplay", {"max_moves": 1}, key="k"))
    assert ok(table.send("autoplay", {"max_moves": 1}, key="k")) == first  # a repeat is free
    for refused in (one.post("/games", json={"players": 2}), table.send("autoplay")):
        assert refusal(refused) == (429, "rate_limited")
        assert 1 <= int(refused.headers["Retry-After"]) <= 60
    assert table.move("roll")["seq"] == 2


def test_the_rate_limit_weighs_what_is_stored(stack, api_with):
    redis = stack.enter_context(RedisServer())
    table = api_with(redis.url, rate_limit=4).create(17, game="zhajinhua")
    table.move("autoplay")
    assert redis.client.memory_usage(f"jinhua:{{{table.id}}}:log", 0) > 3 * 64 * 1024
    assert refusal(table.send("autoplay", {"max_moves": 1})) == (429, "rate_limited")
    assert table.move("deal")["seq"] == 1001


@pytest.mark.parametrize(
    ("proxies", "forwarded", "second"),
    [
        (0, ["192.0.2.1", "192.0.2.2"], 429),
        (1, ["192.0.2.1", "192.0.2.2"], 201),
        (1, ["192.0.2.1, 192.0.2.9", "192.0.2.2, 192.0.2.9"], 429),
        (2, ["192.0.2.1, 192.0.2.9", "192.0.2.2, 192.0.2.9"], 201),
        (1, ["2001:db8::1", "2001:db8::2"], 429),
        (1, ["192.0.2.1:5001", "192.0.2.2:5001"], 201),
        (1, ["192.0.2.1:5001", "192.0.2.1:5002"], 429),
        (1, ["[2001:db8:1::1]:5001", "[2001:db8:2::1]:5001"], 201),
        (1, ["[2001:db8::1]:5001", "2001:db8::2"], 429),
    ],
)
def test_x_forwarded_for_is_believed_only_from_proxies(stack, api_with, proxies, forwarded, second):
    api = api_with(stack.enter_context(RedisServer()).url, rate_limit=1, proxies=proxies)
    replies = [
        api.post("/games", json={"players": 2}, headers={"X-Forwarded-For": each})
        for each in forwarded
    ]
    assert [reply.status_code for reply in replies] == [201, second]


def test_each_request_is_one_line_of_json_with_its_id(api_with, capfd):
    api, given = api_with(log_level="info"), str(uuid4())
    replies = [api.get("/games/x%0Ay", headers={"X-Request-ID": each}) for each in (given, 'a "b')]
    lines = [json.loads(line) for line in capfd.readouterr().err.splitlines()]
    assert [line["request_id"] for line in lines] == [
        reply.headers["X-Request-ID"] for reply in replies
    ]
    assert (lines[0]["request_id"], len(lines[1]["request_id"])) == (given, 16)
    assert lines[0].items() >= {"route": "/games/<id>", "status": 404, "code": "not_found"}.items()


def test_a_bug_is_a_problem_too_and_its_message_stays_out_of_the_log(api_with, capfd):
    api = api_with()
    api.app.add_url_rule("/bug", "bug", lambda: {}[api.app.secret_key])
    api.app.secret_key = "a-secret"
    assert refusal(api.get("/bug")) == (500, "internal_error")
    cause = json.loads(capfd.readouterr().err)["cause"]
    assert "KeyError" in cause
    assert "a-secret" not in cause


def test_about_tells_the_page_what_it_needs(api_with):
    about = ok(api_with(public_url="https://party.example", api_keys=("k",)).get("/about"))
    assert (about["public_url"], about["needs_api_key"]) == ("https://party.example", True)


def test_settings_are_read_from_the_environment():
    environ = {
        "JINHUA_API_KEYS": "a, b",
        "JINHUA_KEEP_DAYS": "0",
        "JINHUA_RATE_LIMIT": "",
        "JINHUA_PORT": "x",
    }
    assert Settings.read(environ) == Settings(api_keys=("a", "b"), keep_days=0, rate_limit=600)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("REDIS_URL", "localhost:6379"),
        ("REDIS_URL", "redis://:pass/word@localhost"),
        ("REDIS_URL", "redis://localhost?decode_responses=True"),
        ("REDIS_URL", "redis://one:7000,,two:7000"),
        ("REDIS_URL", "redis+sentinel://localhost:26379"),
        ("JINHUA_REPLICAS", "all"),
        ("JINHUA_API_KEYS", "secret,,"),
        ("JINHUA_API_KEY", "secret"),
        ("JINHUA_CORS_ORIGINS", "https://app.example/page"),
        ("JINHUA_KEEP_DAYS", "nan"),
        ("JINHUA_RATE_LIMIT", "-1"),
        ("JINHUA_PUBLIC_URL", "party.example"),
    ],
)
def test_a_wrong_setting_is_named_and_its_value_is_not(name, value):
    with pytest.raises(SettingError, match=name) as raised:
        Settings.read({name: value})
    assert value not in str(raised.value)
