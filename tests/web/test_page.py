import re
from pathlib import Path

from playwright.sync_api import expect

from tests.web.pages import at_move, button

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

    link = host.locator("#watch input[readonly]").input_value()
    assert host.url == link == re.match(r".*/table/[0-9a-f]{32}", link)[0]
    expect(host.locator("#watch .warning")).to_have_count(0)
    path = f"/games/{link.split('/')[-1]}"
    game = api.get(path).json()
    assert (game["protected"], game["rules"]["ending"]) == (True, "extra_lap")

    button(host, "Players & links").click()
    accessible(host)
    host.get_by_label("Link: ").first.click()
    expect(host.locator("#invitation").get_by_role("img", name="QR code")).to_be_visible()
    accessible(host)
    player = visit(host.locator("#invitation input[readonly]").input_value(), animated=True)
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

    expect(viewer.locator("#headline")).to_have_text("游戏结束")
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


def test_a_game_that_is_not_in_the_list_is_neither_offered_nor_shown(visit, server, api):
    def without_it(route):
        listed = route.fetch().text().replace('"bobing","zhajinhua"', '"bobing"')
        route.fulfill(body=listed, content_type="text/javascript")

    page = visit(server.url)
    page.get_by_role("radio", name="Zha Jin Hua").check()  # and so in the draft
    page.route("**/web/*.js", without_it)
    page.reload()
    expect(page.locator("#games-bobing")).to_be_checked()
    expect(page.locator("#games-zhajinhua")).to_have_count(0)
    page.goto(f"{server.url}/table/{api.create(game='zhajinhua').id}")
    expect(page.locator("#not-shown")).to_be_visible()


def test_the_form_is_as_it_was_left_after_a_reload(visit, site):
    page = visit(site)
    page.get_by_label("The prize for One 4").fill("Tea")
    page.get_by_role("radio", name="Zha Jin Hua").check()
    page.get_by_label("Number of deals").fill("7")
    page.reload()
    expect(page.get_by_label("Number of deals")).to_have_value("7")
    page.get_by_role("radio", name="Bo Bing Six dice").check()
    expect(page.get_by_label("The prize for One 4")).to_have_value("Tea")


def test_the_reference_works_from_local_files(visit, site):
    docs = visit(f"{site}/docs", projector=True)
    docs.get_by_text("Create a game", exact=True).click()
    button(docs, "Execute").click()
    expect(docs.locator(".live-responses-table")).to_contain_text("Player 1, please roll")
