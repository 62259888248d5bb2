"""X-HTTP-Method-Override and X-Forwarded-Prefix."""

import json

import httpx
import pytest
import yaml

from tests.support.api import ok, refusal
from tests.support.campaigns import create_campaign
from tests.support.parties import create_party
from tests.support.servers import RedisServer

AS_PATCH = {"X-HTTP-Method-Override": "PATCH"}


def overriding(table, route, body, token=None, key=None):
    headers = AS_PATCH | {"Authorization": f"Bearer {token or table.tokens['host']}"}
    headers |= {"Idempotency-Key": key} if key else {}
    return table.api.post(f"{table.path}/{route}".rstrip("/"), json=body, headers=headers)


def test_a_post_may_stand_for_each_patch_and_they_share_their_keys(api):
    game, party = api.create(source="table", protected=True), create_party(api)
    for table, route, first, second in [
        (game, "players/1", {"name": "Ann"}, {"name": "Bob"}),
        (game, "prizes", {"yixiu": 5}, {"yixiu": 6}),
        (party, "prizes", {"yixiu": 5}, {"yixiu": 6}),
        (party, "", {"shown_address": "http://a.test/"}, {"shown_address": "http://b.test/"}),
        (create_campaign(api), "", {"title": "Moon"}, {"title": "Cake"}),
    ]:
        one, two = f"{route}-1", f"{route}-2"
        assert refusal(overriding(table, route, first, token="wrong")) == (401, "unauthorized")
        replies = [
            overriding(table, route, first, key=one),
            table.send(route, first, method="PATCH", key=one),
            table.send(route, second, method="PATCH", key=two),
            overriding(table, route, second, key=two),
        ]
        assert ["Idempotent-Replayed" in each.headers for each in replies] == [False, True] * 2
        assert (ok(replies[0]), ok(replies[2])) == (ok(replies[1]), ok(replies[3]))
        assert refusal(overriding(table, route, second, key=one)) == (422, "idempotency_mismatch")
    seat = game.tokens["seats"][1]["token"]
    assert refusal(overriding(game, "players/1", {"name": "Cy"}, seat)) == (403, "forbidden")
    assert (game.get()["seq"], game.get()["players"][0]["name"]) == (4, "Bob")


def test_any_other_override_is_refused_and_changes_nothing(api):
    game = api.create()
    client = api.app.test_client()
    for method, route, value in [
        *[("POST", "roll", value) for value in ("GET", "DELETE", "POST", "", "PATCH, PATCH")],
        *[(method, "players/1", "PATCH") for method in ("GET", "PUT", "PATCH", "DELETE")],
    ]:
        headers = {"X-HTTP-Method-Override": value}
        reply = client.open(f"{game.path}/{route}", method=method, headers=headers)
        assert (reply.status_code, reply.json["code"]) == (400, "bad_request")
        assert "can only be PATCH, and only on a POST" in reply.json["detail"]
    assert client.post(f"{game.path}/roll", headers=AS_PATCH).status_code == 405
    assert game.get()["seq"] == 0


def test_an_override_is_limited_logged_and_counted_as_a_patch(stack, api_with, capfd):
    url, origin = stack.enter_context(RedisServer()).url, "https://app.example"
    api = api_with(url, rate_limit=2, log_level="info", cors_origins=(origin,))
    party = create_party(api)
    ok(overriding(party, "prizes", {"yixiu": 5}))
    assert refusal(overriding(party, "prizes", {"yixiu": 6})) == (429, "rate_limited")
    line = json.loads(capfd.readouterr().err.splitlines()[-1])
    assert (line["method"], line["route"]) == ("PATCH", "/parties/<id>/prizes")
    metrics = api.app.test_client().get("/metrics").text
    assert 'method="PATCH",route="/parties/<id>/prizes",status="429"' in metrics

    asking = {
        "Origin": origin,
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "x-http-method-override",
    }
    allowed = api.options(f"{party.path}/prizes", headers=asking).headers
    assert "POST" in allowed["Access-Control-Allow-Methods"]
    assert allowed["Access-Control-Allow-Headers"] == "x-http-method-override"


@pytest.mark.parametrize(
    ("proxies", "sent", "used"),
    [
        (0, "/bobing", ""),
        (1, "/bobing", "/bobing"),
        (2, "/hr/fun-2.0/", "/hr/fun-2.0"),
        (1, "/forged, /bobing", "/bobing"),
        (1, "/博饼", "/%E5%8D%9A%E9%A5%BC"),
        (1, "/%E5%8D%9A%E9%A5%BC", "/%E5%8D%9A%E9%A5%BC"),
        *[(1, sent, "") for sent in ("/", "bobing", "//a.test", "/\\a.test", "https://a.test")],
        *[(1, sent, "") for sent in ("/a/..", "/%2e%2e", "/%2Fa.test", "/a%0A", "/a?b", "/%ff")],
        *[(1, sent, "") for sent in ('/"><script>', "/{root}", "/" + "a" * 200)],
    ],
)
def test_only_a_plain_path_from_a_proxy_is_a_prefix(api_with, proxies, sent, used):
    client = api_with(proxies=proxies).app.test_client()
    client.environ_base["HTTP_X_FORWARDED_PREFIX"] = sent.encode().decode("latin-1")
    bodies = {"games": {"players": 2}, "parties": {"guests": ["Ann"]}, "campaigns": {}}
    for kind, body in bodies.items():
        reply = client.post(f"/{kind}", json=body)
        assert reply.headers["Location"] == f"{used}/{kind}/{reply.json['id']}"
    added = client.get("/openapi.yaml").text.rpartition("\nservers:")
    assert (yaml.safe_load(added[2]) if added[1] else None) == ([{"url": used}] if used else None)
    readable = httpx.URL(f"{used}/docs").path
    assert f"http://localhost{readable} " in client.get("/").text.replace(used, readable[:-5])
    assert f" {readable} lists" in client.get("/nowhere").json["detail"]
