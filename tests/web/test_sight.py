"""What matters is on screen, from a small phone to a projector."""

import pytest
from playwright.sync_api import expect

from tests.support.api import prizes
from tests.web.pages import LONGEST, as_host, as_player, as_viewer, at_move, button
from tests.web.sight import in_sight, resize, texts_in_sight

PHONES = [(360, 560), (560, 360), (844, 390), (768, 1024)]
WALLS = [(1024, 768), (1366, 625), (1920, 1080)]
# The page's intervals fire only when the test says.
TICKS = "const due = []; setInterval = (f) => due.push(f); tick = () => due.forEach((f) => f())"


def guests(count):
    return [LONGEST, "欧阳" * 32, *(f"Michael Johnson {n}" for n in range(count - 2))]


def scrolls(page):
    return page.evaluate(
        "(({scrollWidth: x, scrollHeight: y}) => [x > innerWidth, y > innerHeight])"
        "(document.documentElement)"
    )


@pytest.mark.parametrize(
    ("game", "source", "seats", "move"),
    [
        ("bobing", "table", 100, {"dice": "444423"}),
        ("bobing", "server", 2, {}),
        ("zhajinhua", "table", 2, {"hands": [["As", "Ah", "Ad"], ["2s", "3h", "5c"]]}),
        ("zhajinhua", "server", 17, {}),
    ],
)
def test_the_next_move_is_on_every_screen(visit, site, api, game, source, seats, move):
    rules = {"sweep": "none"} if game == "bobing" else {}
    table = api.create(guests(seats), game=game, source=source, rules=rules, title=LONGEST)
    table.move("roll", **move)
    host = visit(as_host(site, table))
    for size in PHONES + WALLS:
        resize(host, size)
        for part in ("#headline", "#play, .patterns"):
            in_sight(host.locator(part))
        if game == "bobing" and size in WALLS:
            in_sight(host.locator("#roll-result"))
        keys = host.locator(".stage .keys button")
        assert len(texts_in_sight(host, ".stage .keys button")) == keys.count(), size
        assert scrolls(host) == [False, size in PHONES], size


def test_the_winner_and_the_confirmation_are_on_every_screen(visit, site, api, accessible):
    table = api.create(guests(100)[::-1], source="table")
    table.roll(*["412355"] * 30, *["112235"] * 69, "444444")
    host = visit(as_host(site, table))
    expect(host.locator("#champions bdi")).to_have_text(LONGEST)
    for size in PHONES + WALLS:
        resize(host, size)
        in_sight(host.locator("#champions bdi"))
        in_sight(button(host, "Confirm the result"))
    accessible(host)


def test_a_projector_shows_thirty_results_at_once(visit, site, api):
    table = api.create([f"Michael Johnson {n}" for n in range(30)], seed="中秋")
    table.move("autoplay")
    wall = visit(as_viewer(site, table), projector=True)
    in_sight(wall.locator("#standings bdi").last)
    assert len(texts_in_sight(wall, "#standings bdi")) == 30


def test_a_projector_never_cuts_the_qr_code(visit, server, api):
    table = api.create(guests(100), seed="中秋", title=LONGEST)
    table.move("autoplay")
    wall = visit(as_viewer(server.url, table), projector=True)
    expect(wall.locator("#watch .warning")).to_be_visible()  # which takes room from the code
    for size in WALLS:
        resize(wall, size)
        expect(wall.locator("#watch svg")).to_be_in_viewport(ratio=1)
        assert scrolls(wall) == [False, False]


def test_a_projector_turns_the_pages_of_all_that_is_too_long(visit, site, api):
    table = api.create(guests(100), seed="中秋", prizes=prizes(zhuangyuan=12), rules="manila")
    table.move("autoplay")
    table.move("end")
    wall = visit(as_viewer(site, table), projector=True, script=TICKS)
    in_sight(wall.locator("#watch svg"))
    for part in ("#standings bdi", "#champions bdi", "#rules dd", "#fairness dd"):
        seen = set()
        for _ in range(6):
            seen.update(texts_in_sight(wall, part))
            wall.evaluate("tick()")
        assert seen == set(wall.locator(part).all_text_contents())

    wall.locator("#standings-frame").click()
    page = texts_in_sight(wall, "#standings bdi")
    wall.evaluate("tick()")
    assert texts_in_sight(wall, "#standings bdi") == page


def test_a_move_does_not_send_a_long_list_back_to_its_first_page(visit, site, api):
    table = api.create(20, source="table", prizes=prizes(zhuangyuan=20))
    table.roll(*["444423"] * 15)
    wall = visit(as_viewer(site, table), projector=True, script=TICKS)
    in_sight(wall.locator("#champions bdi").first)
    wall.evaluate("tick()")
    page = texts_in_sight(wall, "#champions bdi")
    at_move(wall, table.roll("112235")["seq"])
    assert "Player 1" not in page
    assert texts_in_sight(wall, "#champions bdi") == page


def test_a_phone_has_its_own_row_and_the_turn_near_the_top(visit, site, api, accessible):
    table = api.create(guests(100), source="table", protected=True)
    table.roll("444423", *["112235"] * 60)
    phone = visit(as_player(site, table, seat=90))
    near = phone.get_by_role("region", name="Your score · Up now")
    expect(near.locator("bdi")).to_have_text(["Michael Johnson 87", "Michael Johnson 59"])
    phone.mouse.wheel(0, 400)
    for part in (*near.locator("bdi").all(), phone.locator("#champions bdi")):
        in_sight(part)
    in_sight(near.get_by_text("Four alike"))
    accessible(phone)
