import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.api import ENDLESS
from tests.web.pages import as_host, as_player, at_move, button

MARKUP = "<img src=x>"


def test_a_host_a_player_and_a_viewer_play_from_set_up_to_prize_sheet(visit, site, api, accessible):
    host = visit(site, projector=True)
    assert host.evaluate("[isSecureContext, typeof crypto.randomUUID]") == [False, "undefined"]
    host.get_by_label("Name of the table").fill(MARKUP)
    host.get_by_label("Players", exact=True).fill(f"No.\tName\n1\t{MARKUP}\n2\t小明\n")
    for count in host.get_by_label("How many").all():
        count.fill("0")
    host.get_by_label("How many One 4").fill("3")
    host.get_by_label("The prize for One 4").fill("Mooncake")
    host.get_by_text("Change the house rules").click()
    host.get_by_label("Six 4s", exact=True).select_option(index=2)
    host.get_by_label("Ending").select_option("Everybody has one more turn")
    accessible(host)
    button(host, "Open the table").dblclick()
    expect(host.locator("#headline")).to_have_text(f"{MARKUP}, please roll")

    link = host.locator("#watch input").input_value()
    assert host.url == link == re.match(r".*/table/[0-9a-f]{32}", link)[0]
    expect(host.locator("#watch .warning")).to_have_count(0)
    path = f"/games/{link.split('/')[-1]}"
    game = api.get(path).json()
    assert (game["protected"], game["rules"]["ending"]) == (True, "extra_lap")

    button(host, "Players & links").click()
    accessible(host)
    button(host, "Link").first.click()
    expect(host.locator("#invitation").get_by_role("img", name="QR code")).to_be_visible()
    accessible(host)
    player = visit(host.locator("#invitation input").input_value())
    for dialog in ("#invitation", "#seats"):
        button(host.locator(dialog), "Close").click()
    viewer = visit(link, locale="zh-CN")
    expect(viewer.locator("#headline")).to_have_text(f"{MARKUP}请掷骰子")
    expect(viewer.locator("#play")).to_be_hidden()

    button(player, "Roll").dblclick()
    at_move(viewer, 1)
    expect(button(player, "Waiting for 小明")).to_be_disabled()

    viewer.tolerated.append("ERR_INTERNET_DISCONNECTED")
    viewer.context.set_offline(True)
    expect(viewer.locator("#offline")).to_be_visible()
    button(host, "Roll for 小明").click()
    at_move(host, 2)
    viewer.context.set_offline(False)
    at_move(viewer, 2)
    expect(viewer.locator("#offline")).to_be_hidden()

    for page in (host, player):
        page.reload()
        at_move(page, 2)
    for page in (host, player, viewer):
        accessible(page)
    while (game := api.get(path).json())["turn"]:
        roller = player if game["turn"]["seat"] == 1 else host
        at_move(roller, game["seq"])
        roller.locator("#play").click()
        at_move(roller, game["seq"] + 1)

    expect(viewer.locator("#headline")).to_have_text("本局结束")
    expect(viewer.locator("#fairness")).to_contain_text(game["fairness"]["server_seed"])
    best_first = sorted(api.get(f"{path}/results").json()["players"], key=lambda p: -p["total"])
    cells = [str(each[field]) for each in best_first for field in ("name", "total")]
    expect(viewer.locator("#standings tbody :is(th, td:last-child)")).to_have_text(cells)
    assert [page.locator("img").count() for page in (host, player, viewer)] == [0, 0, 0]
    accessible(viewer)
    with host.expect_download() as download:
        host.get_by_role("link", name="Prize sheet").click()
    sheet = Path(download.value.path()).read_text("utf-8-sig")
    assert "(Mooncake)" in sheet
    assert f"1,{MARKUP}," in sheet

    host.goto(site)
    expect(host.locator("#hosted li")).to_have_count(1)
    host.locator("#hosted a").click()
    expect(host.locator("#role")).to_have_text("Host")


def test_a_second_tap_that_comes_after_the_answer_rolls_nothing(visit, site, api):
    table = api.create(protected=True)
    host = visit(as_host(site, table))
    expect(host.locator("#play")).to_be_enabled()
    host.clock.install(time=0)
    host.clock.pause_at(1)  # however slow the machine, the second tap is within a double tap
    host.locator("#play").click()
    at_move(host, 1)
    host.locator("#play").click(force=True)
    host.clock.resume()
    expect(host.locator("#play")).to_be_enabled()
    assert table.get()["seq"] == 1


def test_a_roll_whose_answer_is_lost_is_repeated_by_its_key(visit, server, api):
    table, keys = api.create(protected=True), []
    player = visit(as_player(server.url, table))
    player.tolerated.append("ERR_FAILED")

    def lose_the_first_answer(route):
        keys.append(route.request.headers["idempotency-key"])
        answer = route.fetch()
        route.abort() if len(keys) == 1 else route.fulfill(response=answer)

    player.route("**/roll", lose_the_first_answer)
    with player.expect_response("**/roll") as repeat:
        button(player, "Roll").click()
    assert (repeat.value.headers["idempotent-replayed"], keys[1]) == ("true", keys[0])
    assert table.get()["seq"] == 1


def test_real_dice_with_an_undo_a_latecomer_an_absentee_and_the_end(visit, site, api, accessible):
    table = api.create(["Ann", "Bob"], source="table", protected=True)
    host = visit(as_host(site, table), reduced_motion="reduce")
    for face in "444444":
        expect(button(host, "Record")).to_be_disabled()
        button(host, face).click()
    button(host, "Record").click()
    expect(host.locator("#headline")).to_have_text("Waiting for the host to confirm")
    assert host.locator(".bowl .die.red").count() == 6
    assert host.evaluate("document.getAnimations().length") == 0
    button(host, "Undo").click()
    expect(host.locator("#question")).to_contain_text("Ann 4,4,4,4,4,4")
    button(host.locator("#question"), "Undo").click()
    expect(host.locator("#champions")).to_have_text("Nobody yet")

    host.keyboard.type("4 4 4 4 2")  # with the focus still on Undo, which a space would press
    host.keyboard.press("Backspace")
    host.keyboard.type("11")
    expect(button(host, "Record")).to_be_enabled()
    host.keyboard.press("Enter")
    expect(host.locator("#champions")).to_have_text("Ann状元插金花")
    accessible(host)

    button(host, "Players & links").click()
    host.get_by_label("A latecomer's name").fill("Zoe")
    button(host, "Seat").click()
    expect(host.get_by_label("Name of seat 3")).to_have_value("Zoe")
    host.get_by_label("Away").nth(1).check()
    at_move(host, 5)
    host.get_by_label("Name of seat 1").fill("Anne")
    button(host, "Link").first.click(delay=300)  # the rename is saved during the press
    expect(host.locator("#invitation-heading")).to_have_text("Anne")
    for dialog in ("#invitation", "#seats"):
        button(host.locator(dialog), "Close").click()
    for action in ("Skip turn", "End game"):
        button(host.locator("#host"), action).click()
        button(host.locator("#question"), action).click()
    expect(host.locator("#headline")).to_have_text("The game is over")
    assert [(event["type"], event.get("name")) for event in table.events()] == [
        ("roll", "Ann"),
        ("undo", None),
        ("roll", "Ann"),
        ("join", "Zoe"),
        ("player", "Bob"),
        ("player", "Anne"),
        ("skip", "Zoe"),
        ("end", None),
    ]


def test_a_card_game_with_real_cards_in_chinese(visit, site, accessible):
    host = visit(site)
    host.get_by_label("Players", exact=True).fill("2")
    button(host, "中文").click()
    for choice in ("诈金花", "实物"):
        host.get_by_role("radio", name=choice).check()
    host.get_by_label("局数").fill("1")
    accessible(host)
    button(host, "开桌").click()
    for key in ["黑桃", "A", "A", "红桃", "A", "方块", "A", "2", "红桃", "3", "梅花", "5"]:
        button(host, key).click(force=True)  # the second A of spades is refused
    accessible(host)
    button(host, "记录").click()
    expect(host.locator("#scene .winner")).to_contain_text("2号玩家")
    expect(host.locator("#recent")).to_contain_text("2号玩家赢了：235吃豹子")
    accessible(host)


def test_cards_can_be_typed_either_way_round_and_one_put_right(visit, site, api):
    table = api.create(3, game="zhajinhua", source="table", protected=True)
    host = visit(as_host(site, table), projector=True)
    expect(host.locator("#keypad")).to_be_visible()
    host.keyboard.type("as kh 10d s2 s3 s4")
    table.change(3, away=True)
    button(host, "K of hearts").click()
    host.keyboard.type("qc")
    expect(button(host, "Record")).to_be_enabled()
    host.keyboard.press("Enter")
    at_move(host, 2)
    hands = [hand["cards"] for hand in table.events()[-1]["hands"]]
    assert hands == [["As", "Qc", "Td"], ["2s", "3s", "4s"]]


def test_a_projector_keeps_the_turn_of_a_long_table_in_sight(visit, site, api, accessible):
    table = api.create([f"{'Montgomery ' * 5}{seat}" for seat in range(100)], **ENDLESS)
    table.move("autoplay", max_moves=70)
    wall = visit(f"{site}/table/{table.id}", projector=True)
    for part in ("#standings [aria-current]", "#verdict"):
        expect(wall.locator(part)).to_be_in_viewport(ratio=0.9)
    accessible(wall)


def test_a_drawn_deal_shows_every_hand(visit, site, api, accessible):
    table = api.create(17, game="zhajinhua", seed="中秋", protected=True)
    host = visit(as_host(site, table), projector=True)
    button(host, "Deal").click()
    expect(host.locator("#scene").get_by_role("img")).to_have_count(51)
    expect(host.locator("#headline")).to_have_text(table.events()[0]["message"])
    accessible(host)


def test_a_game_that_is_not_in_the_list_is_neither_offered_nor_shown(visit, server, api):
    def only_the_first(route):
        listed = route.fetch().text().replace('"zhajinhua"', "")
        route.fulfill(body=listed, content_type="text/javascript")

    page = visit(server.url)
    page.get_by_role("radio", name="Zha Jin Hua").check()  # and so in the draft
    page.route("**/games/index.js", only_the_first)
    page.reload()
    expect(page.locator("#games input")).to_be_checked()
    page.goto(f"{server.url}/table/{api.create(game='zhajinhua').id}")
    expect(page.locator("#not-shown")).to_be_visible()


def test_the_form_is_as_it_was_left_after_a_reload(visit, site):
    page = visit(site)
    page.get_by_label("The prize for One 4").fill("Tea")
    page.get_by_role("radio", name="Zha Jin Hua").check()
    page.get_by_label("Number of deals").fill("7")
    page.reload()
    expect(page.get_by_label("Number of deals")).to_have_value("7")
    page.get_by_role("radio", name="Bo Bing").check()
    expect(page.get_by_label("The prize for One 4")).to_have_value("Tea")


def test_a_qr_code_for_localhost_comes_with_a_warning(start_gunicorn, visit, server, api):
    table = api.create()
    local = visit(f"{server.url}/table/{table.id}")
    expect(local.locator("#watch .warning")).to_contain_text(
        re.compile("--host.*JINHUA_PUBLIC_URL")
    )
    public = visit(f"{start_gunicorn(public_url='https://party.test/dice').url}/table/{table.id}")
    expect(public.locator("#watch input")).to_have_value(
        f"https://party.test/dice/table/{table.id}"
    )
    expect(public.locator("#watch .warning")).to_have_count(0)


@pytest.mark.parametrize(
    ("pasted", "players"),
    [
        ("１２", 12),
        (" Ann \r\n\r\nLee, Bob\r\n", ["Ann", "Lee, Bob"]),
        ("Ann，小明、Bob", ["Ann", "小明", "Bob"]),
        ("Ann\tBob\t\n", ["Ann", "Bob"]),
        ("1\tAnn\tSales\n2\tBob\tIT", ["Ann", "Bob"]),
        ("三号桌\n部门\t员工姓名\n财务\t小明\n\t小红", ["小明", "小红"]),
        ("1. Ann\n2、小明\n3.小红", ["Ann", "小明", "小红"]),
        ("张三 李四；王五", ["张三", "李四", "王五"]),
        ("10人", 10),
    ],
)
def test_names_are_read_from_whatever_was_pasted(visit, site, pasted, players):
    read = "async (text) => (await import('./web/pages/setup/names.js')).readPlayers(text)"
    assert visit(site).evaluate(read, pasted) == players


def test_the_reference_works_from_local_files(visit, site):
    docs = visit(f"{site}/docs", projector=True)
    docs.get_by_text("Create a game", exact=True).click()
    button(docs, "Execute").click()
    expect(docs.locator(".live-responses-table")).to_contain_text("Player 1, please roll")
