"""What is recorded is what was meant, however the typing and the network interleave."""

import pytest
from playwright.sync_api import expect

from tests.support.api import ENDLESS
from tests.web.pages import Held, answer, as_host, at_move, button


@pytest.fixture
def host_of(visit, server):
    def host_of(table, **device):
        host = visit(as_host(server.url, table), **device)
        host.tolerated.append("409")
        expect(host.locator("#keypad, #play").first).to_be_visible()
        return host

    return host_of


@pytest.fixture
def dice(api):
    return api.create(["Ann", "Bob", "Cai", "Ann"], source="table", protected=True)


@pytest.fixture
def cards(api):
    return api.create(["Ann", "Bob"], game="zhajinhua", source="table", protected=True)


def rolls(table):
    rolled = [event for event in table.events() if event["type"] == "roll"]
    return [(event["seat"], "".join(map(str, event["dice"]))) for event in rolled]


def hands(table):
    return [" ".join(hand["cards"]) for hand in table.events()[-1]["hands"]]


def fault(page):
    return page.locator("#keypad").get_by_role("alert")


def test_rolls_typed_ahead_keep_their_players_when_a_latecomer_sits_between(host_of, dice):
    host = host_of(dice)
    network = Held(host, "**/roll")
    host.keyboard.type("123566\n441235\n444123\n")
    dice.move("players", name="Zoe", after=1)
    network.release()
    expect(host.locator("#held li")).to_have_text(["Bob: 441235", "Cai: 444123"])
    host.keyboard.type("555123\n")
    host.wait_for_timeout(650)
    button(host, "Skip Zoe").click()
    at_move(host, 5)
    assert rolls(dice) == [(1, "123566"), (2, "441235"), (3, "444123")]


def test_a_slip_in_one_roll_never_borrows_from_the_next(host_of, dice):
    host = host_of(dice)
    host.keyboard.type("12356\n")
    expect(fault(host)).to_have_text("Only 5 of the six dice are in.")
    host.keyboard.type("441235\n")
    expect(fault(host)).to_contain_text("11 dice")
    host.keyboard.press("Escape")
    host.keyboard.type("127566\n")
    expect(fault(host)).to_contain_text("A die has no 7")
    button(host, "Take out die 3: 7").click()
    button(host, "3").click()
    expect(host.locator("#keypad").get_by_role("status")).to_have_text("1, 2, 3, 5, 6, 6")
    host.keyboard.press("Enter")
    at_move(host, 1)
    assert rolls(dice) == [(1, "123566")]


def test_a_click_outlasts_a_redraw_and_an_undo_brings_the_roll_back(host_of, dice):
    host = host_of(dice)
    host.keyboard.type("12356")
    button(host, "6").hover()
    host.mouse.down()
    dice.change(2, name="Bobby")
    at_move(host, 1)
    host.mouse.up()
    host.keyboard.press("Enter")
    button(host, "Undo").click()
    answer(host, "Undo")
    button(host, "Take out die 2: 2").click()
    host.keyboard.type("4\n")
    at_move(host, 4)
    assert rolls(dice) == [(1, "123566"), (1, "143566")]


def test_bad_and_doubled_cards_are_named_and_keep_their_places(host_of, cards, accessible):
    host = host_of(cards)
    host.keyboard.type("ahh kc 2s 9d 7d kc\n")
    expect(fault(host)).to_contain_text("“ahh” is not a card")
    accessible(host)
    button(host, "ahh").click()
    host.keyboard.type("ah\n")
    expect(fault(host)).to_contain_text("K of clubs is in twice")
    button(host, "K of clubs").last.click()
    host.keyboard.type("4d")
    expect(host.locator("#keypad").get_by_role("status")).to_have_text("Bob: 4 of diamonds")
    host.keyboard.press("Enter")
    at_move(host, 1)
    assert hands(cards) == ["Ah Kc 2s", "9d 7d 4d"]

    button(host, "Undo").click()
    answer(host, "Undo")
    button(host.locator("#keypad"), "7 of diamonds").click()
    button(host, "2").click(force=True)
    expect(fault(host)).to_have_text("The 2 of spades is already in.")
    button(host, "3").click()
    host.keyboard.press("Enter")
    at_move(host, 3)
    assert hands(cards) == ["Ah Kc 2s", "9d 3s 4d"]


def test_a_press_is_for_the_seat_that_was_shown(host_of, api):
    table = api.create(["Ann", "Bob"], protected=True, **ENDLESS)
    host = host_of(table)
    button(host, "Roll for Ann").hover()
    host.mouse.down()
    table.move("roll")
    expect(button(host, "Roll for Bob")).to_be_enabled()
    host.mouse.up()
    expect(host.locator("#notice")).to_contain_text("Somebody moved first")
    assert table.get()["seq"] == 1


def test_a_held_enter_deals_once_and_the_last_deal_keeps_the_focus_on_the_page(host_of, api):
    table = api.create(game="zhajinhua", deals=2, protected=True)
    host = host_of(table)
    host.locator("#play").focus()
    host.keyboard.down("Enter")
    at_move(host, 1)
    expect(host.locator("#play")).to_be_enabled()
    host.keyboard.down("Enter")
    expect(host.locator("#play")).to_be_enabled()
    assert sum(url.endswith("/roll") for url in host.requested) == 1
    host.keyboard.up("Enter")
    host.keyboard.press("Enter")
    expect(host.locator(".stage")).to_be_focused()


@pytest.mark.parametrize("game", ["bobing", "zhajinhua"])
def test_the_keypad_leaves_room_on_a_small_phone(host_of, api, game):
    names = [f"Evangeline Montgomery-Fitzgerald {seat}" for seat in range(17)]
    table = api.create(names, game=game, source="table", protected=True)
    host = host_of(table, viewport={"width": 360, "height": 560})
    host.keyboard.type("2")
    expect(host.locator("#keypad .keys").last).to_have_css("display", "grid")
    heights = [host.locator(part).bounding_box()["height"] for part in ("#keypad", "#play")]
    assert sum(heights) <= 0.55 * 560


def test_undone_cards_come_back_only_to_their_own_seats(host_of, api):
    table = api.create(["Ann", "Bob", "Cai"], game="zhajinhua", source="table", protected=True)
    table.move("deal", hands=["Ah Kh Qh", "2s 3s 4s", "9d 9c 9s"])
    table.change(1, away=True)
    table.move("players", name="Dee")
    table.send("order", {"seats": [4, 3, 2, 1]}, method="PUT")
    host = host_of(table)
    at_move(host, table.move("undo")["seq"])
    host.keyboard.type("5c 6c 7c\n")
    at_move(host, 6)
    assert hands(table) == ["2s 3s 4s", "9d 9c 9s", "5c 6c 7c"]
