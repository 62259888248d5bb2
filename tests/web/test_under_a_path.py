"""The pages behind nginx, set up as docs/operation.md says."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.campaigns import create_campaign
from tests.support.parties import create_party
from tests.support.servers import ROOT, Gunicorn, Nginx, jinhua
from tests.web.organising import at_desk, holds, press
from tests.web.pages import as_host, button
from tests.web.setting_up import open_table, players


@pytest.fixture(scope="module")
def site(program, redis_server):
    manual = (ROOT / "docs/operation.md").read_text()
    location = re.search("```nginx\n(.*?)```", manual, re.DOTALL)[1]
    with Gunicorn(redis_server.url, proxies=1) as server:
        location = location.replace("http://127.0.0.1:8000", server.url)
        location += "location = /healthz { return 200; }"
        with Nginx(program("nginx"), server.url, location) as nginx:
            yield f"http://party.test:{nginx.port}/bobing"


def stays_under(page, site):
    hrefs = page.eval_on_selector_all("a[href]", "all => all.map(each => each.href)")
    assert [url for url in page.requested + hrefs if not url.startswith((site, "data:"))] == []


def test_a_table_is_set_up_shared_and_followed(site, visit, api):
    page = visit(site, projector=True)
    players(page).fill("Ann\nBob")
    stays_under(page, site)
    game = open_table(page, api)
    link = f"{site}/table/{game['id']}"
    expect(page.locator("#watch input")).to_have_value(link)
    assert holds(page.locator("#watch"), link)
    stays_under(page, site)

    table = api.create()
    page.goto(f"{site}/")
    page.get_by_label("Have a code or a link?").fill(as_host("https://old.example/fun", table))
    button(page, "Go").click()
    page.wait_for_url(f"{site}/table/{table.id}*")
    expect(page.locator("#role")).to_have_text("Host")
    table.move("roll")
    expect(page.locator("#recent .seq")).to_have_text("1")
    stays_under(page, site)


def test_a_party_prints_and_shows_its_address_with_the_path(site, visit, api):
    party = create_party(api, 2)
    printed = {"printed_address": site.removesuffix("bobing")}
    party.send("", printed, method="PATCH")
    page = visit(at_desk(site, party), projector=True)
    press(page.locator("#moved"), f"Show {site.removeprefix('http://')} on the big screen")
    expect(page.locator("#moved")).to_contain_text("The big screen shows")
    stays_under(page, site)

    page.goto(f"{site}/party/{party.id}/screen")
    assert holds(page.locator("#address-code"), f"{site}/party/{party.id}")
    page.goto(f"{site}/party/{party.id}/cards")
    expect(button(page, "Print")).to_be_enabled()
    [table] = party.tables.values()
    assert holds(page.locator(".captain-strip"), as_host(site, table))
    stays_under(page, site)


def test_a_campaign_has_its_counter_and_its_proof(site, visit, api):
    campaign = create_campaign(api, seed="mall", prizes={"yixiu": 1})
    voucher = campaign.roll_for("a", "yixiu", name="Ann")["prize"]["voucher"]
    page = visit(f"{site}/")
    page.tolerated.append("404")  # The counter tries its token on a voucher that does not exist.
    link = f"https://old.example/campaign/{campaign.id}/counter#counter={campaign.counter}"
    page.get_by_label("Have a code or a link?").fill(link)
    button(page, "Go").click()
    page.locator("#voucher").fill(voucher)
    page.keyboard.press("Enter")
    expect(page.locator("#result h2")).to_have_text("Valid, not yet redeemed")
    stays_under(page, site)

    campaign.move("end", force=True)
    page.goto(f"{site}/campaign/{campaign.id}")
    address = f"{site}/campaigns/{campaign.id}"
    expect(page.locator("body")).to_contain_text(f"jinhua verify {address}")
    stays_under(page, site)
    run = jinhua("verify", address.replace("party.test", "127.0.0.1"))
    assert run.returncode == 0, run.stdout + run.stderr


def test_the_reference_and_the_guides(site, visit):
    page = visit(f"{site}/guide/table", projector=True)
    stays_under(page, site)
    page.goto(f"{site}/docs")
    page.get_by_text("Create a game", exact=True).click()
    button(page, "Execute").click()
    reply = page.locator(".live-responses-table")
    expect(reply).to_contain_text("Player 1, please roll")
    expect(reply).to_contain_text("location: /bobing/games/")
