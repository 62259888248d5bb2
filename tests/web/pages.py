"""What the tests of the pages share."""

from playwright.sync_api import expect

LONGEST = "Evangeline Montgomery-Featherstonehaugh of the Finance Division"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def as_viewer(site, table):
    return f"{site}/table/{table.id}"


def as_host(site, table):
    return f"{as_viewer(site, table)}#host={table.tokens['host']}"


def as_player(site, table, seat=1):
    return f"{as_viewer(site, table)}#seat={seat}&token={table.tokens['seats'][seat - 1]['token']}"


def as_guest(site, table):
    return f"{as_viewer(site, table)}#invite={table.tokens['invite']}"


def names(table):
    return [player["name"] for player in table.get()["players"]]


def at_move(page, seq):
    expect(page.locator("#recent .seq").first).to_have_text(str(seq))


def answer(page, name):
    button(page.locator("#question"), name).click()


def lose_the_answer(route):
    route.fetch(url=route.request.url.replace("party.test", "127.0.0.1"))
    route.abort()


class Held:
    """Holds a page's requests back, as a slow network would, until the test lets them go."""

    def __init__(self, page, pattern):
        self.page, self.pattern, self.routes, self.holding = page, pattern, [], True
        page.route(pattern, self._arrive)

    def _arrive(self, route):
        self.routes.append(route) if self.holding else route.continue_()

    def first(self):
        for _ in range(1000):
            if self.routes:
                return self.routes.pop(0)
            self.page.wait_for_timeout(20)
        raise AssertionError(f"Nothing was sent to {self.pattern}")

    def release(self):
        first = self.first()
        self.holding = False
        first.continue_()
