"""A client for tests, which holds every reply to openapi.yaml."""

import json
import re
from collections import Counter
from contextlib import closing, contextmanager
from functools import cache

import httpx
import jsonschema_rs
import yaml

from service.api.app import create_app
from service.settings import Settings
from tests.support.servers import PLAIN_HTTP, ROOT

SPEC = yaml.load((ROOT / "openapi.yaml").read_bytes(), yaml.CSafeLoader)
TIERS = ["zhuangyuan", "duitang", "sanhong", "sijin", "erju", "yixiu"]


def prizes(**counts):
    return dict.fromkeys(TIERS, 0) | counts


ENDLESS = {"prizes": prizes(zhuangyuan=2, duitang=1000, yixiu=1000), "rules": {"sweep": "none"}}


class Api(httpx.Client):
    def create(self, players=3, **setup):
        response = self.post("/games", json={"players": players, **setup})
        assert response.status_code == 201, response.text
        return Table(self, response.json())


class Table:
    """One game, seen by its host."""

    def __init__(self, api, created):
        self.api, self.created = api, created
        self.id, self.tokens = created["id"], created["tokens"]
        self.path = f"/games/{self.id}"

    def via(self, api):
        return Table(api, self.created)

    def send(self, route, body=None, *, method="POST", token=..., key=None, **request):
        token = self.tokens["host"] if token is ... else token
        headers = {"Authorization": token and f"Bearer {token}", "Idempotency-Key": key}
        headers = {name: value for name, value in headers.items() if value}
        url = f"{self.path}/{route}".rstrip("/")
        return self.api.request(method, url, json=body, headers=headers, **request)

    def move(self, route, **body):
        return ok(self.send(route, body))

    def roll(self, *dice):
        return [self.move("roll", dice=each) for each in dice][-1]

    def change(self, seat, **body):
        return ok(self.send(f"players/{seat}", body, method="PATCH"))

    def get(self, route="", **params):
        return ok(self.send(route, method="GET", params=params))

    def events(self):
        page = {"has_more": True, "next_after": 0}
        events = []
        while page["has_more"]:
            page = self.get("events", after=page["next_after"], limit=1000)
            events += page["events"]
        return events

    def assert_books_balance(self):
        """Pool plus holdings is the total, and the ledger adds up to the results."""
        results, events = self.get("results"), self.events()
        assert [event["seq"] for event in events] == list(range(1, results["seq"] + 1))
        ledger = Counter()
        for transfer in (each for event in events for each in event["transfers"]):
            assert transfer["from"] != transfer["to"]
            assert transfer["count"] > 0
            ledger[transfer["tier"], transfer["from"]] -= transfer["count"]
            ledger[transfer["tier"], transfer["to"]] += transfer["count"]
        for tier, prize in results["prizes"].items():
            held = {player["seat"]: player["prizes"][tier] for player in results["players"]}
            assert min(prize["left"], *held.values()) >= 0
            assert prize["left"] + sum(held.values()) == prize["total"]
            assert held == {seat: ledger[tier, seat] for seat in held}
            assert not events or events[-1]["left"][tier] == prize["left"]
        return results, events


def ok(response):
    assert response.status_code == 200, response.text
    return response.json()


def refusal(response):
    assert response.headers["Content-Type"] == "application/problem+json", response.text
    return response.status_code, response.json()["code"]


def faults(response):
    assert refusal(response) == (422, "invalid_request")
    return {error["pointer"]: error["detail"] for error in response.json()["errors"]}


def streamed(lines):
    """The events among the lines of a stream."""
    seq = None
    for line in lines:
        if line.startswith("id: "):
            seq = int(line.removeprefix("id: "))
        elif line.startswith("data: "):
            event = json.loads(line.removeprefix("data: "))
            assert event["seq"] == seq
            yield event


@contextmanager
def in_process(redis_url, **settings):
    settings = {"rate_limit": 0, "log_level": "warning", **settings}
    app = create_app(Settings(redis_url=redis_url, **settings))
    service = app.extensions["jinhua"]
    with closing(service.connection), closing(service.subscriptions):
        transport = httpx.WSGITransport(app)
        with Api(transport=transport, base_url="http://test", event_hooks=_HOOKS) as api:
            api.app, api.service = app, service
            yield api


def over_http(url):
    limits = httpx.Limits(max_connections=None, keepalive_expiry=2)
    return Api(base_url=url, timeout=40, limits=limits, event_hooks=_HOOKS, **PLAIN_HTTP)


def _conforms(response):
    request = response.request
    path = request.url.path
    for pattern, operations in _PATHS.items():
        if pattern.fullmatch(path) and request.method.lower() in operations:
            documented = operations[request.method.lower()]["responses"][str(response.status_code)]
            if "$ref" in documented:
                documented = SPEC["components"]["responses"][documented["$ref"].split("/")[-1]]
            if response.status_code not in (204, 304):
                media = response.headers["Content-Type"].split(";")[0]
                schema = documented["content"][media]["schema"]
                if media.endswith("json"):
                    closed_validator(schema["$ref"]).validate(json.loads(response.read()))


@cache
def closed_validator(reference):
    """Stricter than the document: a field that it does not list fails."""
    schemas = SPEC["components"]["schemas"]
    closed = {name: schema | {"additionalProperties": False} for name, schema in schemas.items()}
    for name in ("Game", "Party", "Campaign"):  # Only their creation may show their tokens.
        closed[name]["properties"] = closed[name]["properties"] | {"tokens": False}
    return jsonschema_rs.Draft202012Validator(
        {"$ref": reference, "components": {"schemas": closed}}
    )


_PATHS = {
    re.compile(re.sub("{id}|{code}", "[^/]+", path).replace("{seat}", r"\d+")): operations
    for path, operations in SPEC["paths"].items()
}
_HOOKS = {"response": [_conforms]}
