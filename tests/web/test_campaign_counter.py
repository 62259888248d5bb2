"""The counter of a campaign, as a clerk with a barcode scanner uses it."""

import pytest
from playwright.sync_api import expect

from tests.support.api import ok
from tests.support.campaigns import create_campaign
from tests.web.pages import Held, lose_the_answer

HAND_OVER, GOOD, USED = "Hand it over", "Valid, not yet redeemed", "Already used"


@pytest.fixture
def campaign(api):
    return create_campaign(api, seed="counter", prizes={"yixiu": {"count": 9, "name": "<b>Tea"}})


@pytest.fixture
def vouchers(campaign):
    return [campaign.roll_for(name, "yixiu", name=name)["prize"]["voucher"] for name in "ABC"]


@pytest.fixture
def page(visit, site, campaign):
    page = visit(f"{site}/campaign/{campaign.id}/counter#counter={campaign.counter}")
    page.tolerated += ["401", "404", "409", "ERR_FAILED"]
    expect(page.locator("#voucher")).to_be_focused()
    return page


def scan(page, text, *endings):
    page.keyboard.type(text)
    for key in endings or ["Enter"]:
        page.keyboard.press(key)


def says(page, verdict):
    expect(page.locator("#result h2")).to_have_text(verdict)


def redeem(page, voucher):
    scan(page, voucher)
    says(page, GOOD)
    page.keyboard.press("F2")


def redeemed(campaign):
    return [event["prize"]["voucher"] for event in campaign.events() if event["type"] == "redeem"]


def test_only_a_deliberate_key_redeems_and_each_verdict_differs(
    page, campaign, vouchers, accessible
):
    first, second, banned = vouchers
    campaign.move("ban", player="C", banned=True)
    assert "#" not in page.url
    scan(page, first.lower(), "Enter", "Control+j", "Tab")
    says(page, GOOD)
    expect(page.locator(".prize")).to_have_text("<b>Tea · 一秀")
    scan(page, "", "Enter", "Tab", "Enter", "Space", "Enter")
    page.keyboard.type(second[0])
    says(page, "Scan or type a voucher")
    page.keyboard.press("F2")
    scan(page, second[1:], "Tab")
    says(page, GOOD)
    accessible(page)
    assert redeemed(campaign) == []
    scan(page, "", "F2", "F2")
    says(page, HAND_OVER)
    assert redeemed(campaign) == [second]

    looks = set()
    for text, verdict in [
        (first, GOOD),
        (second, USED),
        (banned, "Suspended"),
        ("2222-2222-2222", "No such voucher"),
        ("../tokens", "Mistyped or misread"),
    ]:
        scan(page, text)
        says(page, verdict)
        expect(page.locator("#voucher")).to_be_focused()
        looks.add(page.locator(".result").evaluate("e => getComputedStyle(e).backgroundColor"))
        looks.add(page.locator(".result path").get_attribute("d"))
    assert len(looks) == 10


def test_a_scan_is_read_from_the_keys_under_a_chinese_input_method(page, vouchers):
    browser = page.context.new_cdp_session(page)

    def press(code):
        key = {"type": "rawKeyDown", "key": "Process", "code": code, "windowsVirtualKeyCode": 229}
        browser.send("Input.dispatchKeyEvent", key)

    for voucher, name in zip(vouchers, "AB", strict=False):
        for character in voucher.replace("-", ""):
            press(f"Digit{character}" if character.isdigit() else f"Key{character}")
            text = {"text": "可怕", "selectionStart": 2, "selectionEnd": 2}
            browser.send("Input.imeSetComposition", text)
        press("Enter")
        expect(page.locator("#result")).to_contain_text(f"Winner: {name} #")
        expect(page.locator("#voucher")).to_have_value("")


def test_a_late_answer_is_not_shown_for_the_next_voucher(page, campaign, vouchers):
    held = Held(page, f"**/vouchers/{vouchers[0]}")
    scan(page, vouchers[0])
    scan(page, "2222-2222-2222")
    says(page, "No such voucher")
    with page.expect_event("requestfinished", lambda request: vouchers[0] in request.url):
        held.release()
    page.wait_for_timeout(100)
    says(page, "No such voucher")


def test_a_lost_reply_outlives_a_reload_and_a_new_token(page, campaign, vouchers):
    page.route("**/redeem", lose_the_answer)
    redeem(page, vouchers[0])
    says(page, "Not confirmed yet")
    assert redeemed(campaign) == vouchers[:1]
    ok(campaign.send("counter-token", key="a-new-counter-token"))
    page.unroute("**/redeem")
    page.reload()
    expect(page.locator("#refused")).to_be_visible()
    says(page, "Not confirmed yet")
    held = Held(page, "**/redeem")
    scan(page, campaign.get("tokens")["counter"])
    scan(page, vouchers[1])
    held.release()
    says(page, HAND_OVER)
    expect(page.locator("#result .notice")).to_contain_text(f"earlier voucher, {vouchers[0]}")
    page.reload()
    says(page, "Scan or type a voucher")
    scan(page, vouchers[0])
    says(page, USED)
    expect(page.locator("#result")).to_contain_text("This counter redeemed it")
    assert redeemed(campaign) == vouchers[:1]


def test_with_the_other_role_s_token_a_lost_reply_stays_in_doubt(page, campaign, vouchers):
    page.route("**/redeem", lose_the_answer)
    redeem(page, vouchers[0])
    says(page, "Not confirmed yet")
    page.goto(f"{page.url}#counter={campaign.token}")
    page.unroute("**/redeem")
    says(page, USED)
    expect(page.locator("#result")).to_contain_text("may have been this counter's")


def test_of_two_tabs_only_one_says_to_hand_it_over(page, campaign, vouchers):
    held = Held(page, "**/redeem")
    redeem(page, vouchers[0])
    other = page.context.new_page()
    other.goto(f"{page.url}#counter={campaign.counter}")
    says(other, HAND_OVER)
    held.release()
    says(page, USED)


def test_a_voucher_that_another_counter_took_meanwhile_is_used(page, campaign, vouchers):
    scan(page, vouchers[0])
    says(page, GOOD)
    campaign.move("redeem", voucher=vouchers[0])
    page.click("#redeem")
    says(page, USED)
    expect(page.locator("#result")).to_contain_text("(Asia/Shanghai)")
    expect(page.locator("#result")).not_to_contain_text("This counter")
    expect(page.locator("#voucher")).to_be_focused()


def test_it_asks_for_a_token_and_sends_no_redemption_that_it_cannot_save(
    visit, site, campaign, vouchers
):
    full = "Storage.prototype.setItem = () => { throw new Error('full'); }"
    page = visit(f"{site}/campaign/{campaign.id}/counter", script=full)
    page.tolerated.append("404")
    expect(page.locator("#token")).to_be_focused()
    scan(page, campaign.token)
    redeem(page, vouchers[0])
    says(page, "Not redeemed")
    assert redeemed(campaign) == []
