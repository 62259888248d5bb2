"""The desk's guest list and hand-out, and its ways back: a reset, and a reopened game."""

import pytest
from playwright.sync_api import expect

from tests.support.api import prizes
from tests.support.parties import create_party
from tests.web.organising import agree, at_desk, link, open_guest, press, search, starting
from tests.web.pages import LONGEST, Held, button, lose_the_answer
from tests.web.test_hosting import NO_PAUSES

GUESTS = [
    {"name": "陳小華", "ref": "017", "group": "财务部", "table": "1"},
    {"name": LONGEST, "ref": "018", "table": "1"},
    {"name": "José", "ref": "019", "group": "Sales", "table": "2"},
    {"name": "<b>Bob</b>", "ref": "020", "table": "2"},
]
POOL = prizes(zhuangyuan={"count": 1, "name": "Cooker"}, yixiu={"count": 3, "name": "Tea"})
CHAMPION, YIXIU, NOTHING = "444423", "412236", "122356"


@pytest.fixture
def party(api):
    return create_party(api, GUESTS, source="table", prizes=POOL, table_size=3)


def register(party, *fields):
    return {each["name"]: [each[key] for key in fields] for each in party.get("guests")["guests"]}


def test_guests_are_corrected_stood_in_for_and_merged(visit, site, party, accessible):
    desk = visit(at_desk(site, party), script=NO_PAUSES)
    desk.tolerated += ["409", "ERR_FAILED"]
    press(desk, "Guests")
    open_guest(desk, "陈小华", "017")
    press(desk, "Correct their details")
    desk.get_by_label("Name", exact=True).fill("陈晓华")
    desk.get_by_label("Staff number (").fill("019")
    desk.get_by_label("Department (").fill("")
    press(desk, "Save")
    expect(desk.locator("#settings .notice")).to_contain_text("José has the ref 019")
    desk.get_by_label("Staff number (").fill("071")
    press(desk, "Save")
    expect(desk.locator("#done")).to_have_text("陈晓华 is saved.")
    assert register(party, "ref", "group")["陈晓华"] == ["071", None]

    # The stand-in is seated, and then the network fails.
    open_guest(desk, "Evangeline")
    press(desk, "Seat a stand-in")
    desk.keyboard.type("Zoe")
    desk.route("**/players/*", lambda route: route.abort())
    press(desk, "Seat")
    expect(desk.locator("#settings .notice")).to_contain_text("Try again")
    desk.unroute("**/players/*")
    press(desk, "Seat")
    expect(desk.locator("#done")).to_contain_text("Zoe sits at Table 1")
    assert party.seating()["1"] == ["陈晓华", "Zoe"]
    open_guest(desk, "Evangeline", "away")
    press(desk, "Mark present")
    expect(button(desk, "0 Away")).to_be_visible()

    press(desk, "Tables", "Seat a latecomer")
    desk.keyboard.type("jose")
    press(desk, "Seat")
    starting(desk.locator("#similar"), "José").press("Enter")
    expect(desk.locator("dialog[open]")).to_contain_text("Table 2 · seat 1 · Sales · 019")
    press(desk, "Close")

    for name in ("JOSE", "Zoey"):
        party.tables["1"].move("players", name=name)
    expect(desk.locator("#table-list li").first).to_contain_text("Overfull: 5/3")
    party.tables["2"].move("players", name="陳曉華")
    expect(desk.locator("#tabs .badge")).to_have_text("2")
    starting(desk, "Guests").press("Enter")
    accessible(desk)
    press(desk.locator("#matches li", has_text="陳曉華"), "Two people")
    press(desk, "Merge them")
    agree(desk, "Merge JOSE (Table 1 · seat 4 · walk-in) into José (Table 2", "Merge them")
    expect(desk.locator("#done")).to_have_text("José now has one entry.")
    expect(desk.locator("#matches")).to_have_count(0)
    assert register(party, "ref", "table")["José"] == ["019", "1"]

    open_guest(desk, "Zoey")
    press(desk, "Merge into another entry")
    desk.keyboard.type("zoe")
    starting(desk.locator("#guest-search"), "Zoe").press("Enter")
    agree(desk, "into Zoe (Table 1 · seat 3", "Merge them")
    expect(desk.get_by_text("Nobody of that name.")).to_be_visible()
    assert party.seating()["1"] == ["陈晓华", LONGEST, "José", "Zoe"]


def test_a_busload_is_seated_whole_and_once(visit, site, party, accessible):
    desk = visit(at_desk(site, party), script=NO_PAUSES)
    desk.tolerated += ["422", "ERR_FAILED"]
    press(desk, "Tables", "Seat several")
    desk.get_by_label("The latecomers").fill("Yan\nJOSE\n陈·小华\n小华")
    expect(desk.locator("#listed")).to_contain_text("On the list already: JOSE, 陈·小华.")
    bus = "工号,姓名,桌号\n101,林一,第二桌\n{},林二,9\n103,林三,"
    desk.get_by_label("The latecomers").fill(bus.format("017"))
    expect(desk.locator("#names-read li")).to_have_count(3)
    desk.get_by_label("Table", exact=True).select_option(index=2)
    accessible(desk)
    press(desk, "Yes, that is right", "Seat them all")
    expect(desk.locator("#fault")).to_contain_text("Row 3: 陳小華, at table 1")
    assert len(register(party)) == len(GUESTS)
    desk.get_by_label("The latecomers").fill(bus.format("102"))
    expect(desk.locator("#names-read")).to_contain_text("102")
    desk.route("**/guests", lose_the_answer, times=1)
    press(desk, "Yes, that is right", "Seat them all")
    places = ["林三Table 1", "林一Table 2", "林二Table 9"]
    expect(desk.locator("#seated .place")).to_have_text(places)
    expect(button(desk, "Captain's link")).to_have_count(1)
    assert [len(names) for names in party.seating().values()] == [3, 3, 1]


def test_prizes_are_handed_out_and_a_confirmed_table_is_reopened(visit, site, party, accessible):
    first, second = party.tables.values()
    first.roll(CHAMPION, YIXIU)
    second.roll(CHAMPION, NOTHING)
    second.change(1, away=True)
    party.move("end", force=True)
    party.change_prizes(places=[{"name": "Fone", "value": 50}])
    desk = visit(at_desk(site, party))
    press(desk, "Choose finalists and prizes")
    expect(desk.get_by_label("The prize for place 1", exact=True)).to_have_value("Fone")
    expect(desk.locator("#finalists .warning")).to_contain_text("Marked away: José.")
    desk.get_by_label("Rolls for each player").fill("1")
    press(desk, "Make the playoff")
    expect(button(desk, "End it early")).to_be_enabled()
    assert party.get()["sent"] is not None
    party.playoff.roll(CHAMPION, NOTHING)
    party.playoff.move("end")
    expect(button(desk, "Reopen to correct")).to_be_visible()
    expect(button(desk, "Delete it")).to_be_disabled()
    press(desk, "Prepare", "The playoff's prizes")
    desk.get_by_label("The prize for place 1", exact=True).fill("Phone")
    press(desk, "Save", "Hand-out")

    won = desk.locator(".claim .won")
    expect(won).to_have_text(["PhoneCooker × 1", "Tea × 1", "Cooker × 1"])
    winner = desk.locator(".claim").first
    button(winner, "Tick off").dblclick(delay=100)
    expect(button(desk, "1 Collected")).to_be_visible()
    expect(won).to_have_count(3)  # no row has moved
    starting(winner, "Collected at").press("Enter")
    agree(desk, "陳小華 has collected already", "Cancel")
    search(desk, "jose")
    expect(won).to_have_count(1)
    press(desk, "Tick off")
    starting(desk, "Collected at").press("Enter")
    agree(desk, "Untick them?", "Untick")
    expect(button(desk, "Tick off")).to_be_visible()
    assert [name for name, [at] in register(party, "collected_at").items() if at] == ["陳小華"]

    press(desk, "Tables")
    starting(desk, "Table 1").press("Enter")
    press(desk, "Reopen to correct", "Reopen")
    expect(desk.locator("#fault")).to_have_text("Give the reason.")
    desk.keyboard.type("The wrong bowl")
    press(desk, "Reopen")
    page = f"{site}/table/{first.id}#host={party.token}"
    expect(link(desk, "Go and correct it")).to_have_attribute("href", page)
    first.move("correct", seq=1, dice=NOTHING)
    press(desk, "Close", "Finish")
    expect(desk.locator("#left-out")).to_contain_text(f"{LONGEST} (Table 1)")
    press(desk, "Hand-out", "1 Changed")
    expect(won).to_have_text(["Phone"])
    expect(desk.locator(".claim .warning")).to_contain_text("they took: Cooker × 1")
    accessible(desk)
    press(desk, "Tick again")
    expect(button(desk, "0 Changed")).to_be_visible()


def test_nothing_from_a_rehearsal_reaches_the_next_run(visit, site, party):
    desk = visit(at_desk(site, party), script=NO_PAUSES)
    desk.tolerated += ["409", "ERR_FAILED"]
    desk.route("**/reset", lose_the_answer, times=1)
    press(desk, "Reset")
    agree(desk, "The guests, tables, cards, links and codes stay", "Start run 2")
    expect(desk.locator("#done")).to_have_text("Run 2 has begun.")

    slow = Held(desk, "**/last-round")
    press(desk, "Finish", "Call it")
    agree(desk, "at every table?", "Call the last round")
    press(desk, "Confirm all tables")
    party.move("reset")
    expect(desk.locator("#run")).to_have_text("Run 3")
    expect(desk.locator("#question")).to_have_count(0)
    slow.release()
    expect(desk.locator("#notice")).to_contain_text("has just been reset")
    assert [table["last_round"] for table in party.get()["tables"]] == [False, False]


def test_a_clerk_is_told_when_a_tick_finds_other_than_what_was_shown(visit, site, party):
    first, second = party.tables.values()
    first.roll(YIXIU, NOTHING)
    second.roll(YIXIU)
    desk = visit(at_desk(site, party))
    press(desk, "Hand-out")
    claims, told = desk.locator(".claim"), desk.locator("#tick")
    expect(claims).to_have_count(2)
    Held(desk, "**/guests")  # The list stays as it was read.
    first.roll(YIXIU)
    party.move("collect", ref="019")

    press(claims.first, "Tick off")
    expect(told).to_contain_text("The prizes of 陳小華 have just changed")
    expect(told.locator(".won")).to_have_text(["Tea × 1", "Tea × 2"])
    press(told, "Untick")
    expect(told).to_have_count(0)
    assert party.register()["017"]["collected_at"] is None
    press(claims.first, "Tick off")
    expect(starting(claims.first, "Collected at")).to_be_visible()
    expect(told).to_have_count(0)

    press(claims.last, "Tick off")
    expect(told).to_contain_text("José has collected already")
