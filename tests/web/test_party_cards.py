"""The cards and the poster, and the page to which the poster leads."""

from playwright.sync_api import expect

from tests.support.parties import create_party
from tests.web.organising import holds, printed_pages
from tests.web.pages import LONGEST, Held, button

GUESTS = [
    {"name": "陈大川", "ref": "00102", "group": "研发部", "table": "2"},
    {"name": "陈大川", "ref": "00233", "group": "财务部", "table": "2"},
    {"name": "林小禾", "ref": "00017", "group": "财务部", "table": "2"},
    {"name": "<b>Bo</b>", "table": "主桌"},
]


def test_each_card_fills_one_page_with_its_own_codes(visit, server, site, api, accessible):
    crowd = [{"name": LONGEST, "table": "10"}] * 100
    party = create_party(api, GUESTS + crowd, title=LONGEST * 3)
    page = visit(f"{server.url}/party/{party.id}/cards?lang=en#organiser={party.token}")
    page.tolerated.append("ERR_FAILED")
    sheets = page.locator(".printout")
    expect(page.locator("#progress")).to_contain_text("an address that phones can open")
    assert party.token not in page.url

    codes = Held(page, "**/qr")
    page.get_by_label("address on the Wi-Fi").press_sequentially("party.test")
    lost = codes.first()
    codes.release()
    while codes.routes:
        codes.release()
    expect(page.locator("#progress")).to_contain_text("6 of 7")
    expect(button(page, "Print")).to_be_disabled()
    expect(sheets).to_have_count(0)
    lost.abort()
    expect(button(page, "Print")).to_be_enabled()

    assert holds(sheets.first, f"{site}/party/{party.id}")
    expect(page.locator(".card h2")).to_have_text(["主桌", "Table 2", "Table 10"])
    for card, table in zip(page.locator(".card").all(), party.tables.values(), strict=True):
        link = f"{site}/table/{table.id}"
        assert holds(card.locator(".framed"), f"{link}#invite={table.tokens['invite']}")
        assert holds(card.locator(".captain-strip"), f"{link}#host={table.tokens['host']}")
    tokens = party.get("tokens")
    expect(page.locator(".captain-strip .typed-code")).to_have_text(
        [
            f"If it will not scan, open {site} and type this code: {table['code']}"
            for table in tokens["tables"]
        ]
    )
    assert tokens["code"] not in page.content()
    expect(sheets.nth(2).locator("li")).to_have_text(["1陈大川研发部", "2陈大川财务部", "3林小禾"])
    assert [printed_pages(page, paper) for paper in ("A4", "Letter")] == [4, 4]

    page.get_by_label("What to print").select_option("Only the poster")
    expect(sheets).to_have_class(["printout poster"])
    page.get_by_label("What to print").select_option("The organiser's sheet, with your code")
    expect(sheets.locator(".typed-code b")).to_have_text(tokens["code"])
    assert holds(sheets, f"{site}/party/{party.id}/desk#organiser={party.token}")
    assert printed_pages(page, "Letter") == 1
    page.get_by_label("What to print").select_option("主桌")
    button(page, "中文").click()
    head = party.tables["主桌"]
    token = head.send("token", token=party.token, key="k" * 16).json()["token"]
    party.move("move", ref="00017", table="主桌")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(sheets.locator("li")).to_have_text(["1<b>Bo</b>", "2林小禾"])
    assert holds(page.locator(".captain-strip"), f"{site}/table/{head.id}#host={token}")
    accessible(page)

    page.tolerated.append("401")
    page.goto(f"{page.url}#organiser={token}")
    expect(page.get_by_text("只有组织者能打印桌卡")).to_be_visible()
    expect(sheets).to_have_count(0)


def test_a_guest_finds_their_table_by_pinyin_on_a_slow_network(
    visit, site, server, connect, accessible
):
    # A command renews the overview only in the process that takes it.
    party = create_party(connect(server), GUESTS, title="中秋晚宴")
    page = visit(f"{site}/party/{party.id}", locale="zh-CN")
    field, found, outcome = (page.locator(each) for each in ("#name", "#found a", "#outcome"))
    expect(page.get_by_role("heading", level=1)).to_have_text("中秋晚宴")
    field.focus()
    with page.expect_response("**/guests?q=da"):
        pinyin = {"text": "da", "selectionStart": 2, "selectionEnd": 2}
        page.context.new_cdp_session(page).send("Input.imeSetComposition", pinyin)
    accessible(page)
    expect(outcome).to_be_empty()
    page.keyboard.insert_text("大")
    expect(found).to_have_text(["陈大川研发部2 号桌", "陈大川财务部2 号桌"])

    searches = Held(page, "**/guests?*")
    field.fill("林小禾")
    late = searches.first()
    expect(found).to_have_count(0)
    field.fill("<B>")
    page.tolerated.append("ERR_FAILED")
    searches.first().abort()
    expect(outcome).to_contain_text("正在重试")
    field.press("Enter")
    searches.release()
    expect(found).to_have_text(["<b>Bo</b>主桌"])
    late.continue_()
    expect(page.locator("#playoff")).to_be_hidden()

    party.move("end", force=True)
    playoff = party.move("playoff", players=["00017", "00102"])["playoff"]
    found.click()
    page.wait_for_url(f"**/table/{party.tables['主桌'].id}")
    page.go_back()
    expect(found).to_have_text(["<b>Bo</b>主桌"])
    watch = page.get_by_role("link", name="观看王中王决赛")
    expect(watch).to_have_attribute("href", f"{site}/table/{playoff}")
    field.fill("无此人")
    expect(outcome).to_contain_text("名单里没有“无此人”")


def test_a_guest_who_is_moved_or_renamed_is_found_again(visit, site, server, connect):
    party = create_party(connect(server), GUESTS)
    page = visit("about:blank")
    page.origins.append(site)
    page.clock.install()
    page.goto(f"{site}/party/{party.id}")
    expect(page.get_by_role("heading", level=1)).to_have_text("Bo Bing party")
    with page.expect_response("**/guests?*"):
        page.locator("#name").fill("林")
    expect(page.locator("#found a")).to_have_text(["林小禾Table 2"])
    party.move("move", ref="00017", table="主桌")
    party.move("edit-guest", ref="00017", name="林晓禾")
    page.clock.fast_forward(15_000)
    expect(page.locator("#found a")).to_have_text(["林晓禾主桌"])
