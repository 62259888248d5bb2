"""The page says who won and who lost, by name."""

import re

from playwright.sync_api import expect

from tests.support.api import prizes
from tests.web.pages import as_player, as_viewer, at_move, button
from tests.web.sight import in_sight

COOKER = {"count": 1, "name": "Rice cooker"}
WECHAT = "Mozilla/5.0 (iPhone; CPU iPhone OS 16_6 like Mac OS X) Mobile MicroMessenger/8.0.42"


def says(locator, text):
    expect(locator).to_contain_text(text)
    in_sight(locator)


def test_the_loser_of_a_prize_is_told_until_they_roll_again(visit, site, api):
    pool = prizes(zhuangyuan=COOKER, yixiu=9)
    table = api.create(["Bob", "Ann", "ann"], source="table", protected=True, prizes=pool)
    bob = visit(as_player(site, table))
    reminder, verdict = bob.locator("#reminder"), bob.locator("#roll-result")
    table.roll("444423", "555552")
    says(verdict, "Ann (seat 2) takes 状元 (Rice cooker) from Bob")
    says(reminder, "Please hand back 状元 (Rice cooker) ×1 to Ann (seat 2)")
    expect(bob.locator("#champions bdi")).to_have_text("Ann (seat 2)")
    expect(bob.locator("#standings bdi")).to_have_text(["Bob", "Ann (seat 2)", "ann (seat 3)"])
    expect(bob.locator("#standings thead small")).to_have_text(["Champion", "One 4"])

    says(verdict, table.move("undo")["message"])
    expect(bob.locator("#scene :is(.won, .die)")).to_have_count(0)
    expect(reminder).to_be_empty()

    at_move(bob, table.roll("555552", "112235")["seq"])
    says(reminder, "to Ann (seat 2)")
    at_move(bob, table.roll("412355")["seq"])
    expect(reminder).to_be_empty()
    table.move("undo")
    says(reminder, "Please hand back 一秀 (One 4) ×1 to the pool")


def test_a_debt_waits_for_a_phone_that_was_away_for_many_moves(visit, site, api, accessible):
    table = api.create(["Bob", "Ann"], source="table", protected=True)
    table.roll("444423", "555552", *["112235"] * 54)
    bob = visit(as_player(site, table))
    reminder = bob.locator("#reminder")
    says(reminder, "Please hand back 状元 (Champion) ×1 to Ann")
    accessible(bob)
    bob.reload()
    button(bob, "Done").click()
    expect(reminder).to_be_empty()
    bob.reload()
    at_move(bob, 56)
    expect(reminder).to_be_empty()


def test_after_a_correction_anybody_reads_what_each_roll_now_wins(visit, site, api):
    pool = prizes(zhuangyuan=1, erju=1)
    table = api.create(["Ann", "Bob"], source="table", protected=True, prizes=pool)
    table.roll("441235", "441266", "112235")
    viewer = visit(as_viewer(site, table))
    table.move("correct", seq=1, dice="111235")
    right = api.create(["Ann", "Bob"], source="table", prizes=pool)
    right.roll("111235", "441266", "112235")
    sentences = [event["message"] for event in reversed(right.events())]
    button(viewer, "All moves").click()
    for where in ("#recent", "#history"):
        rows = viewer.locator(f"{where} li:not(:first-child)")
        expect(rows.locator("span.message")).to_have_text(sentences)
        expect(rows.locator(".mark")).to_contain_text(["Changed by a correction", "Corrected in"])


def test_a_sweep_and_its_undoing_list_who_hands_back_what(visit, site, api, accessible):
    table = api.create(["Ann", "Bob", "小明", "Cai"], source="table")
    table.roll("123456", "444123", "412355", "444444")
    wall = visit(as_viewer(site, table), projector=True, locale="zh-CN")
    lines = wall.locator("#roll-result li")
    says(wall.locator("#roll-result"), "请把奖品交给Cai")
    expect(lines).to_have_text(["Ann 对堂 ×1", "Bob 三红 ×1", "小明 一秀 ×1"])
    expect(wall.locator("#announcement")).to_contain_text("状元：Cai")
    accessible(wall)
    table.move("undo")
    says(wall.locator("#roll-result"), "Cai请交回")
    expect(lines.filter(has_text="给")).to_have_count(3)


def test_several_champions_keep_their_rank_through_the_last_round(visit, site, api):
    pool, rules = prizes(zhuangyuan=2, yixiu=5), {"max_rounds": 1}
    table = api.create(["Ann", "Bob"], source="table", prizes=pool, rules=rules)
    wall = visit(as_viewer(site, table), projector=True)
    says(wall.locator("#caption"), "Last round")
    says(wall.locator("#rules > div").nth(1), "Most rounds1")
    table.roll("444423", "555552")
    expect(wall.locator("#champions .holder")).to_have_text(["#1Bob", "#2Ann"])
    expect(wall.locator("#standings tbody th")).to_have_text(
        ["Bob状元 Champion #1", "Ann状元 Champion #2"]
    )


def test_a_card_game_frames_its_winner_and_keeps_the_last_reason(visit, site, api, accessible):
    table = api.create(["Ann", "Bob"], game="zhajinhua", source="table", deals=3)
    aces, lowest, pair = ["As", "Ah", "Ad"], ["2s", "3h", "5c"], ["Ks", "Kh", "9d"]
    phone = visit(as_viewer(site, table))
    for other in (pair, pair, lowest):
        table.move("roll", hands=[aces, other])
    expect(phone.locator("#scene .winner bdi")).to_have_text(["Ann"])
    in_sight(phone.locator("#scene .winner"))
    says(phone.locator("#deal > p"), "Last deal: Bob wins: 2-3-5 beats three of a kind")
    expect(phone.locator("#announcement")).to_contain_text("Overall winner: Ann")
    accessible(phone)

    says(phone.locator("#headline"), table.move("undo")["message"])
    expect(phone.locator("#scene .winner")).to_have_count(0)


def test_wechat_is_told_to_open_a_browser_and_links_keep_the_language(visit, site, api):
    page = visit(f"{as_viewer(site, api.create())}?lang=zh", user_agent=WECHAT)
    expect(page.get_by_text("在浏览器中打开")).to_be_visible()
    expect(page.locator("#sheet")).to_be_hidden()
    page.get_by_role("link", name="金花").click()
    expect(page.locator("html")).to_have_attribute("lang", re.compile("^zh"))
