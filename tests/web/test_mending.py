"""The whole history, and what the host can put right at the table."""

from playwright.sync_api import expect

from tests.support.api import prizes
from tests.web.pages import Held, answer, as_host, as_player, as_viewer, at_move, button
from tests.web.setting_up import SMALL_PHONE, fault_of, open_table, retype
from tests.web.sight import in_sight

LONG = "Evangeline Montgomery-Fitzgerald <b>"
NOTHING = "112235"


def row(page, where, seq):
    number = page.locator(".seq").get_by_text(str(seq), exact=True)
    return page.locator(f"{where} li").filter(has=number)


def from_menu(host, name):
    button(host, "More").click()
    button(host, name).click()


def test_a_host_mends_an_old_roll_after_somebody_has_joined(visit, server, api, accessible):
    table = api.create(["Ann", LONG, "ann"], source="table", protected=True)
    table.roll("444423", "123566", *[NOTHING] * 7)
    table.move("players", name="Zoe")
    table.roll(NOTHING)
    host = visit(as_host(server.url, table), viewport=SMALL_PHONE)
    host.tolerated += ["409", "ERR_FAILED"]
    ann = visit(as_player(server.url, table), locale="zh-CN")
    button(ann, "全部记录").click()
    at_move(host, 11)
    host.keyboard.type("12")

    button(host, "All moves").click()
    row(host, "#history", 2).click()
    host.keyboard.press("Enter")
    in_sight(host.get_by_text("That is what was recorded."))
    host.keyboard.type("555552\n\n")
    changes = host.locator("#changes")
    in_sight(changes.get_by_text(f"Ann (seat 1): 状元 (Champion) ×1 to {LONG}"))
    accessible(host)

    network = Held(host, "**/correct")
    button(host, "Correct it").click()
    table.change(4, name="Zoë")
    network.release()
    in_sight(changes.get_by_text("The table has moved on"))
    assert table.get()["seq"] == 12

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    host.route("**/correct", lose_the_reply, times=1)
    button(host, "Correct it").click()
    expect(changes).to_be_hidden()
    assert [event["type"] for event in table.events()[11:]] == ["player", "correct"]
    mended = row(ann, "#history", 2)
    expect(mended).to_contain_text("已在第13步更正为")
    expect(mended.get_by_role("img", name="5, 5, 5, 5, 5, 2")).to_be_visible()
    expect(button(ann, "更正第2步")).to_have_count(0)
    button(ann, "关闭").click()
    expect(ann.locator("#reminder")).to_contain_text(f"请交回：状元 ×1 给{LONG}")
    button(host.locator("#history"), "Close").click()
    expect(host.locator("#roll-result")).to_contain_text("is corrected")
    entered = host.locator("#keypad").get_by_role("status")
    expect(entered).to_have_text("1, 2")

    row(host, "#recent", 11).click()
    button(host, "Take out die 1: 1").last.click()
    button(host.locator("#correction"), "4").click()
    button(host, "See what changes").click()
    button(host, "Correct it").click()
    button(host, "Undo").click()
    expect(host.locator("#question")).to_contain_text("4,1,2,2,3,5 一秀")
    answer(host, "Undo")
    expect(entered).to_have_text("4, 1, 2, 2, 3, 5")
    expect(row(host, "#recent", 11)).to_contain_text("Undone in move 15")
    table.assert_books_balance()


def test_a_correction_drops_what_no_longer_fits_and_another_reopens_the_game(visit, site, api):
    table = api.create(["Ann", "Bob"], source="table", protected=True)
    table.roll("412355", *[NOTHING] * 59)
    host = visit(as_host(site, table), viewport=SMALL_PHONE)
    button(host, "All moves").click()
    button(host, "Older").click()
    row(host, "#history", 2).click()
    host.keyboard.type("444444\n")
    for said in ("The game is then over.", "dropped for good: 58", "一秀 (One 4) ×1 to Bob"):
        expect(host.locator("#changes")).to_contain_text(said)
    expect(row(host, "#changes", 3)).to_contain_text("Ann")
    in_sight(button(host, "Correct, and drop 58"))
    button(host, "Correct, and drop 58").click()
    expect(row(host, "#history", 3)).to_contain_text("Dropped in move 61")
    expect(button(host, "Correct move 3")).to_have_count(0)
    host.keyboard.press("Escape")

    button(host, "Undo").click()
    expect(host.locator("#question")).to_contain_text("Bob sweeps the table")
    answer(host, "Cancel")
    button(host, "All moves").click()
    host.get_by_label("Go to move").press_sequentially("2\n")
    button(host, "Correct move 2").press("Enter")
    host.keyboard.type(f"{NOTHING}\n")
    expect(host.locator("#changes")).to_contain_text("The game then goes on.")
    button(host, "Correct it").press("Enter")
    expect(host.locator("#keypad h3")).to_have_text("Ann: what fell?")


def test_a_long_history_is_read_a_page_at_a_time(visit, site, api, accessible):
    table = api.create(game="zhajinhua", deals=2000)
    table.move("autoplay", max_moves=1000)
    page = visit(as_viewer(site, table))
    page.tolerated.append("ERR_FAILED")
    button(page, "All moves").click()
    table.move("roll")
    in_sight(page.get_by_text("Moves 952–1001 of 1001"))
    page.route("**/events?*", lambda route: route.abort(), times=1)
    page.get_by_label("Go to move").press_sequentially("70\n")
    button(page, "Try again").click()
    in_sight(row(page, "#history", 70))
    table.move("roll")
    in_sight(page.get_by_text("Moves 21–70 of 1002"))
    accessible(page)
    button(page, "Older").click()
    expect(page.locator("#history li")).to_have_count(20)
    expect(button(page, "Older")).to_be_disabled()


def test_the_host_prices_the_prizes_and_calls_the_last_round(visit, site, api, accessible):
    pool = prizes(zhuangyuan={"count": 1, "name": "Wok", "value": 88}, yixiu=2)
    table = api.create(["Ann", "Bob"], source="table", protected=True, prizes=pool)
    host, ann = visit(as_host(site, table), viewport=SMALL_PHONE), visit(as_player(site, table))
    from_menu(host, "Change the prizes")
    price = host.get_by_label("The price of one One 4")
    retype(host.get_by_label("How many One 4"), "3")
    retype(price, "6,5")
    button(host, "Save").click()
    assert "such as 6.50" in fault_of(price)
    retype(price, "0.1")
    retype(host.get_by_label("The prize for Champion"), "")
    expect(host.locator("#prizes-total")).to_have_text("Value of a table's prizes: 88.30")
    accessible(host)
    button(host, "Save").click()
    at_move(host, 1)
    assert table.get()["prizes"]["zhuangyuan"]["name"] is None

    table.roll("412355")
    at_move(ann, 2)
    expect(ann.locator("#worth")).to_have_count(0)
    call, lift = "Call the last round", "Lift the last round"
    for action, caption in [(call, "Last round"), (lift, ""), (call, "Last round")]:
        from_menu(host, action)
        answer(host, action)
        expect(host.locator("#caption")).to_have_text(f"Round 1 {caption}")
    expect(ann.locator("#roll-result")).to_contain_text("Ann wins 一秀")
    table.roll("444423")
    expect(host.locator("#standings td:last-child")).to_have_text(["88", "0.10"])
    expect(ann.locator("#standings td:last-child")).to_have_text(["1", "1"])
    accessible(ann)
    from_menu(host, "Change the prizes")
    expect(host.locator("#settings")).to_contain_text("only while no roll stands")


def test_an_empty_lobby_is_set_up_with_a_timer_and_prices(visit, site, api):
    page = visit(site, viewport=SMALL_PHONE)
    page.get_by_label("Guests seat themselves").check()
    page.get_by_label("The price of one One 4").press_sequentially("１.１")
    retype(page.get_by_label("How many One 4"), "3")
    expect(page.locator("#prizes-total")).to_have_text("Value of a table's prizes: 3.30")
    seconds = page.get_by_label("Seconds for a turn")
    seconds.press_sequentially("0")
    button(page, "Open the table").click()
    assert "1 to 86400" in fault_of(seconds)
    retype(seconds, "30")
    page.get_by_label("Skip their turn").check()
    game = open_table(page, api)
    assert (game["status"], game["players"]) == ("waiting", [])
    assert game["timer"] == {"seconds": 30, "then": "skip"}
    assert game["prizes"]["yixiu"]["value"] == 1.1
    expect(page.locator("#role")).to_have_text("Host")

    page.go_back()
    page.get_by_label("Real ones").check()
    expect(seconds).to_have_count(0)
    page.get_by_role("radio", name="Zha Jin Hua").check()
    game = open_table(page, api)
    assert (game["status"], game["timer"]) == ("waiting", None)
    expect(page.locator("#role")).to_have_text("Host")
