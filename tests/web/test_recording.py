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
        expect(host.locator("#play")).to_be_visible()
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


def test_rolls_typed_ahead_are_recorded_in_turn_past_a_latecomer_and_a_rename(host_of, dice):
    host = host_of(dice)
    network = Held(host, "**/roll")
    host.keyboard.type("123566\n441235\n444123\n1122")
    expect(host.locator("#notice")).to_contain_text("No answer yet")
    dice.move("players", name="Zoe", after=1)
    dice.change(1, name="Anne")
    network.release()
    expect(host.locator("#keypad h3")).to_contain_text("Cai: tap in the dice")
    host.keyboard.type("33\n")
    at_move(host, 6)
    assert rolls(dice) == [(1, "123566"), (5, "441235"), (2, "444123"), (3, "112233")]
    expect(host.locator("#notice")).to_be_hidden()


def test_a_refused_roll_stops_those_behind_it(host_of, dice, accessible):
    host = host_of(dice)
    network = Held(host, "**/roll")
    host.keyboard.type("123566\n441235\n444")
    dice.move("skip")
    network.release()
    expect(
        host.get_by_text("Stopped at 123566. Not recorded after it: 441235 / 444.")
    ).to_be_visible()
    host.keyboard.type("123\n555123\n")
    accessible(host)
    host.keyboard.press("Escape")
    host.keyboard.type("441235\n")
    at_move(host, 2)
    assert rolls(dice) == [(2, "441235")]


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
    expect(host.locator("#keypad .keys").last).to_have_css("display", "grid")
    heights = [host.locator(part).bounding_box()["height"] for part in ("#keypad", "#play")]
    assert sum(heights) <= 0.55 * 560
