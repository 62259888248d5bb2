"""What the tests of the party's pages share."""

import re

import segno
from playwright.sync_api import expect

from tests.support.parties import Party
from tests.web.pages import button


def opened_party(page, api):
    page.wait_for_url("**/party/*/desk*")
    [kept] = page.evaluate("JSON.parse(localStorage['jinhua:parties'])")
    assert kept["id"] in page.url
    return Party(api, {"id": kept["id"], "tokens": {"organiser": kept["token"]}})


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


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def shared_link(page):
    return page.locator("dialog[open]").last.get_by_label("Link", exact=True).input_value()


def dark_modules(link):
    rows = enumerate(segno.make_qr(link).matrix, 4)
    return {(x, y) for y, row in rows for x, dark in enumerate(row, 4) if dark}


def holds(part, link):
    runs = re.findall(r"M(\d+) (\d+)h(\d+)", part.locator(".code path").get_attribute("d"))
    drawn = {(int(x) + step, int(y)) for x, y, length in runs for step in range(int(length))}
    return drawn == dark_modules(link)


def printed_pages(page, paper):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))
