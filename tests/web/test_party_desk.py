"""The organiser's desk, and the table page at a party's table."""

import re
import time
from email.utils import formatdate

import pytest
from playwright.sync_api import expect

from tests.support.api import prizes
from tests.support.parties import create_party
from tests.web.organising import agree, at_desk, link, open_guest, press, shared_link, starting
from tests.web.pages import LONGEST, Held, as_guest, as_host, button, lose_the_answer
from tests.web.test_hosting import NO_PAUSES

MARKUP = "<b>Bob</b>"
GUESTS = [
    {"name": "王伟", "ref": "017", "group": "财务部", "table": "1"},
    {"name": LONGEST, "table": "1"},
    {"name": "王伟", "ref": "018", "group": "Sales", "table": "2"},
    {"name": MARKUP, "table": "2"},
    {"name": "Ann", "table": "贵宾桌"},
]
POOL = prizes(zhuangyuan={"count": 1, "value": 100}, yixiu={"count": 2, "value": 6.5})
CHAMPION, YIXIU, NOTHING = [4, 4, 4, 4, 2, 3], [4, 1, 2, 2, 3, 6], [1, 2, 2, 3, 5, 6]
PIN_AT = "(it, { x, y }) => it.style.cssText = `position: fixed; left: ${x}px; top: ${y}px`"


@pytest.fixture
def party(api):
    return create_party(api, GUESTS, title="Moon", source="table", prizes=POOL)


def five_minutes_on(route):
    reply = route.fetch(url=route.request.url.replace("party.test", "127.0.0.1"))
    later = formatdate(time.time() + 310, usegmt=True)
    route.fulfill(response=reply, headers={**reply.headers, "date": later})


def test_quiet_tables_second_thoughts_and_a_forced_end(visit, site, party, accessible):
    first, second, _ = party.tables.values()
    first.roll(CHAMPION)
    second.roll(NOTHING, YIXIU, NOTHING)
    desk = visit(at_desk(site, party))
    rows = desk.locator("#table-list li")
    expect(rows).to_have_text(
        [
            "Table 1 Round 1状元 王伟2 left",
            "Table 2 Round 2No 状元2 left",
            re.compile("贵宾桌 Not begun"),
        ]
    )
    desk.route(f"**/parties/{party.id}", five_minutes_on)
    press(desk, "Finish", "Call it")
    agree(desk, "at every table?", "Call the last round")
    press(desk, "Cancel it")
    agree(desk, "Cancel the last round", "Play on")
    expect(desk.locator("#last-round-state")).to_contain_text("In their last round: 0")
    assert second.get()["last_round"] is None
    press(desk, "Call it")
    agree(desk, "at every table?", "Call the last round")
    expect(button(desk, "Call it")).to_be_disabled()

    desk.reload()
    press(desk, "Tables", "2 Quiet")
    expect(rows).to_contain_text(["Table 1 Quiet 5 min", "Table 2 Quiet 5 min"])
    rows.last.get_by_role("button").focus()
    place = rows.last.bounding_box()
    first.roll(NOTHING)
    expect(rows.first).to_contain_text("To confirm")
    expect(rows.last.get_by_role("button")).to_be_focused()
    assert rows.last.bounding_box() == place
    desk.unroute_all(behavior="ignoreErrors")
    accessible(desk)
    starting(desk, "Table 1").press("Enter")
    press(desk, "Confirm the result")
    agree(desk, "Make the result of Table 1 final?", "Confirm the result")
    expect(rows.first).to_contain_text("Confirmed")

    press(desk, "Finish")
    expect(button(desk, "Choose finalists and prizes")).to_be_disabled()
    press(desk, "Confirm all tables")
    agree(
        desk,
        "Still playing: Table 2, 贵宾桌. End play now, with 5 prizes",
        "End play and confirm all",
    )
    press(desk, "Choose finalists and prizes")
    expect(desk.locator("#finalists label")).to_contain_text(["王伟 Table 1 · 017 · 状元", MARKUP])
    desk.get_by_label(MARKUP).uncheck()
    press(desk, "Make the playoff")
    expect(desk.locator("#fault")).to_have_text("A playoff takes at least two.")
    press(desk, "Add somebody else")
    desk.keyboard.type("an")
    starting(desk, "Ann").press("Enter")
    accessible(desk)
    press(desk, "Make the playoff", "Delete it")
    assert [each["name"] for each in party.playoff.get()["players"]] == ["王伟", "Ann"]
    agree(desk, "Delete the playoff", "Delete the playoff")
    expect(button(desk, "Choose finalists and prizes")).to_be_enabled()
    assert party.get()["playoff"] is None


def test_latecomers_and_moves_happen_once_on_a_bad_network(visit, site, party):
    desk = visit(at_desk(site, party), script=NO_PAUSES)
    desk.tolerated += ["409", "ERR_FAILED"]
    press(desk, "Tables", "Seat a latecomer")
    desk.keyboard.type("王伟")
    desk.route(
        "**/guests",
        lambda route: lose_the_answer(route) if route.request.post_data else route.fallback(),
    )
    press(desk, "Seat")
    expect(desk.locator("#similar small")).to_contain_text(["财务部 · 017", "Sales · 018"])
    press(desk, "No, seat a new guest")
    expect(desk.locator("#settings .notice")).to_contain_text(
        "Try again: nothing will be done twice"
    )
    desk.unroute("**/guests")
    press(desk, "Seat")
    expect(desk.locator("#seated .place")).to_have_text("王伟贵宾桌Seat 2")

    press(desk, "Close", "Seat a latecomer")
    desk.keyboard.type("Zoe")
    desk.get_by_label("Table", exact=True).select_option(index=2)
    party.tables["1"].roll(CHAMPION, YIXIU, YIXIU)
    press(desk, "Seat")
    expect(desk.locator("#settings .notice")).to_contain_text("Zoe cannot sit at table 1")
    expect(desk.get_by_label("Name", exact=True)).to_have_value("Zoe")

    press(desk, "Close", "Guests")
    open_guest(desk, "伟", "Sales")
    found = desk.locator("#guests .guest-list small")
    expect(found).to_contain_text(["财务部 · 017", "Table 2 · seat 1 · Sales · 018", "贵宾桌"])
    expect(found.last).to_have_text("贵宾桌 · seat 2")
    press(desk, "Move to another table")
    desk.get_by_label("Table", exact=True).select_option("A new table…")
    desk.get_by_label("The new table's number").fill("3")
    slow = Held(desk, "**/move")
    press(desk, "Move", "Move")
    slow.release()
    card = f"{site}/party/{party.id}/cards?table=3#organiser={party.token}"
    expect(link(desk, "Print its card")).to_have_attribute("href", card)
    assert party.seating() == {
        "1": ["王伟", LONGEST],
        "2": [MARKUP],
        "3": ["王伟"],
        "贵宾桌": ["Ann", "王伟"],
    }

    press(desk, "Captain's link")
    assert shared_link(desk) == as_host(site, party.tables["3"])

    press(desk.locator("#captain"), "Close")
    press(desk, "Captain's code")
    codes = {each["table"]: each["code"] for each in party.get("tokens")["tables"]}
    expect(desk.locator(".typed-code")).to_have_text(codes["3"])

    party.move("move", ref="018", table="2")
    desk.reload()
    press(desk, "Tables")
    starting(desk, "Table 3 Empty").press("Enter")
    press(desk, "Remove this table")
    agree(desk, "Remove Table 3?", "Remove this table")
    expect(desk.locator("#table-list li")).to_have_count(3)


def test_the_organisers_link_is_replaced_and_the_party_deleted(visit, site, party, api):
    desk = visit(former := at_desk(site, party))
    desk.tolerated += ["401", "404"]
    expect(link(desk, "Open here")).to_have_attribute("href", f"{site}/party/{party.id}/screen")
    assert "#" not in desk.url
    press(desk, "My code")
    expect(desk.locator(".typed-code")).to_have_text(party.get("tokens")["code"])
    press(desk, "Close", "Show my link")
    assert shared_link(desk) == former
    press(desk, "Replace this link")
    agree(desk, "Your other devices", "Replace this link")
    expect(desk.get_by_text("The old link no longer works")).to_be_visible()
    assert shared_link(desk) != former

    stranger = visit(former, locale="zh-CN")
    stranger.tolerated += ["401"]
    expect(stranger.get_by_role("alert").first).to_contain_text("本页需要组织者链接")
    # In the organiser's own browser, the old link leads on to the new token.
    desk.goto("about:blank")
    desk.goto(former)
    press(desk, "Delete the party")
    yes = button(desk, "Delete for good").bounding_box()
    press(desk, "Cancel")
    # The worst case of a double tap: its second half lands on the question's Yes.
    button(desk, "Delete the party").evaluate(PIN_AT, yes)
    desk.mouse.dblclick(yes["x"] + 20, yes["y"] + 20)
    agree(desk, "Delete this party", "Delete for good")
    expect(desk.get_by_text("There is no such party")).to_be_visible()
    assert party.send("", method="GET").status_code == 404


def test_a_table_offers_each_their_own_part(visit, site, party, accessible):
    first = party.tables["1"]
    page = visit(as_host(site, first))
    expect(page).to_have_title("Table 1 · Moon · Jinhua")
    expect(page.locator("#host button:visible")).to_have_text(
        ["Skip turn", "Players & links", "More"]
    )
    press(page, "More")
    expect(page.locator("#menu button")).to_have_text(
        ["Close", "Call the last round", "Projector view"]
    )
    expect(page.locator("#menu")).to_contain_text("The organiser ends the game")
    press(page, "Close", "Players & links")
    expect(page.locator("#seat-list li").first).to_be_visible()
    expect(page.locator("#seat-list bdi:visible")).to_have_count(0)
    expect(starting(page, "Hand over")).to_have_count(0)
    first.roll(CHAMPION, YIXIU, YIXIU)
    expect(page.locator("#headline")).to_have_text("Waiting for the organiser to confirm")
    expect(page.locator("#end")).to_be_hidden()

    page.goto("about:blank")
    page.goto(f"{site}/table/{first.id}#host={party.token}")
    press(page, "Players & links", "Captain's link")
    assert shared_link(page) == as_host(site, first)
    press(page, "Replace this link")
    agree(page, "The captain's phone", "Replace this link")
    expect(page.get_by_text("The old link no longer works")).to_be_visible()
    assert as_host(site, first) != shared_link(page) == as_host(site, party.tables["1"])
    page.reload()
    expect(link(page, "Desk")).to_have_attribute("href", at_desk(site, party))
    expect(button(page, "Confirm the result")).to_be_visible()
    hosted = page.evaluate("JSON.parse(localStorage['jinhua:hosted'])")
    assert [(each["title"], each["token"]) for each in hosted] == [
        ("Table 1 · Moon", first.tokens["host"])
    ]

    page.goto("about:blank")  # or it would have the server keep an overview from before the playoff
    party.move("end", force=True)
    party.move("playoff", players=["017", "018"])
    guest = visit(as_guest(site, first))
    expect(link(guest, "The party's page")).to_have_attribute("href", f"{site}/party/{party.id}")
    expect(link(guest, "To the 王中王 playoff")).to_have_attribute(
        "href", f"{site}/table/{party.playoff.id}"
    )
    accessible(guest)
