"""Refs and prices reach the host's and the organiser's pages, and no other."""

from pathlib import Path

from playwright.sync_api import expect

from tests.support.api import prizes
from tests.support.card_night import CardTable
from tests.support.parties import create_party
from tests.web.pages import Held, as_guest, as_host, as_player, at_move, button

TWINS = [{"name": "王伟", "ref": "REF-17"}, {"name": "王伟", "ref": "REF-18"}]
POOL = prizes(zhuangyuan={"count": 1, "name": "Wok", "value": 777.25}, yixiu=1)


def secrets_in(page):
    return [secret for secret in ("REF-", "777.25") if secret in page.content()]


def test_the_host_has_refs_and_prices_and_the_projector_has_none(api, site, visit):
    table = api.create(TWINS, source="table", protected=True, prizes=POOL)
    table.roll("444423", "412355")
    host, player = visit(as_host(site, table)), visit(as_player(site, table))
    expect(host.locator("#standings td:last-child")).to_have_text(["777.25", "0"])
    button(host, "More").click()
    with host.context.expect_page() as opened:
        button(host, "Projector view").click()
    for page in (opened.value, player):
        expect(page.locator("#standings bdi")).to_have_text(["王伟 (seat 1)", "王伟 (seat 2)"])
        expect(page.locator("#standings td:last-child")).to_have_text(["1", "1"])
        assert secrets_in(page) == []

    host.bring_to_front()
    slow = Held(host, "**/results.csv*")
    with host.expect_download() as saved:
        host.locator("#sheet").dblclick()
        slow.release()
    sheet = Path(saved.value.path()).read_text("utf-8-sig")
    assert "REF-17" in sheet
    assert "777.25" in sheet
    assert len([url for url in host.requested if ".csv" in url]) == 1


def test_a_host_who_plays_still_sees_the_refs(api, site, visit):
    table = CardTable(api, TWINS)
    host = visit(as_guest(site, table))
    host.get_by_text("First in order").click()
    expect(host.locator("#role")).to_have_text("王伟 (seat 1)")
    assert secrets_in(host) == []
    host.goto(as_host(site, table))
    button(host, "Players & links").click()
    expect(host.locator("#role")).to_have_text("王伟 (seat 1)")
    expect(host.locator("#seat-list .hint")).to_have_text(["REF-17", "REF-18"])


def test_a_captain_neither_sees_nor_erases_a_ref(api, site, visit):
    party = create_party(api, TWINS, prizes=POOL)
    table = party.tables["1"]
    captain = visit(as_host(site, table))
    button(captain, "More").click()
    expect(captain.locator("#menu > button")).to_have_text(
        ["Call the last round", "Projector view"]
    )
    button(captain, "Close").click()
    button(captain, "Players & links").click()
    captain.get_by_label("Away: 王伟 (seat 2)").click()
    at_move(captain, 1)
    assert secrets_in(captain) == []
    guests = [(guest["name"], guest["ref"]) for guest in party.get("results")["guests"]]
    assert guests == [("王伟", "REF-17"), ("王伟", "REF-18")]


def test_the_big_screen_on_the_organisers_laptop_tells_namesakes_apart(api, site, visit):
    guests = [*TWINS, {"name": "Ann", "ref": "REF-19"}]
    party = create_party(api, [{**each, "table": n} for n, each in enumerate(guests, 1)])
    party.move("end", force=True)
    party.move("playoff", players=["REF-18", "REF-17", "REF-19"], places=[{"value": 777.25}])
    page = visit(f"{site}/party/{party.id}/desk#organiser={party.token}", projector=True)
    expect(page.locator("#main")).to_be_visible()
    page.goto(f"{site}/party/{party.id}/screen")
    expect(page.locator("#places .name")).to_have_text(["王伟 (seat 1)", "王伟 (seat 2)", "Ann"])
    expect(page.locator("#places .from")).to_have_text(["Table 2", "Table 1", "Table 3"])
    party.playoff.move("autoplay")
    expect(page.locator("#winner")).to_be_visible()
    assert secrets_in(page) == []
