"""What the tests of the party's pages share."""

import re

import segno
from playwright.sync_api import expect

from tests.support.parties import Party
from tests.web.pages import button


def opened_party(page, api):
    page.wait_for_url("**/party/*/desk*")
    saved = page.evaluate("JSON.parse(localStorage['jinhua:parties'])")
    [kept] = [each for each in saved if each["id"] in page.url]
    return Party(api, {"id": kept["id"], "tokens": {"organiser": kept["token"]}})


def at_desk(site, party):
    return f"{site}/party/{party.id}/desk#organiser={party.token}"


def press(within, *names):
    """By the keyboard, since the desk takes two quick clicks on one spot for a double tap."""
    for name in names:
        expect(button(within, name)).to_be_enabled()
        button(within, name).press("Enter")


def agree(page, question, name):
    expect(page.locator("#question")).to_contain_text(question)
    press(page.locator("#question"), name)


def starting(page, words):
    return page.get_by_role("button", name=re.compile(f"^{words}"))


def search(desk, typed):
    desk.get_by_label("Name, staff number or department").fill(typed)


def open_guest(desk, typed, described=""):
    search(desk, typed)
    desk.locator("#guests button.guest", has_text=described or typed).press("Enter")


def download(within, name, folder):
    with button(within, name).page.expect_download() as started:
        press(within, name)
    started.value.save_as(path := folder / started.value.suggested_filename)
    return path


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def shared_link(page):
    return page.locator("dialog[open]").last.get_by_label("Link", exact=True).input_value()


def dark_modules(link):
    rows = enumerate(segno.make_qr(link).matrix, 4)
    return {(x, y) for y, row in rows for x, dark in enumerate(row, 4) if dark}


def holds(part, link):
    path = part.locator(":is(.code, .qr) path").get_attribute("d")
    runs = re.findall(r"M(\d+) (\d+)h(\d+)", path)
    drawn = {(int(x) + step, int(y)) for x, y, length in runs for step in range(int(length))}
    return drawn == dark_modules(link)


def printed_pages(page, paper):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))
