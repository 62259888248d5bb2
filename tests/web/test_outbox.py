"""A captain's taps are each recorded once, for the right player, whatever the network does."""

import csv
import io
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.support.api import prizes
from tests.web.pages import LONGEST, Held, answer, as_host, at_move, button, lose_the_answer

# A person's taps are a second apart. This moves the page's clock on, so that no test has to wait.
CLOCK = """
  window.skipped = 0;
  const now = performance.now.bind(performance);
  performance.now = () => now() + skipped;
  Object.defineProperty(MouseEvent.prototype, "timeStamp", { get: () => performance.now() });
"""
FULL_STORAGE = (
    "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') };"
)


@pytest.fixture
def phone_at(visit, site):
    def phone_at(table, script=""):
        page = visit(as_host(site, table), script=CLOCK + script, has_touch=True)
        page.tolerated += ["net::ERR", "409", "401", "beforeunload"]
        expect(page.locator(".patterns")).to_be_visible()
        return page

    return phone_at


@pytest.fixture
def table(api):
    return api.create(["Ann", "Bob", "Cai"], source="table", protected=True)


def tap(page, *names):
    for name in names:
        page.evaluate("skipped += 1000")
        button(page, name).tap()


def cut_off(page):
    page.context.set_offline(True)
    expect(page.locator("#offline")).to_be_visible()


def take_back(page):
    tap(page, "Undo")
    answer(page, "Undo")


def moves(table):
    played = [each for each in table.events() if each["type"] in ("roll", "skip", "undo")]
    return [
        (each["seat"], each["pattern"]) if each["type"] == "roll" else each["type"]
        for each in played
    ]


def test_a_whole_game_through_two_cuts_and_a_reload_equals_a_tally(api, phone_at, accessible):
    names = ["Ann", LONGEST, "王伟"]
    stock = prizes(zhuangyuan=1, duitang=1, sanhong=1, sijin=2, erju=2, yixiu=3)
    rules = {"combos": ["sijin"], "ending": "at_once"}
    table = api.create(names, source="table", protected=True, prizes=stock, rules=rules)
    page = phone_at(table)
    tap(page, "一秀", "Nothing", "四进带二举")
    at_move(page, 3)

    keys = page.locator(".patterns").bounding_box()
    cut_off(page)
    tap(page, "Nothing", "三红", "对堂")
    take_back(page)
    tap(page, "二举", "Skip turn")
    answer(page, "Skip turn")
    expect(page.locator("#waiting")).to_contain_text("Not sent yet: 4. The last is Ann: Skipped.")
    expect(page.locator("#headline")).to_contain_text(LONGEST)
    assert page.locator(".patterns").bounding_box() == keys
    tap(page, "End game")
    expect(page.locator("#question")).to_contain_text("will not count: 4")
    answer(page, "Cancel")
    accessible(page)
    page.context.set_offline(False)
    at_move(page, 7)

    cut_off(page)
    tap(page, "状元", *"444426", "Record", "一秀", "四进带一秀")
    page.route("**/roll", lambda route: route.abort())
    page.context.set_offline(False)
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    page.reload()
    expect(page.locator("#keypad .tag")).to_have_text("3 waiting")
    assert asked == ["beforeunload"]
    page.unroute("**/roll")
    page.route("**/roll", lose_the_answer, times=2)
    tap(page, "对堂")
    expect(page.locator("#headline")).to_have_text("Waiting for the host to confirm")

    tally = {
        "Ann": Counter(一秀=2, 四进=1),
        LONGEST: Counter(三红=1, 状元=1, 对堂=1),
        "王伟": Counter(四进=1, 二举=2, 一秀=1),
    }
    sheet = table.send("results.csv?lang=zh", method="GET").content
    rows = {row["姓名"]: row for row in csv.DictReader(io.StringIO(sheet.decode("utf-8-sig")))}
    tiers = ["状元", "对堂", "三红", "四进", "二举", "一秀"]
    assert {
        name: Counter({tier: int(rows[name][tier]) for tier in tiers}) for name in names
    } == tally
    assert table.get()["seq"] == 11


def test_a_double_tap_records_once_and_quick_taps_queue_on_a_slow_network(table, phone_at):
    page = phone_at(table, "performance.now = () => skipped;")
    network = Held(page, "**/roll")
    for gap in (1000, 150, 300, 450):
        page.evaluate(f"skipped += {gap}")
        button(page, "Nothing").tap()
    expect(page.locator("#keypad .tag")).to_have_text("3 waiting")
    network.release()
    at_move(page, 3)
    assert moves(table) == [(1, None), (2, None), (3, None)]

    tap(page, "Enter all six dice")
    page.reload()
    expect(button(page, "Record")).to_be_visible()
    page.locator("#recent li").first.tap()
    tap(page, "二举", "Correct it")
    expect(page.locator("#recent .mark")).to_have_text("Corrected in move 4 to二举")


def test_a_roll_that_was_sent_is_taken_back_on_the_server_too(table, phone_at):
    page = phone_at(table, FULL_STORAGE)
    network = Held(page, "**/roll")
    tap(page, "对堂")
    late = network.first().request
    cut_off(page)
    expect(page.locator("#waiting")).to_contain_text("do not close or reload")
    take_back(page)
    tap(page, "一秀")
    table.move("roll", **late.post_data_json)
    network.holding = False
    page.context.set_offline(False)
    at_move(page, 3)
    assert moves(table) == [(1, "duitang"), "undo", (1, "yixiu")]


def test_the_captain_decides_on_what_is_left_when_the_table_has_moved_on(
    table, phone_at, accessible
):
    page = phone_at(table)
    cut_off(page)
    tap(page, "Nothing", "一秀", "二举", "三红")
    for _ in range(3):
        table.move("roll", pattern="none")
    table.change(2, away=True)
    page.context.set_offline(False)
    left = page.locator("#held li")
    expect(left).to_have_text(["Ann: Nothing", "Bob: 一秀", "Cai: 二举", "Ann: 三红"])
    accessible(page)
    tap(page, "Record these")
    expect(page.locator("#held")).to_contain_text("It is now the turn of Cai")
    expect(left).to_have_count(3)
    tap(page, "Discard the first")
    at_move(page, 7)
    assert moves(table)[3:] == [(1, None), (3, "erju"), (1, "sanhong")]


def test_a_new_link_in_another_tab_sends_only_what_the_log_lacks(table, phone_at, site):
    page = phone_at(table)
    network = Held(page, "**/roll")
    tap(page, "一秀")
    late = network.first().request
    cut_off(page)
    tap(page, "二举")
    table.move("roll", **late.post_data_json)
    for number in range(51):  # The roll is then older than the events in a view.
        table.change(3, name=f"Cai {number}")
    token = table.move("token")["token"]
    page.context.set_offline(False)
    expect(page.locator("#held")).to_contain_text("open this table's current link")

    tab = page.context.new_page()
    tab.add_init_script(CLOCK)
    tab.goto(f"{site}/table/{table.id}#host={token}")
    expect(tab.locator("#held li")).to_have_text(["Bob: 二举"])
    tap(tab, "Record these")
    expect(page.locator("#held")).to_be_hidden()
    assert moves(table) == [(1, "yixiu"), (2, "erju")]


def test_undone_dice_are_offered_only_to_the_seat_that_rolled_them(table, phone_at):
    table.roll("441235")
    page = phone_at(table)
    table.change(1, away=True)
    at_move(page, 2)
    table.move("undo")
    at_move(page, 3)
    expect(page.locator("#keypad h3")).to_have_text("Bob: what fell?")
    expect(page.locator(".entered-dice")).to_be_hidden()

    # The dice come back for Bob, past a skip, and go when another order gives Cai the turn.
    table.roll("441266")
    table.move("skip")
    at_move(page, table.move("undo")["seq"])
    expect(page.locator("#keypad h3")).to_have_text("Cai: what fell?")
    expect(page.locator(".entered-dice")).to_be_hidden()
    table.move("undo")
    expect(page.locator(".entered-dice")).to_be_visible()
    table.send("order", {"seats": [3, 2, 1]}, method="PUT")
    expect(page.locator("#keypad h3")).to_have_text("Cai: what fell?")
    expect(page.locator(".entered-dice")).to_be_hidden()
