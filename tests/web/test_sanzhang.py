"""San Zhang's page: taps, secrets, the host's part and a full table."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.api import ok
from tests.support.card_night import CardTable
from tests.support.clock import time_out
from tests.web.pages import LONGEST, Held, answer, as_guest, as_host, as_player, at_move, button
from tests.web.sight import in_sight, resize, texts_in_sight

# The pauses that guard a thumb, cut to a tenth where they are not what is tested.
HASTE = """{
  const wait = setTimeout;
  setTimeout = (then, ms) => wait(then, ms === 600 || ms === 1500 ? ms / 10 : ms);
}"""
SUITS = {"s": "spades", "h": "hearts", "c": "clubs", "d": "diamonds"}


def press(page, name):
    button(page.locator("#betting"), name).click()


def pick(page, name):
    button(page.locator("#bet-dialog"), name).click()


def cards_in(page):
    """Anywhere in the document, in sight or not."""
    return set(re.findall(rf"\w+ of (?:{'|'.join(SUITS.values())})", page.content()))


def cards_of(table, *seats):
    hands = [each for seat in seats for each in table.hand(seat)["seats"] if each["seat"] == seat]
    cards = [card for hand in hands for card in hand["cards"]]
    return {f"{rank.replace('T', '10')} of {SUITS[suit]}" for rank, suit in cards}


def offered(page):
    return page.locator("#betting button:visible")


def middle_of(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.fixture
def dealt(api):
    def dealt(players, **setup):
        table = CardTable(api, players, seed="金花", **setup)
        table.move("deal")
        return table

    return dealt


def test_a_tap_bets_once_and_only_what_its_button_said(dealt, site, visit):
    table = dealt(["Ann", "Bob", "Cai"])
    ann = visit(as_player(site, table))
    ann.tolerated.append("409")
    call = ann.locator("#call")
    expect(offered(ann)).to_have_text(["Fold", "Look then pay ×2", "Raise pay 11+", "Call pay 10"])
    place = middle_of(call)

    def paid():
        return next(each["paid"] for each in table.hand()["seats"] if each["seat"] == 1)

    # Others look and fold while the tap is on its way.
    slow = Held(ann, "**/act")
    call.dblclick()
    table.play("2 look", "3 fold")
    slow.release()
    expect(ann.locator("#advice")).to_have_text("On your turn, a call costs 10")
    expect(ann.locator("#notice")).to_be_empty()
    assert paid() == 20

    # The turn comes straight back, dearer, under a thumb that keeps tapping.
    ann.evaluate("""new MutationObserver((_, watch) => {
      if (call.hidden) return;
      setTimeout(() => { call.click(); call.dataset.tapped = true; }, 300);
      watch.disconnect();
    }).observe(call, { attributes: true })""")
    expect(ann.locator("#fold")).to_be_enabled()
    table.play("2 raise 30")
    expect(call).to_have_attribute("data-tapped", "true")
    expect(button(ann, "Call pay 30")).to_be_enabled()
    assert (paid(), middle_of(call)) == (20, place)

    # A press that began at one price ends at another.
    ann.mouse.move(*place)
    ann.mouse.down()
    table.play("1 look")
    expect(button(ann, "Call pay 60")).to_be_enabled()
    ann.mouse.up()

    # A late tap finds a later turn at the same price, and then a late fold finds a later hand.
    for control, meanwhile in (("#call", ["1 call", "2 call"]), ("#fold", ["2 fold"])):
        slow.holding = True
        ann.locator(control).click()
        table.play(*meanwhile)
        if control == "#fold":
            assert paid() == 80
            table.move("deal")
        slow.release()
        expect(ann.locator("#notice")).to_contain_text("Somebody moved first")
    assert [each["state"] for each in table.hand()["seats"]] == ["blind"] * 3


def test_each_screen_holds_only_the_cards_that_it_may_see(dealt, site, visit):
    table = dealt(["Ann", "Bob", "Cai"], betting={"compare_from": 1})
    host, cai = (visit(link(site, table), script=HASTE) for link in (as_host, as_guest))
    expect(host.locator("#table-view .seat .unclaimed")).to_have_count(3)
    button(host, "Play too").click()
    for page, name in ((host, "Ann"), (cai, "Cai")):
        button(page, name).click()
        page.reload()
        expect(page.locator("#joining-notice")).to_contain_text("as soon as the hand is over")
    table.play("1 fold", "2 fold")
    for page, name in ((host, "Ann"), (cai, "Cai")):
        expect(page.locator("#role")).to_have_text(name)
        assert cards_in(page) == set()
    expect(cai.locator(".seat:has(.unclaimed) bdi")).to_have_text("Bob")
    table.seats[1], table.seats[3] = (
        page.evaluate(f"JSON.parse(localStorage['jinhua:guest:{table.id}']).token")
        for page in (host, cai)
    )

    button(host, "More").click()
    with host.context.expect_page() as opened:
        button(host, "Projector view").click()
    wall = opened.value
    press(host, "Deal Ante 10")
    press(host, "Look then pay ×2")
    expect(host.locator("#own-cards [role=img]")).to_have_count(3)
    table.play("2 look")

    def see(*wanted):
        for page, seats in zip((host, cai, wall), wanted, strict=True):
            at_move(page, table.get()["seq"])
            assert cards_in(page) == cards_of(table, *seats)
            kept = page.evaluate("JSON.stringify([localStorage, sessionStorage, history.state])")
            assert not re.search(r'"[2-9TJQKA][shcd]\\?"| of ', kept)

    see([1], [], [])
    (loser,) = table.play("1 compare 2")["lost"]
    wall.reload()
    see([1], [], [])
    table.play(f"{3 - loser} fold")
    see([1, 2], [3], [])
    expect(
        wall.locator("#host, #betting, #role, #take-over").locator("visible=true")
    ).to_have_count(0)

    # The host's link is replaced from another device.
    host.tolerated.append("401")
    assert table.send("token", {}, key="from-another-device").is_success
    expect(host.locator("#host")).to_be_hidden()
    expect(host.locator("#role")).to_have_text("Ann")


def test_the_host_is_offered_only_what_the_hand_allows(dealt, site, visit, accessible):
    table = dealt(["Ann", "Bob", "Cai"], timer=600)
    host = visit(as_host(site, table))
    host.tolerated.append("409")
    expect(host.locator("#countdown")).to_contain_text("Folds in")
    button(host, "Players & links").click()
    for closed in (button(host, "Order of turns"), button(host, "Hand over: Bob")):
        expect(closed).to_be_disabled()
    host.get_by_label("A latecomer's name").press_sequentially("Dee\n")
    host.get_by_label("Away: Ann").click()
    expect(host.locator("#question")).to_contain_text("they fold")
    table.play("3 look")
    answer(host, "Mark away")
    expect(host.get_by_label("Away: Ann")).to_be_checked()
    button(host, "Close").click()
    states = ["Folded", "Blind · 10", "Looked · 10", "Next hand"]
    expect(host.locator(".seat .state")).to_have_text(states)

    button(host, "More").click()
    button(host, "Give chips").click()
    expect(host.locator("#chips-dialog .picks [aria-disabled=false]")).to_have_text("Dee has 1000")
    button(host, "Dee has 1000").dblclick()
    expect(button(host, "Dee has 2000")).to_be_enabled()
    assert table.chips == [990, 990, 990, 2000]
    accessible(host)
    button(host, "Close").click()
    button(host, "More").click()
    button(host, "Take chips back").click()
    button(host, "Dee has 2000").click()
    expect(button(host, "Dee has 1000")).to_be_enabled()
    host.get_by_label("How many").fill("1001")
    button(host, "Dee has 1000").click()
    expect(host.locator("#chips-dialog .notice")).to_contain_text("at most 1000 can be taken back")
    button(host, "Close").click()
    button(host, "Players & links").click()
    host.get_by_label("Away: Cai").click()  # It is Bob's turn.
    answer(host, "Mark away")
    expect(button(host, "Order of turns")).to_be_enabled()


def test_seventeen_play_on_a_small_phone_by_keyboard(dealt, site, visit, accessible):
    odd = ["<img src=x onerror=alert(1)>", LONGEST, LONGEST, "欧阳修远" * 8]
    table = dealt(
        [*odd, *(f"Guest {n}" for n in range(13))], betting={"compare_from": 1}, timer=600
    )
    page = visit(as_player(site, table), script=HASTE)

    def key(control):
        expect(control).to_be_enabled()
        for _ in range(30):
            if control.evaluate("it => it === document.activeElement"):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        raise AssertionError("Tab never reaches it")

    key(page.locator("#look"))
    key(button(page, "Raise pay 22+"))
    in_sight(page.locator("#cards-at-stake"))
    accessible(page)
    page.get_by_role("spinbutton").press_sequentially("101\n")
    expect(page.get_by_role("spinbutton")).to_have_attribute("aria-invalid", "true")
    page.keyboard.press("Backspace")
    page.keyboard.press("Backspace")
    page.keyboard.type("3\n")
    expect(page.locator("#last-action")).to_have_text(f"{odd[0]} raises to 13, for 26")
    table.play(*(f"{seat} call" for seat in range(2, 18)))
    expect(page.locator("#pot")).to_have_text(str(170 + 26 + 16 * 13))
    assert len(texts_in_sight(page, ".seat .stack")) == 17
    assert texts_in_sight(page, ".seat .name-tag > span:not(.unclaimed)") == [" #2", " #3"]
    for part in ("#call", "#fold", "#countdown", "#own-cards small", "#last-action"):
        in_sight(page.locator(part))

    button(page, "中文").click()
    key(button(page, "比牌 付 26"))
    table.play("2 fold")
    expect(button(page, f"{LONGEST} #2 已弃牌")).to_be_disabled()
    accessible(page)
    button(page, "Guest 12 闷牌").scroll_into_view_if_needed()
    in_sight(page.locator("#cards-at-stake"))
    key(button(page, f"{LONGEST} #3 闷牌"))
    expect(page.locator("#last-action")).to_contain_text(f"付 26 与{LONGEST}")
    accessible(page)


def test_a_loser_can_read_why_and_what_to_do_even_offline(api, site, visit):
    names = ["Evangeline Montgomery", "Maximilian Featherstone"]
    betting = {"chips": 50, "max_rounds": 1, "bonus_straight_flush": 40}
    table = CardTable(api, names, seed="80", rules={"deck": 32}, betting=betting)
    table.move("deal")
    table.play("1 call", "2 call")
    table.move("players", name="Cai")
    page = visit(as_player(site, table, 2), script=HASTE)
    page.tolerated.append("ERR_INTERNET_DISCONNECTED")
    expect(page.locator("#last-action")).to_contain_text("a bonus of 40 from each")
    expect(page.locator(".pot small")).to_have_text("Bonus 40 each")
    expect(page.locator("#advice")).to_have_text("Ask the host for chips to play on")
    expect(offered(page)).to_have_count(0)
    page.context.set_offline(True)
    for part in ("#offline", "#last-action", "#advice"):
        in_sight(page.locator(part))


def test_the_timer_folds_whoever_dawdles(api, site, visit):
    table = CardTable(api, ["Ann", "Bob"], timer=1)
    bob = visit(as_player(site, table, 2), script=HASTE)
    expect(bob.locator("#countdown")).to_have_text("The timer starts with the deal")
    press(bob, "Deal Ante 10")
    expect(bob.locator("#headline")).to_have_text("You take 20")
    expect(bob.locator("#last-action")).to_contain_text("Ann folds (timed out)")


def test_a_seat_that_never_had_a_phone_gets_its_link_to_agree_after_the_end(dealt, site, visit):
    table = dealt(["Ann", "Bob"])
    table.play("1 fold")
    table.move("end")
    ok(table.send("reveal", {}, token=table.seats[1]))
    host = visit(as_host(site, table))
    button(host, "Players & links").click()
    button(host, "Link: Bob").click()
    link = host.locator("#invitation input[readonly]").input_value()
    # A new token could not agree for the hands that the seat has had.
    expect(button(host, "Replace this link")).to_have_count(0)
    bob = visit(link, script=HASTE)
    bob.locator("#reveal").click()
    answer(bob, "Agree")
    expect(host.locator("#reminder")).to_contain_text("Anybody can now work out every hand")
    expect(button(host, "Players & links")).to_have_count(0)
    expect(bob.get_by_role("link", name="Guide")).to_have_attribute(
        "href", "../guide/table?lang=en"
    )


def test_a_seat_is_told_that_it_was_sat_out_and_comes_and_goes_by_itself(api, site, visit):
    table = CardTable(api, ["Ann", "Bob"], timer=600)
    for _ in range(2):
        table.move("deal")
        time_out(table)
    ann = visit(as_player(site, table), script=HASTE)
    expect(ann.locator("#advice")).to_contain_text("You kept timing out")
    press(ann, "Rejoin")
    press(ann, "Deal Ante 10")
    expect(ann.locator("#fold")).to_be_visible()
    button(ann, "Sit out").click()
    expect(ann.locator("#question")).to_contain_text("Fold this hand")
    answer(ann, "Sit out")
    expect(ann.locator("#advice")).to_have_text("You are sitting out, and pay no ante")
    in_sight(button(ann, "Rejoin"))


def test_a_showdown_of_seventeen_fits_a_small_projector_with_no_broken_word(dealt, site, visit):
    names = ["Maximilian Featherstonehaugh", "Christopher", *(f"Guest {n}" for n in range(15))]
    table = dealt(names, betting={"max_rounds": 1}, timer=600)
    table.play(*(f"{seat} call" for seat in range(1, 18)))
    page = visit(as_player(site, table), projector=True)
    at_move(page, 18)
    for size in ((1024, 768), (1280, 720)):
        resize(page, size)
        assert len(texts_in_sight(page, ".seat .state")) == 17
        expect(page.locator("#table-view.scrolling")).to_have_count(0)
        lines = (
            "name => Math.round(name.offsetHeight / parseFloat(getComputedStyle(name).lineHeight))"
        )
        for name in names[:2]:
            shown = page.locator("#standings bdi", has_text=name)
            assert shown.evaluate(lines) <= len(name.split())
