"""A dinner of 24 tables, through the pages: from the staff list to next year's party."""

from itertools import product

import openpyxl
from click.testing import CliRunner
from playwright.sync_api import expect

from service.cli import main
from tests.web.organising import (
    agree,
    download,
    holds,
    link,
    open_guest,
    opened_party,
    press,
    printed_pages,
    search,
    shared_link,
    starting,
)
from tests.web.pages import as_host, at_move, button
from tests.web.setting_up import choose

LONG = "Evangeline Montgomery-Featherstonehaugh"
NAMES = ["".join(each) for each in product("陈林黄王李张吴郑蔡许苏杨", "小文海志", "禾川燕明华")]
NAMES[12] = NAMES[15] = "王伟"
NAMES[20] = LONG
# The first ten sit at 客桌, the next ten at table 1, and so on.
STAFF = [
    (f"{n + 1:05}", name, ["财务部", "研发部"][n % 2], str(n // 10 or "客桌"))
    for n, name in enumerate(NAMES)
]
LATECOMER = ("00999", "周迟", "市场部", "1")
STAND_IN = ("00888", "何代", "市场部", "2")
CHAMPION, FIVE_FIVES, ERJU, YIXIU, NOTHING = "444423", "555552", "441235", "412355", "112235"


def set_up(laptop, api):
    laptop.get_by_role("link", name="A party").click()
    laptop.get_by_label("Name of the party").fill("中秋晚宴")
    rows = [("工号", "姓名", "部门", "桌号"), *STAFF]
    choose(laptop, "名单.csv", "\r\n".join(map(",".join, rows)).encode("gbk"))
    expect(laptop.locator("#tables")).to_contain_text("24 tables of 10")
    laptop.get_by_label("The prize for Champion").fill("电饭煲")
    laptop.get_by_label("The price of one Champion").fill("300")
    laptop.get_by_label("The price of one One 4").fill("6.55")
    # Each table has one 状元 and 32 一秀.
    expect(laptop.locator("#estimate")).to_contain_text("Prizes for 24 tables12,230.40")
    press(laptop, "Create the party")
    return opened_party(laptop, api)


def check_the_cards(laptop, captains_link):
    expect(button(laptop, "Print")).to_be_enabled()
    assert printed_pages(laptop, "A4") == 25
    assert holds(laptop.locator(".captain-strip").first, captains_link)
    printed = "".join(laptop.locator(".card").all_inner_texts())
    assert [name for ref, name, *_ in STAFF if name not in printed or ref in printed] == []
    lines = laptop.get_by_text(LONG).evaluate("name => name.getClientRects().length")
    assert lines <= 3  # no word of it is broken


def rehearse_and_reset(party, desk, captain, screen):
    captain.keyboard.type(f"{CHAMPION}\n")
    expect(screen.locator("#leader")).to_contain_text(NAMES[10])
    party.tables["2"].roll(YIXIU)
    press(desk, "Reset")
    agree(desk, "End run 1 and start afresh?", "Start run 2")
    expect(desk.locator("#run")).to_have_text("Run 2")
    expect(captain.locator("#recent .seq")).to_have_count(0)
    expect(screen.get_by_text(NAMES[10])).to_have_count(0)


def type_in(desk, guest):
    for label, typed in zip(["Staff number (", "Name", "Department ("], guest, strict=False):
        desk.locator("#settings").get_by_label(label).fill(typed)
    press(desk, "Seat")


def seat_a_latecomer_a_namesake_and_a_stand_in(desk):
    press(desk, "Tables", "Seat a latecomer")
    type_in(desk, LATECOMER)
    expect(desk.locator("#seated .place")).to_have_text("周迟Table 1Seat 11")
    press(desk, "Close", "Guests")
    open_guest(desk, "王伟", "00016")
    press(desk, "Move to another table")
    desk.get_by_label("Table", exact=True).select_option("客桌 · 10 seated · Not begun")
    press(desk, "Move")
    expect(desk.locator("#seated .place")).to_have_text("王伟客桌Seat 11")
    press(desk, "Close")
    open_guest(desk, "00025")
    press(desk, "Seat a stand-in")
    type_in(desk, STAND_IN)
    expect(desk.locator("#done")).to_have_text(f"何代 sits at Table 2, and {NAMES[24]} is away.")


def replace_the_captains_link(desk, captain):
    captain.tolerated.append("401")
    press(desk, "Tables")
    starting(desk, "Table 1 ").press("Enter")
    press(desk, "Captain's link", "Replace this link")
    agree(desk, "The captain's phone", "Replace this link")
    expect(desk.get_by_text("The old link no longer works")).to_be_visible()
    expect(captain.get_by_text("请向组织者索取新链接")).to_be_visible()
    captain.goto(shared_link(desk))
    for _ in range(2):
        press(desk.locator("dialog[open]").last, "Close")


def merge_the_walk_in(desk):
    expect(desk.locator("#tabs .badge")).to_have_text("1")
    starting(desk, "Guests").press("Enter")
    press(desk, "Merge them")
    agree(desk, f"(Table 3 · seat 11 · walk-in) into {NAMES[44]} (Table 4", "Merge them")
    expect(desk.locator("#matches")).to_have_count(0)


def hold_the_playoff(party, desk, screen):
    press(desk, "Choose finalists and prizes")
    expect(desk.locator("#finalists label")).to_have_count(24)
    desk.get_by_label("The prize for place 1", exact=True).fill("手机")
    desk.get_by_label("The price of the prize for place 1").fill("5000")
    desk.get_by_label("Rolls for each player").fill("1")
    press(desk, "Make the playoff")
    expect(button(desk, "End it early")).to_be_enabled()
    party.playoff.roll(CHAMPION, CHAMPION, *[NOTHING] * 22)
    link(desk, "Open the playoff as host").press("Enter")
    expect(desk.locator("#keypad")).to_contain_text("王伟")
    expect(screen.locator("#contenders .name")).to_have_text(["王伟", LONG])
    desk.keyboard.type(f"{ERJU}\n{YIXIU}\n")
    expect(desk.locator("#headline")).to_have_text("Waiting for the organiser to confirm")
    link(desk, "Desk").press("Enter")
    press(desk, "Finish")
    expect(desk.locator("#playoff-state")).to_contain_text("to confirm. First: 王伟")
    press(desk, "Confirm it")
    agree(desk, "Make the playoff's result final?", "Confirm the result")
    expect(desk.locator("#playoff-state")).to_contain_text("Confirmed")


def hand_out(desk, ref, prizes, tick="Tick off"):
    press(desk, "Hand-out")
    search(desk, ref)
    row = desk.locator(".claim", has_text=ref)
    expect(row.locator(".won li")).to_have_text(prizes)
    press(row, tick)
    expect(starting(row, "Collected at")).to_be_visible()


def correct_table_5(desk):
    press(desk, "Tables")
    starting(desk, "Table 5 ").press("Enter")
    press(desk, "Reopen to correct")
    desk.keyboard.type("Two 4s, not four")
    press(desk, "Reopen")
    link(desk, "Go and correct it").press("Enter")
    press(desk, "All moves")
    desk.locator("#history").get_by_role("button", name="Correct move 1", exact=True).press("Enter")
    desk.keyboard.type(f"{ERJU}\n")
    press(desk, "Correct it")
    expect(desk.locator("#changes")).to_be_hidden()
    press(desk.locator("#history"), "Close")
    link(desk, "Desk").press("Enter")
    starting(desk, "Table 5 To confirm").press("Enter")
    press(desk, "Confirm the result")
    agree(desk, "Make the result of Table 5 final?", "Confirm the result")
    expect(starting(desk, "Table 5 Confirmed")).to_be_visible()


def start_next_year(laptop, site, api, setup):
    laptop.goto(f"{site}/party")
    laptop.set_input_files("#setup-file", setup)
    expect(laptop.get_by_label("The price of one One 4")).to_have_value("7.5")
    expect(laptop.locator("#tables")).to_contain_text("24 tables")
    press(laptop, "Create the party")
    return opened_party(laptop, api)


def test_a_dinner_of_24_tables(visit, server, site, api, tmp_path):
    laptop = visit(site, viewport={"width": 1280, "height": 720})
    party = set_up(laptop, api)
    first, *others = party.tables.values()
    press(laptop, "Show my link")
    own_link = shared_link(laptop)
    laptop.goto(link(laptop, "Open for printing").get_attribute("href"))
    desk = visit(own_link)
    check_the_cards(laptop, as_host(site, first))
    screen = laptop
    screen.goto(f"{site}/party/{party.id}/screen")
    expect(screen.locator(".tile")).to_have_count(24)

    # A guest finds their table, and is handed its captain's strip.
    captain = visit(f"{site}/party/{party.id}?lang=zh")
    captain.locator("#name").fill("王伟")
    expect(captain.locator("#found a")).to_have_text(["王伟财务部1 号桌", "王伟研发部1 号桌"])
    captain.goto(as_host(site, first))
    expect(captain.locator("#keypad")).to_be_visible()
    rehearse_and_reset(party, desk, captain, screen)

    captain.keyboard.type(f"{YIXIU}\n{NOTHING}\n{FIVE_FIVES}\n")
    at_move(captain, 3)
    seat_a_latecomer_a_namesake_and_a_stand_in(desk)
    expect(screen.locator("#leader")).to_contain_text("王伟Table 1五子登科")
    replace_the_captains_link(desk, captain)

    tables = party.tables
    tables["3"].move("players", name=NAMES[44])
    for table in others:
        table.roll(CHAMPION, YIXIU)
    press(desk, "Finish", "Call it")
    agree(desk, "at every table?", "Call the last round")
    expect(captain.locator("#headline")).to_contain_text("最后一圈")
    rest_of_the_round = {
        "2": [*[NOTHING] * 7, YIXIU],  # The stand-in is last.
        "3": [*[NOTHING] * 8, YIXIU],  # So is the walk-in, who is listed at table 4.
        "4": [NOTHING, NOTHING, YIXIU, *[NOTHING] * 5],  # There the captain records one for them.
        "客桌": [NOTHING] * 9,
    }
    for label in list(tables)[1:]:
        tables[label].roll(*rest_of_the_round.get(label, [NOTHING] * 8))
    captain.keyboard.type(f"{NOTHING}\n" * 6 + f"{YIXIU}\n")
    expect(captain.locator("#headline")).to_have_text("等待组织者确认")
    captain.close()
    merge_the_walk_in(desk)
    press(desk, "Finish")
    expect(desk.locator("#confirm-state")).to_contain_text("Waiting for you: 24")
    press(desk, "Confirm all tables")
    agree(desk, "Make every table's result final?", "Confirm all")
    hold_the_playoff(party, desk, screen)
    hand_out(desk, "00013", ["手机", "电饭煲 × 1"])
    hand_out(desk, "00045", ["一秀 × 2"])
    hand_out(desk, "00051", ["电饭煲 × 1"])
    correct_table_5(desk)
    hand_out(desk, "00051", ["二举 × 1"], "Tick again")
    expect(button(desk, "48 To collect")).to_be_visible()

    press(desk, "Prepare", "Prizes' names and prices")
    desk.get_by_label("The price of one One 4").fill("7.5")
    press(desk, "Save")
    expect(desk.locator("#done")).to_have_text("The prizes are saved.")
    press(desk, "Finish", "Totals and downloads")
    # Won: 23 状元, 28 一秀, a 二举 that has no price, and the phone.
    expect(desk.locator("#totals dd")).to_have_text(["12,110", "5,850", "17,960"])

    won = {"00011": 7.5, "00013": 5300, "00999": 7.5, "00888": 7.5, "00045": 15}
    for opener in [1, *range(21, 240, 10)]:
        won |= {f"{opener:05}": 300, f"{opener + 1:05}": 7.5}
    won["00051"] = 0
    guests = {ref: (*rest, won.get(ref, 0)) for ref, *rest in [*STAFF, LATECOMER, STAND_IN]}
    guests["00045"] = (NAMES[44], "财务部", "3", 15)
    guests["00016"] = ("王伟", "研发部", "客桌", 0)
    workbook = download(desk, "Download for Excel", tmp_path)
    assert workbook.name == "中秋晚宴 - Prize sheet.xlsx"
    heading, *rows = openpyxl.load_workbook(workbook)["Guests"].values
    assert heading[4] == "状元 Champion (电饭煲)"
    assert len(rows) == len(guests)
    sheet = [dict(zip(heading, row, strict=True)) for row in rows]
    columns = ("Name", "Group", "Table", "Value")
    assert {row["Ref"]: tuple(map(row.get, columns)) for row in sheet} == guests
    assert {row["Ref"] for row in sheet if row["Collected"]} == {"00013", "00045", "00051"}
    lines = download(desk, "Download as CSV", tmp_path).read_text("utf-8-sig").splitlines()
    assert [line.split(",")[1] for line in lines[1:]] == [row[1] for row in rows]
    desk.get_by_label("Run", exact=True).select_option("Run 1")
    rehearsal = openpyxl.load_workbook(download(desk, "Download for Excel", tmp_path))["Guests"]
    values = {row[2]: row[heading.index("Value")] for row in list(rehearsal.values)[1:]}
    assert {ref: value for ref, value in values.items() if value} == {"00011": 300, "00021": 6.55}

    expect(screen.locator("#winner bdi")).to_have_text(["王伟", "Table 1", "手机"])
    verified = CliRunner().invoke(main, ["verify", f"{server.url}/party/{party.id}"])
    assert verified.exit_code == 0, verified.output
    assert "at 24 tables and the playoff" in verified.output

    press(desk, "Close")
    copy = start_next_year(laptop, site, api, download(desk, "Save the set-up", tmp_path))
    assert copy.id != party.id
    assert {
        each["ref"]: (each["name"], each["group"], each["table"], each["value"])
        for each in copy.get("guests")["guests"]
    } == {ref: (*entry, 0) for ref, (*entry, _) in guests.items()}
    assert copy.get()["places"] == [{"name": "手机", "value": 5000}]
