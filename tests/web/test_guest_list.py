"""The front page's guest list. What the service reads from a list is tested with the API."""

import io

import pytest
from openpyxl import Workbook
from playwright.sync_api import expect

from tests.web.pages import button
from tests.web.setting_up import (
    SMALL_PHONE,
    choose,
    fault_of,
    held,
    open_table,
    opened_game,
    players,
    retype,
)

ROSTERS = "**/rosters*"
STAFF = "工号,姓名,部门\n00017,林小禾,财务部\n00102,陈大川,研发部\n00233,陈大川,研发部\n"


@pytest.fixture
def page(visit, site):
    return visit(site, viewport=SMALL_PHONE)


def paste(page, text):
    players(page).press("ControlOrMeta+a")
    page.keyboard.insert_text(text)


def on_the_list(page, *names):
    expect(page.locator("#names-count")).to_have_text(f"{len(names)} on the list:")
    expect(page.locator("#names-read bdi:first-child")).to_have_text(list(names))


def seated(game):
    return [(player["name"], player["ref"]) for player in game["players"]]


def readings(page):
    return sum("/rosters" in url for url in page.requested)


def test_typing_is_read_once_it_pauses_and_a_count_needs_no_reading(page):
    page.clock.install(time=0)
    page.clock.pause_at(1)
    players(page).press_sequentially("１２")
    expect(page.get_by_text("12 at the table, by number")).to_be_visible()
    retype(players(page), "Ann Lee\n<b>Bo</b>\nAnn Lee")
    page.clock.resume()
    on_the_list(page, "Ann Lee", "<b>Bo</b>", "Ann Lee")
    expect(page.get_by_text("More than one guest is called")).to_be_visible()
    assert readings(page) == 1


def test_a_file_keeps_its_refs_and_dropped_rows_through_a_reload(page, api, accessible):
    choose(page, "名单.csv", STAFF.encode("gbk"))
    on_the_list(page, "林小禾", "陈大川", "陈大川")
    expect(page.get_by_label("Encoding")).to_have_value("gb18030")
    page.get_by_label("Include 陈大川").first.press("Space")
    expect(page.get_by_label("Include 陈大川").first).to_be_focused()
    accessible(page)
    page.reload()
    assert seated(open_table(page, api)) == [("林小禾", "00017"), ("陈大川", "00233")]


def test_the_sheet_heading_and_columns_can_be_picked(page, api):
    book, file = Workbook(), io.BytesIO()
    for row in [["Name"], ["Zed"], ["Yan"]]:
        book.active.append(row)
    guests = book.create_sheet("Guests")
    for row in [["Badge", "Given", "Clan"], ["x7", "Ann", "Lee"], ["x8", "Bo", "Tan"]]:
        guests.append(row)
    book.save(file)
    choose(page, "party.xlsx", file.getvalue())
    for label, option in [
        ("Sheet", "Guests"),
        ("Heading row", "1 · Badge Given Clan"),
        ("Names", "B · Given"),
        ("Rest of the name", "C · Clan"),
        ("Refs (IDs)", "A · Badge"),
    ]:
        page.get_by_label(label, exact=True).first.select_option(option)
        expect(page.locator("#names-count")).to_contain_text("on the list")
    assert seated(open_table(page, api)) == [("Ann Lee", "x7"), ("Bo Tan", "x8")]


def test_an_unsure_reading_is_asked_about_again_after_each_edit(page, api, accessible):
    paste(page, "林小禾\t陈大川\n欧阳一帆\t王可")
    yes = button(page, "Yes, that is right")
    button(page, "Open the table").click()
    assert "read rightly" in fault_of(yes)
    expect(page.locator(".remark").first).to_be_visible()
    accessible(page)
    page.get_by_label("Names", exact=True).select_option("B · 陈大川")
    on_the_list(page, "陈大川", "王可")
    expect(yes).to_be_hidden()
    page.get_by_label("Names", exact=True).select_option("Every cell")
    on_the_list(page, "林小禾", "陈大川", "欧阳一帆", "王可")

    paste(page, "林小禾\t陈大山\n欧阳一帆\t王可")
    yes.click()
    players(page).press("ControlOrMeta+End")
    page.keyboard.type("可")
    yes.click()
    assert seated(open_table(page, api))[0] == ("林小禾", None)


def test_what_was_set_aside_is_shown_and_can_be_brought_back(page):
    paste(page, "Name,RSVP\nAnn,Yes\n<b>Bo</b>,Not attending\nCy,Yes")
    on_the_list(page, "Ann", "Cy")
    expect(page.locator("#set-aside li")).to_have_text(
        [
            "Row 3 · <b>Bo</b> Not attending — Marked as not coming",
            "Column B · RSVP — Not taken for names, ids, groups or tables",
        ]
    )
    page.get_by_label("those not coming as guests too").check()
    on_the_list(page, "Ann", "<b>Bo</b>", "Cy")


def test_a_table_waits_for_the_reading_of_what_is_there_now(page, api):
    paste(page, "Ann\nBob\nCai")
    page.get_by_text("Pick the columns and rows").click()
    page.get_by_label("Include Bob").uncheck()
    with held(page, ROSTERS):
        for more in ("\nDee", "\nEli"):
            with page.expect_request(ROSTERS):
                players(page).press("ControlOrMeta+End")
                page.keyboard.type(more)
        button(page, "Open the table").click()
        expect(page.get_by_text("Opening the table…")).to_be_in_viewport()
    assert [name for name, _ in seated(opened_game(page, api))] == ["Ann", "Cai", "Dee", "Eli"]


def test_a_list_that_cannot_be_used_says_why(page):
    page.tolerated += ["ERR_FAILED", "422"]
    for text, said in [
        ("", "Nobody is on the list"),
        (f"Name\nAnn\n{'Wolfe' * 13}", "Row 3: Must be at most 64 characters"),
        (STAFF.replace("00102", "00017"), "Row 3: Seat 1 has this ref"),
    ]:
        paste(page, text)
        if text:
            button(page, "Yes, that is right").click()
        button(page, "Open the table").click()
        assert said in fault_of(players(page))

    page.route(ROSTERS, lambda route: route.abort(), times=1)
    paste(page, "Ann\nBob")
    button(page, "Open the table").click()
    assert "not read yet" in fault_of(players(page))
    button(page, "Read it again").click()
    on_the_list(page, "Ann", "Bob")
    expect(page.locator("#fault")).to_have_count(0)

    refusal = page.locator(".remarks .notice")
    choose(page, "huge.csv", b"Ann\n" * 600_000)
    expect(refusal).to_contain_text("over 2 MB")
    with page.expect_response(ROSTERS) as answer:
        choose(page, "damaged.xlsx", b"PK\x03\x04 and no more")
    expect(refusal).to_have_text(answer.value.json()["detail"])
    button(page, "Remove the file").click()
    on_the_list(page, "Ann", "Bob")


def test_a_table_is_picked_from_a_dropped_file_of_ten_thousand_rows(page, api):
    expect(players(page)).to_be_visible()
    text = "工号,姓名,部门\n" + "".join(f"E{n:05},林小禾,部门{n // 3}号\n" for n in range(9_999))
    carry = """text => {
        const carried = new DataTransfer();
        carried.items.add(new File([text], "staff.csv"));
        return carried;
    }"""
    page.dispatch_event("body", "drop", {"dataTransfer": page.evaluate_handle(carry, text)})
    expect(page.get_by_text("1 to 100 players, not 9999")).to_be_visible()
    button(page, "Next rows").click()
    expect(page.get_by_text("51–100 of 10000")).to_be_visible()
    page.get_by_label("Include all these rows").uncheck()
    page.get_by_label("Find rows").press_sequentially("部门3000号")
    page.get_by_label("Include all these rows").check()
    assert [ref for _, ref in seated(open_table(page, api))] == ["E09000", "E09001", "E09002"]
