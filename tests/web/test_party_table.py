"""The table page through a reopening, a reset, and changes to a party's register."""

import pytest
from playwright.sync_api import expect

from tests.support.api import prizes
from tests.support.parties import create_party
from tests.web.pages import LONGEST, Held, answer, as_guest, as_host, as_viewer, at_move, button

CHAMPION, YIXIU, NOTHING = "444423", "412355", "112235"
NAMES = ["Ann", LONGEST, "王伟", "王伟"]


@pytest.fixture
def party(server, connect):
    guests = [{"name": name, "ref": f"r{number}"} for number, name in enumerate(NAMES, 1)]
    stock = prizes(zhuangyuan=1, yixiu=2)
    return create_party(connect(server), guests, table_size=2, source="table", prizes=stock)


def record(page, dice):
    expect(page.locator("#keypad")).to_be_visible()
    page.keyboard.type(dice)
    page.keyboard.press("Enter")


def test_a_host_reopens_a_confirmed_game_and_its_viewers_follow(visit, site, api, accessible):
    table = api.create(["Ann", "Bob"], protected=True, source="table", prizes=prizes(yixiu=1))
    table.roll(YIXIU)
    table.move("end")
    host, viewer = visit(as_host(site, table), has_touch=True), visit(as_viewer(site, table))
    expect(viewer.locator("#headline")).to_have_text("The game is over")
    expect(button(viewer, "Reopen")).to_be_hidden()
    button(host, "Reopen").tap()
    submit = button(host.locator("#settings"), "Reopen")
    submit.tap()
    expect(host.locator("#fault")).to_contain_text("Say why")
    host.get_by_label("Why?").fill("<b>It was Bob's</b>")
    accessible(host)
    reopening = Held(host, "**/reopen")
    submit.dblclick()
    reopening.release()
    expect(viewer.locator("#recent li").first).to_contain_text("<b>It was Bob's</b>")

    button(host, "Undo").tap()
    expect(host.locator("#question")).to_contain_text("Ann")
    answer(host, "Undo")
    expect(host.locator("#keypad")).to_be_visible()
    host.keyboard.press("Escape")
    record(host, NOTHING)
    record(host, YIXIU)
    button(host, "Confirm the result").tap()
    answer(host, "Confirm the result")
    at_move(viewer, 7)
    expect(button(host, "Reopen")).to_be_visible()
    assert [player["total"] for player in table.get("results")["players"]] == [0, 1]


def test_after_the_end_a_partys_table_follows_an_edit_a_reopening_and_a_reset(visit, site, party):
    table = party.tables["1"]
    table.roll(CHAMPION)
    party.tables["2"].roll(CHAMPION)
    party.move("end", force=True)
    party.move("playoff")
    captain = visit(as_host(site, table))
    organiser = visit(as_host(site, party.tables_in_full["1"]))
    to_playoff = captain.get_by_role("link", name="To the 王中王 playoff")
    expect(to_playoff).to_be_visible()
    expect(captain.locator("#host")).to_be_hidden()

    party.move("edit-guest", ref="r1", name="Anne")
    button(organiser, "Reopen").click()
    organiser.get_by_label("Why?").fill("A wrong roll")
    button(organiser.locator("#settings"), "Reopen").click()
    expect(captain.locator("#recent li").nth(1)).to_contain_text("Anne")
    button(captain, "Correct move 1").click()
    expect(captain.locator("#correction")).to_be_visible()

    party.move("reset")
    for page in (captain, organiser):
        expect(page.locator("#recent")).to_have_text("None yet")
        expect(page.locator("#roll-result")).to_have_text("The bowl is waiting.")
        expect(page.locator("dialog[open]")).to_have_count(0)
        expect(page.locator("#announcement")).not_to_contain_text("wrong roll")
    expect(to_playoff).to_be_hidden()


@pytest.mark.parametrize("streams", [True, False])
def test_what_was_typed_in_a_rehearsal_never_counts(visit, site, party, streams):
    table = party.tables["1"]
    page = visit(as_host(site, table), script="" if streams else "delete Response.prototype.body")
    page.tolerated.append("409")
    rolls = Held(page, "**/roll")
    record(page, CHAMPION)
    record(page, YIXIU)
    page.keyboard.type("44")
    party.move("reset")  # Both runs are at move 0.
    rolls.release()
    expect(page.locator("#held")).to_contain_text("started afresh, so these cannot count")
    page.wait_for_timeout(650)
    button(page, "Discard all").click()
    answer(page, "Discard all")
    expect(page.locator("#keypad h3")).to_have_text("Ann: what fell?")

    record(page, NOTHING)
    at_move(page, 1)
    assert [event["dice"] for event in table.get("events")["events"]] == [[1, 1, 2, 2, 3, 5]]


def test_a_captain_renames_only_walk_ins_and_brings_back_nobody_who_left(
    visit, site, party, accessible
):
    table = party.tables["1"]
    party.move("move", ref="r1", table="2")
    page = visit(as_host(site, table), has_touch=True)
    button(page, "Players & links").tap()
    expect(page.locator("#seats")).to_contain_text("For a stand-in, seat them as a latecomer")
    page.get_by_label("A latecomer's name").fill("Zoe")
    button(page, "Seat").tap()
    names = page.locator("#seat-list").get_by_role("textbox")
    expect(names).to_have_value("Zoe")
    names.fill("Zoë")
    names.press("Enter")
    expect(page.get_by_label("Away: Zoë")).to_be_visible()
    expect(page.locator("#seat-list li").first).to_contain_text("AnnLeft this table")
    expect(page.get_by_label("Away: Ann")).to_have_count(0)
    page.get_by_label(f"Away: {LONGEST}").tap()
    answer(page, "Mark away")
    expect(page.locator("#headline")).to_contain_text("Zoë")
    accessible(page)
    assert party.seating()["1"] == ["Zoë"]

    guest = visit(as_guest(site, table))
    expect(guest.locator("#names li")).to_have_text([LONGEST, "Zoë"])


def test_an_empty_table_waits_for_somebody(visit, site, party, accessible):
    page = visit(as_host(site, party.tables["2"]))
    expect(page.locator("#keypad")).to_be_visible()
    for ref in ("r3", "r4"):
        party.move("move", ref=ref, table="1")
    expect(page.locator("#headline")).to_have_text("Nobody is at this table")
    expect(page.locator("#keypad, #play")).to_have_count(0)
    accessible(page)
    party.move("guests", name="Zoe", table="2")
    expect(page.locator("#keypad h3")).to_have_text("Zoe: what fell?")


def test_a_playoff_is_deleted_from_its_page_and_its_viewers_are_led_back(visit, site, party):
    party.move("end", force=True)
    party.move("playoff", players=["r1", "r3"], places=["Car"])
    playoff = party.playoff
    organiser, viewer = visit(as_host(site, playoff)), visit(as_viewer(site, playoff))
    button(organiser, "Players & links").click()
    expect(organiser.locator("#seat-list li")).to_have_count(2)
    expect(organiser.locator("#seats form")).to_have_count(0)
    button(organiser, "Close").click()
    playoff.roll(CHAMPION)
    party.change_prizes(places=["Bicycle"])
    at_move(viewer, 2)
    expect(viewer.locator("#panels")).to_contain_text("Bicycle")

    for page in (organiser, viewer):
        page.tolerated.append("404")
    button(organiser, "More").click()
    button(organiser, "Delete the playoff").click()
    expect(organiser.locator("#question")).to_contain_text("with all its rolls")
    assert party.get()["playoff"] == playoff.id
    answer(organiser, "Delete for good")
    for page, path in ((organiser, "/desk"), (viewer, "")):
        expect(page.get_by_text("The organiser has deleted this playoff")).to_be_visible()
        button(page, "中文").click()
        expect(page.locator("#deleted")).to_contain_text("组织者已删除这场决赛")
        page.get_by_role("link", name="返回活动").click()
        page.wait_for_url(f"{site}/party/{party.id}{path}")
