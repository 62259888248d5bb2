"""What a browser may keep, and what is compressed."""

import json
import re

import pytest

from tests.support.api import in_process
from tests.support.card_night import CardTable

PLAIN = {"Accept-Encoding": "identity"}


@pytest.mark.parametrize(
    "path", ["/table/1", "/party", "/party/1", "/party/1/desk", "/guide/table"]
)
def test_all_that_a_page_names_is_kept_for_good(api, path):
    page = api.get(path)
    named = re.findall(r'(?:href|src)="([./]*web/[^"]+)"', page.text)
    assert len(named) >= 2
    for address in named:
        assert "immutable" in api.get(page.url.join(address)).headers["Cache-Control"]


def test_another_release_s_bundle_is_missing_and_that_is_not_remembered(api):
    reply = api.get("/web/table-AAAAAAAA.js")
    assert (reply.status_code, reply.headers["Cache-Control"]) == (404, "no-store")


def test_a_page_is_checked_at_each_visit_and_has_the_deployment_as_it_is(api, redis_server):
    page = api.get("/table/1")
    assert page.headers["Cache-Control"] == "private, max-age=0"
    known = {"If-None-Match": page.headers["ETag"]}
    assert api.get("/table/1", headers=known).status_code == 304
    with in_process(redis_server.url, public_url="https://example.com/</script>") as changed:
        text = changed.get("/table/1", headers=known).text
        assert json.loads(re.search('application/json">(.*?)</script>', text)[1]) == {
            "about": changed.get("/about").json(),
            "rules": {lang: changed.get(f"/rules?lang={lang}").json() for lang in ("en", "zh")},
        }


def test_large_reads_are_compressed_for_those_who_ask(api):
    table = api.create(10)
    table.move("autoplay")
    for path in ("/table/1", "/rules", f"{table.path}/events?limit=1000"):
        small, plain = api.get(path), api.get(path, headers=PLAIN)
        assert small.content == plain.content
        assert int(small.headers["Content-Length"]) < len(plain.content) / 3
        assert "Content-Encoding" not in plain.headers
        assert "Accept-Encoding" in plain.headers["Vary"]
    assert api.get(f"{table.path}/view?wait=1").headers["Content-Encoding"] == "gzip"


def test_no_reply_with_a_token_or_a_hidden_card_is_compressed(api):
    table = CardTable(api, 17, protected=True)
    table.move("deal")
    party = api.post("/parties", json={"guests": [f"Guest {number}" for number in range(100)]})
    as_organiser = {"Authorization": f"Bearer {party.json()['tokens']['organiser']}"}
    for reply in [
        party,
        api.get(f"/parties/{party.json()['id']}/tokens", headers=as_organiser),
        api.create(50, protected=True).send("tokens", method="GET"),
        table.send("view", method="GET", token=table.seats[1]),
    ]:
        assert len(reply.content) > 1_000
        assert "Content-Encoding" not in reply.headers
