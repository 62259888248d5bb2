"""The party's set-up page. What it shares with the front page is tested there."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.api import prizes
from tests.support.parties import create_party
from tests.web.organising import opened_party
from tests.web.pages import LONGEST, Held, button
from tests.web.setting_up import SMALL_PHONE, choose, fault_of, retype, shows_estimate

HEADING = "工号,姓名,部门,桌号\n"
STAFF = HEADING + "".join(
    f"{ref:05},{name},财务部,{table}\n"
    for ref, (name, table) in enumerate(
        [
            *[("陈大川", "主桌"), ("<b>Bo</b>", "10"), ("陈大川", "主桌"), (LONGEST, "2")],
            *[("林小禾", "10"), *((f"员工{letter}", "") for letter in "甲乙丙丁戊己庚")],
        ]
    )
)
PREVIEW = """tables => tables.map((table) => [
    table.querySelector("b").textContent.replace("Table ", ""),
    [...table.querySelectorAll("p bdi")].map((name) => name.textContent),
])"""


@pytest.fixture
def page(visit, site):
    return visit(f"{site}/party", viewport=SMALL_PHONE)


def test_a_staff_list_becomes_the_party_that_was_shown_once(visit, site, api, accessible):
    page = visit(f"{site}/party", viewport=SMALL_PHONE)
    page.get_by_label("Name of the party").fill("中秋 <i>晚宴</i>")
    choose(page, "名单.csv", STAFF.encode("gbk"))
    button(page, "Yes, that is right").click()
    page.get_by_label("The price of one Champion").fill("500.05")
    expect(page.locator("#estimate")).to_contain_text("Prizes for 4 tables2,000.20")

    plans = Held(page, "**/plan")
    retype(page.get_by_label("Most guests at a table"), "3")
    plans.first().continue_()  # The estimate waits for this seating.
    late = plans.first()
    expect(page.locator("#estimate b")).to_have_text(["–"] * 4)
    page.get_by_role("radio", name="Xiamen").check()
    plans.release()
    plan = api.post("/plan", json={"rules": "xiamen", "players": 2, "tables": 6}).json()
    shows_estimate(page, plan, "median", "last_table")
    late.continue_()
    for said in (
        "6 tables of 1–3",
        "and 2 more. They will sit at Table 1, Table 3, Table 4.",
        "alone at Table 2.",
        "share a table: 陈大川 (主桌).",
    ):
        expect(page.locator("#tables")).to_contain_text(said)
    accessible(page)
    shows_estimate(page, plan, "median", "last_table")
    expect(page.locator("#estimate")).to_contain_text("Prizes for 6 tables3,000.30")
    shown = page.locator("#table-plan li").evaluate_all(PREVIEW)

    created = []

    def lose_the_reply(route):
        url = route.request.url.replace("party.test", "127.0.0.1")
        created.append(route.fetch(url=url).json()["id"])
        route.abort()

    page.tolerated.append("ERR_FAILED")
    page.route("**/parties", lose_the_reply, times=1)
    button(page, "Create the party").click()
    party = opened_party(page, api)
    assert created == [party.id]
    assert [list(table) for table in party.seating().items()] == shown
    assert party.get()["rules"]["preset"] == "xiamen"

    page.goto(site)
    link = page.get_by_role("link", name="中秋 <i>晚宴</i>")
    expect(link).to_have_attribute("href", f"party/{party.id}/desk#organiser={party.token}")


def test_a_refusal_is_at_its_guest_or_control_and_the_largest_party_is_made(page, api):
    page.tolerated.append("422")
    create, guests = button(page, "Create the party"), page.get_by_label("Guests", exact=True)
    crowd = "".join(f"{n:05},Ann {chr(0x4E00 + n)},财务部,7\n" for n in range(101))
    choose(page, "名单.csv", (HEADING + crowd).encode())
    create.click()
    last = page.get_by_label(f"Include Ann {chr(0x4E00 + 100)}")
    assert re.match("Row 102: Ann . has no seat: table 7 has 101 guests", fault_of(last))
    expect(last).to_be_in_viewport()
    button(page, "Remove the file").click()

    page.get_by_role("radio", name="Xiamen").check()
    size, champions = page.get_by_label("Most guests"), page.get_by_label("How many Champion")
    for control, typed, blamed, said in [
        (guests, "5001", guests, "5000 guests at most"),
        (guests, "5000", guests, "needs 500, and a party has at most 300"),
        (size, "0", size, "from 1 to 100"),
        (size, "17", None, None),
        (champions, "17", champions, "no more than a table has players"),
        (champions, "16", None, None),
    ]:
        control.fill(typed)
        if blamed:
            create.click()
            assert said in fault_of(blamed)
    create.click()
    tables = opened_party(page, api).get()["tables"]
    assert [table["players"] for table in tables] == [17] * 280 + [16] * 15


@pytest.fixture
def last_year(api):
    """Some of these guests would be changed or dropped if they were read as a list."""
    guests = [
        {"name": "陈大川", "ref": "00102", "group": "研发部", "table": "主桌"},
        {"name": "陈大川", "ref": "00233", "table": "主桌"},
        {"name": "合计", "ref": "1. 7", "group": 'R&D "West"', "table": "2"},
        {"name": "<b>Bo</b>", "table": "2"},
    ]
    return create_party(
        api,
        guests,
        title="中秋 2026",
        table_size=12,
        prizes=prizes(zhuangyuan={"count": 1, "name": "Phone", "value": 500.05}, yixiu=3),
        rules={"preset": "xiamen", "sweep": "none"},
        timer={"seconds": 45, "then": "skip"},
        places=[{"name": "Car", "value": 9000.5}, {}],
    ).get("setup")


def start_from(page, content):
    with page.expect_file_chooser() as chooser:
        button(page, "Start from a saved set-up").click()
    chooser.value.set_files({"name": "2026.json", "mimeType": "", "buffer": content})
    return page.locator("#setup-file-outcome")


def test_all_of_a_saved_set_up_reaches_the_new_party(page, api, last_year, accessible):
    text = json.dumps(last_year, ensure_ascii=False, indent=2).replace("\n", "\r\n")
    page.get_by_label("Name of the party").fill("Typed before")
    for content, said in [
        (STAFF.encode(), "is not a set-up"),
        (json.dumps({"id": "a sheet", "guests": []}).encode(), "is not a set-up"),
        (b"", "cut short"),
        (text.encode().partition("陈".encode())[0] + b"\xe9", "cut short"),
        (text.encode("gbk"), "Save it as UTF-8"),
        (json.dumps(last_year | {"prizes": {}}).encode(), "“prizes” is missing or wrong"),
        (json.dumps(last_year | {"tabel_size": 8}).encode(), "“tabel_size” is missing or wrong"),
    ]:
        expect(start_from(page, content)).to_contain_text(said)
    expect(page.get_by_label("Name of the party")).to_have_value("Typed before")

    expect(start_from(page, text.encode("utf-16"))).to_contain_text("filled in from 2026.json")
    page.get_by_label("The price of the prize for place 2").fill("100")
    expect(page.locator("#estimate")).to_contain_text("2 tables and the playoff10,100.60")
    start_from(page, text.encode("utf-8-sig"))
    expect(page.locator("#estimate")).to_contain_text("2 tables and the playoff10,000.60")
    accessible(page)
    page.reload()
    button(page, "Create the party").dblclick()
    assert opened_party(page, api).get("setup") == last_year


def test_the_guests_of_a_saved_set_up_can_be_edited(page, api, last_year):
    last_year["guests"] = [each for each in last_year["guests"] if each["name"] != "合计"]
    last_year["guests"][0]["group"] = '"R&D" West'
    start_from(page, json.dumps(last_year).encode())
    button(page, "Edit the list").click()
    guests = page.get_by_label("Guests", exact=True)
    guests.press("ControlOrMeta+End")
    guests.press("Enter")
    page.keyboard.insert_text("Zoe\t00300\t\t2")
    expect(page.locator("#names-read li")).to_have_count(4)
    button(page, "Create the party").click()
    zoe = {"name": "Zoe", "ref": "00300", "group": None, "table": "2"}
    made = opened_party(page, api).get("setup")["guests"]
    assert sorted(made, key=str) == sorted([*last_year["guests"], zoe], key=str)
