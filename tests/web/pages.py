"""What the tests of the pages share."""

from playwright.sync_api import expect


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def as_viewer(site, table):
    return f"{site}/table/{table.id}"


def as_host(site, table):
    return f"{as_viewer(site, table)}#host={table.tokens['host']}"


def as_player(site, table, seat=1):
    return f"{as_viewer(site, table)}#seat={seat}&token={table.tokens['seats'][seat - 1]['token']}"


def at_move(page, seq):
    expect(page.locator("#recent .seq").first).to_have_text(str(seq))
