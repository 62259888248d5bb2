"""The host's dialogs: seats, links and questions."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.pages import answer, as_host, as_viewer, at_move, button, lose_the_answer, names

NO_DIALOG = "delete HTMLDialogElement.prototype.showModal"
# The six tries of a write take no time.
NO_PAUSES = """{
    const real = setTimeout;
    window.setTimeout = (fire, delay) => real(fire, delay % 400 || delay > 2000 ? delay : 0);
}"""
SAFARI_CONFIRMS_PINYIN = {
    "type": "keyDown",
    "key": "Enter",
    "text": "\r",
    "windowsVirtualKeyCode": 229,
}


@pytest.fixture
def table(api):
    return api.create(["Ann", "Bob", "Ann"], source="table", protected=True)


@pytest.fixture
def seats(visit, server, table):
    def seats(**device):
        host = visit(as_host(server.url, table), **device)
        button(host, "Players & links").click()
        return host

    return seats


def test_names_are_typed_and_confirming_pinyin_submits_nothing(seats, table, accessible):
    host = seats()
    host.get_by_label("Name of seat 2: Bob").click()
    host.keyboard.press("End")
    host.keyboard.type("by 2")
    table.change(3, away=True)
    at_move(host, 1)
    host.keyboard.press("Tab")
    expect(host.get_by_label("Away: Bobby 2")).to_be_focused()
    host.get_by_label("A latecomer's name").press_sequentially("xiao")
    host.context.new_cdp_session(host).send("Input.dispatchKeyEvent", SAFARI_CONFIRMS_PINYIN)
    host.keyboard.type("ming\n")
    at_move(host, 3)
    assert names(table) == ["Ann", "Bobby 2", "Ann", "xiaoming"]
    accessible(host)


@pytest.mark.parametrize("script", ["", NO_DIALOG], ids=["dialog", "no dialog"])
def test_away_asks_before_it_takes_a_turn(seats, table, script):
    host = seats(script=script)
    away = host.get_by_label("Away: Ann (seat 1)")
    away.click()
    expect(host.get_by_text("It is the turn of Ann (seat 1)")).to_be_in_viewport()
    host.keyboard.press("Escape")
    expect(away).not_to_be_checked()
    expect(away).to_be_focused()
    assert table.get()["seq"] == 0
    host.keyboard.press("Space")
    answer(host, "Mark away")
    at_move(host, 1)
    host.get_by_label("Away: Ann (seat 3)").click()
    at_move(host, 2)
    host.keyboard.press("Escape")
    expect(button(host, "Players & links")).to_be_focused()


def test_a_latecomer_whose_answer_is_lost_is_seated_once(seats, table):
    host = seats(script=NO_PAUSES)
    host.tolerated.append("ERR_FAILED")
    host.route("**/players", lose_the_answer)
    field = host.get_by_label("A latecomer's name")
    field.press_sequentially("Zoe\n")
    expect(field).to_have_value("Zoe")
    expect(host.get_by_text("No answer from the server")).to_be_visible()
    host.unroute("**/players")
    with host.expect_response("**/players"):
        field.press("Enter")
    expect(button(host, "Skip turn")).to_be_enabled()
    field.press_sequentially("Zoe\n")
    expect(host.get_by_text("Zoe already has a seat")).to_be_visible()
    assert names(table) == ["Ann", "Bob", "Ann", "Zoe"]


def test_a_link_that_could_not_be_replaced_says_so(seats, table):
    host = seats(script=NO_PAUSES)
    host.tolerated.append("ERR_FAILED")
    button(host, "Link: Bob").click()
    link = host.locator("#invitation").get_by_label("Link", exact=True)
    host.route("**/token", lambda route: route.abort())
    button(host, "Replace this link").click()
    expect(host.get_by_text("Replacing the link failed")).to_be_in_viewport()
    expect(link).to_be_hidden()
    host.unroute("**/token")
    button(host, "Replace this link").click()
    expect(host.get_by_text("The old link no longer works")).to_be_in_viewport()
    assert link.input_value().endswith(table.get("tokens")["seats"][1]["token"])


def test_the_hosts_link_is_saved_and_leaves_localhost_with_its_table(visit, server, site, table):
    host = visit(as_host(server.url, table))
    button(host, "Save link").click()
    with host.expect_download() as download:
        host.get_by_role("link", name="Save as a file").click()
    assert as_host(server.url, table) in Path(download.value.path()).read_text("utf-8")

    host.locator("#invitation").get_by_label("Network address").press_sequentially("party.test\n")
    expect(host.locator("#watch input[readonly]")).to_have_value(as_viewer(site, table))
    expect(host.locator("#keypad")).to_be_visible()


def test_a_restored_page_no_longer_hosts_a_forgotten_table(visit, site, table):
    host = visit(as_host(site, table))
    expect(host.locator("#keypad")).to_be_visible()
    with host.expect_navigation():  # Playwright turns the back/forward cache off
        host.evaluate("""() => {
            for (const area of [localStorage, sessionStorage]) area.clear();
            dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
        }""")
    expect(host.locator("#headline")).to_be_visible()
    expect(host.locator(".stage").get_by_role("button")).to_have_count(0)


@pytest.mark.parametrize(("protected", "seat"), [(True, 1), (False, 99)])
def test_a_link_that_is_cut_short_or_wrong_only_watches(visit, site, api, protected, seat):
    visitor = visit(f"{as_viewer(site, api.create(protected=protected))}#seat={seat}")
    for shown in ("#refused", "#headline"):
        expect(visitor.locator(shown)).to_be_visible()
    expect(visitor.locator("#play")).to_be_hidden()


def test_a_browser_that_is_too_old_is_told_so(visit, site, table):
    page = visit(as_viewer(site, table))
    for messages in (0, 1):
        page.evaluate("(old) => old && delete Promise.any", messages)
        page.add_script_tag(url=page.locator("script[defer]").get_attribute("src"))
        expect(page.get_by_text("This browser is too old")).to_have_count(messages)


def test_the_seats_are_ordered_added_to_and_handed_over(seats, table, accessible):
    host = seats(has_touch=True)
    button(host, "Order of turns").tap()
    button(host, "3 Ann (seat 3)").tap()
    button(host, "1 Ann (seat 1)").tap()
    table.move("players", name="Dee")
    button(host, "4 Dee").press("Space")
    for key in ("Home", "ArrowDown", "Enter"):
        host.keyboard.press(key)
    expect(button(host, "2 Dee")).to_be_focused()
    accessible(host)
    button(host, "Save the order").tap()
    expect(host.locator("#seat-list .seq")).to_have_text(["3", "4", "1", "2"])

    host.get_by_label("Where they sit").select_option(label="After Dee")
    host.get_by_label("A latecomer's name").press_sequentially("Zoe\n")
    at_move(host, 3)
    host.get_by_label("Hand over: Bob").tap()
    host.keyboard.type("Cai")
    host.keyboard.press("Tab")
    host.keyboard.type("B52\n")
    expect(host.locator("#handover")).to_be_hidden()
    expect(host.locator("#seat-list li").last).to_contain_text("B52")
    assert names(table) == ["Ann", "Dee", "Zoe", "Ann", "Cai"]
    assert [event["type"] for event in table.events()] == ["join", "order", "join", "player"]
    assert table.tokens["seats"][1] not in table.get("tokens")["seats"]


def test_the_host_replaces_their_link_and_goes_on_though_the_answer_is_lost(seats, server, table):
    host = seats()
    host.tolerated += ["ERR_FAILED", "401"]
    wall = host.context.new_page()
    wall.goto(as_host(server.url, table))
    expect(wall.locator("#keypad")).to_be_visible()
    button(host, "Host on another device").click()
    button(host, "Replace this link").click()
    expect(host.get_by_text("The old link no longer works")).to_be_visible()
    second = host.locator("#invitation input[readonly]").input_value().split("#host=")[1]
    wall.wait_for_function(
        "(token) => Object.values(sessionStorage).join().includes(token)", arg=second
    )
    wall.close()

    host.route("**/token", lose_the_answer)
    with host.expect_event("requestfailed", lambda request: request.url.endswith("/token")):
        button(host, "Replace this link").click()
    host.unroute_all(behavior="ignoreErrors")
    host.reload()
    expect(host.locator("#keypad")).to_be_visible()
    assert table.send("tokens", method="GET", token=second).status_code == 401
    host.goto(server.url)
    host.locator("#hosted-list a").click()
    expect(host.locator("#keypad")).to_be_visible()
    expect(host.locator("#refused")).to_be_hidden()
