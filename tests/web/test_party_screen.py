"""The party's big screen, as the room sees it. Its clock moves only when a test moves it."""

import pytest
from playwright.sync_api import expect

from tests.support.parties import create_party
from tests.web.pages import LONGEST, button
from tests.web.sight import texts_in_sight

# Each picture, and the smallest text that it may have, in pixels.
SCREENS = {(1920, 1080): 27, (1280, 720): 18, (1024, 768): 18}
PAGE_MS = 8000
FOUR_FOURS, FIVE_FIVES, FIVE_FOURS, ONE_FOUR, NOTHING = (
    "424344",
    "555552",
    "444442",
    "412355",
    "112235",
)
AWKWARD = [LONGEST, "欧阳" * 32, "<b>Bob</b>"]

# Text that is too small, and anything that sticks out of the picture, its tile or its box.
FLAWS = """least => [...document.querySelectorAll("body :not(svg *, .dots, .dots *)")]
.flatMap((element) => {
  if (!element.checkVisibility({ visibilityProperty: true })) return [];
  const worded = [...element.childNodes].some((node) => node.nodeValue?.trim());
  const small = worded && parseFloat(getComputedStyle(element).fontSize) < least;
  const box = element.getBoundingClientRect();
  const frame = element.parentElement.closest(".fit, li, ol, .gold-frame, section, body");
  const { left, top, right, bottom } = frame.getBoundingClientRect();
  const out = Math.max(left - box.left, top - box.top, box.right - right, box.bottom - bottom) > 2;
  return small || (out && box.width > 0) ? [element.outerHTML] : [];
})"""
SPY_ON_WAKE_LOCK = "locks = []; navigator.wakeLock.request = async (kind) => locks.push(kind)"


@pytest.fixture
def project(visit, site):
    def project(party, site=site, **device):
        page = visit(f"{site}/healthz", projector=True, **device)
        page.tolerated.append("404")  # of that page's icon
        page.clock.install(time=0)
        page.clock.pause_at(3600)
        page.goto(f"{site}/party/{party.id}/screen")
        expect(page.locator(".scene:visible")).to_have_count(1)
        return page

    return project


@pytest.fixture
def dinner(server, connect):
    """Makes a party with real dice, from the names at each table."""

    def dinner(seating, **setup):
        guests = [{"name": name, "table": label} for label in seating for name in seating[label]]
        return create_party(connect(server), guests, source="table", **setup)

    return dinner


def catch_up(page, party):
    """With no time passing: any command renews the overview, and coming online reads it."""
    party.change_prizes(yixiu={"name": "Sweets"})
    page.evaluate("dispatchEvent(new Event('online'))")


def resize(page, size):
    """Unlike a frame's callback, an observer does not wait for the stopped clock."""
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate("new Promise((done) => new ResizeObserver(done).observe(document.body))")


def assert_legible(page):
    for size, least in SCREENS.items():
        resize(page, size)
        assert page.evaluate(FLAWS, least) == [], size


@pytest.mark.parametrize(
    ("count", "head_table", "locale", "pages"),
    [(100, "财务部与法务部" * 4, "zh-CN", 9), (300, "主桌", "en-US", 13)],
    ids=["100", "300"],
)
def test_every_table_comes_round_legibly(dinner, project, count, head_table, locale, pages):
    numbered = [*map(str, range(1, count))]
    labels = [head_table, *numbered] if head_table == "主桌" else [*numbered, head_table]
    seating = {label: [AWKWARD[n % 3]] for n, label in enumerate(labels)}
    party = dinner(seating, title=LONGEST * 3)
    for table in list(party.tables.values())[-12:]:
        table.roll(FOUR_FOURS)
    party.tables["1"].move("last-round")
    page = project(party, locale=locale)
    expect(page.locator("#runners-up li")).to_have_count(9)
    assert_legible(page)
    shown = []
    for _ in range(pages):
        assert page.evaluate(FLAWS, 18) == []
        shown += page.locator(".label").all_text_contents()
        page.clock.fast_forward(PAGE_MS)
    assert shown == labels
    assert page.locator(".label").first.text_content() == labels[0]

    party.move("end", force=True)
    party.move("playoff", players=[guest["ref"] for guest in party.get("results")["guests"]])
    party.playoff.roll("444411")
    catch_up(page, party)
    expect(page.locator("#places .rank").first).to_have_text("1")
    assert_legible(page)


def test_the_room_from_the_first_guest_to_the_last_round(dinner, project, accessible):
    party = dinner({"1": ["Ann", "林小禾"], "2": ["<b>Bob</b>"], "贵宾桌": ["Cy"]}, title="中秋")
    one, two, head = party.tables.values()
    page = project(party)
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    expect(page.locator(".state")).to_have_text(["2 seated", "1 seated", "1 seated"])
    assert_legible(page)
    with page.expect_response(f"**{party.path}") as unchanged:
        page.clock.fast_forward(1000)
    assert unchanged.value.status == 304

    one.roll(FOUR_FOURS, FIVE_FIVES)
    two.roll(ONE_FOUR)
    head.move("last-round")
    head.roll(FOUR_FOURS)
    catch_up(page, party)
    expect(page.locator("#announcement")).to_be_visible()
    page.reload()
    expect(page.locator(".tile .name")).to_have_text(["林小禾", "Nobody yet", "Cy"])
    expect(page.locator("#announcement")).to_be_hidden()
    expect(page.locator("#welcome")).to_be_hidden()
    expect(page.locator(".state")).to_have_text(["62 left", "62 left", "Finished"])
    expect(page.locator(".tile .dice").first).to_have_attribute("aria-label", "5, 5, 5, 5, 5, 2")
    assert texts_in_sight(page, "#best bdi") == ["林小禾", "Table 1", "Cy", "贵宾桌"]
    assert_legible(page)
    # With few tables, a name is far larger than it must be.
    assert page.locator(".tile .name bdi").first.bounding_box()["height"] > 3 * 18

    page.tolerated.append("ERR_INTERNET_DISCONNECTED")
    page.context.set_offline(True)
    expect(page.locator("#offline")).to_have_text("Offline. Trying again…")
    expect(page.locator("#offline")).to_be_visible()
    one.move("undo")
    two.move("last-round")
    party.change_prizes(yixiu={"name": "Tea"})
    page.context.set_offline(False)
    expect(page.locator("#offline")).to_be_hidden()
    # Ann's roll is new to this page, but the room has cheered it already.
    expect(page.locator(".tile .name").first).to_have_text("Ann")
    expect(page.locator("#announcement")).to_be_hidden()
    button(page, "中文").click()
    expect(page.locator(".state")).to_have_text(["剩 62 份", "最后一圈", "已博完"])
    page.clock.resume()
    accessible(page)

    assert party.send("", method="DELETE").status_code == 204
    expect(page.locator("#gone")).to_be_visible()
    expect(page.locator("#room")).to_be_hidden()


def test_each_new_champion_has_a_moment_unless_it_is_taken_back(dinner, project):
    names = [*AWKWARD, "Dee", "Eve", "Fay", "Gus"]
    party = dinner({str(n): [name] for n, name in enumerate(names, 1)})
    tables = list(party.tables.values())
    page = project(party)
    moment, name = page.locator("#announcement"), page.locator("#announcement .name")

    tables[0].roll(FIVE_FIVES)
    catch_up(page, party)
    expect(moment).to_contain_text(f"The best roll in the room!{LONGEST}Table 1五子登科")
    assert_legible(page)
    assert page.evaluate("document.getAnimations().length") == 0
    page.clock.fast_forward(6900)
    expect(name).to_have_text(LONGEST)
    page.clock.fast_forward(100)
    expect(moment).to_be_hidden()

    # Of six at once, the best four are kept. Then one is undone, and one corrected.
    for table in tables[1:6]:
        table.roll(FOUR_FOURS)
    tables[6].roll(FIVE_FOURS)
    catch_up(page, party)
    expect(name).to_have_text("Gus")
    tables[6].move("undo")
    mistyped = tables[2].get()["seq"] - 1
    tables[2].move("correct", seq=mistyped, dice=ONE_FOUR)
    catch_up(page, party)
    expect(moment).to_contain_text(f"A new 状元!{AWKWARD[1]}Table 2")
    page.clock.fast_forward(3000)
    expect(name).to_have_text("Dee")
    page.clock.fast_forward(7000)
    expect(moment).to_be_hidden()

    # A roll that the screen has seen go by as no 状元 turns out to be the room's best.
    tables[2].move("correct", seq=mistyped, dice="444411")
    catch_up(page, party)
    expect(moment).to_contain_text(f"The best roll in the room!{AWKWARD[2]}Table 3")
    button(page, "中文").click()
    expect(moment).to_contain_text("独占鳌头")


def test_the_playoff_from_its_first_roll_to_its_winners(dinner, project, accessible):
    party = dinner({"1": ["Ann"], "2": [LONGEST], "贵宾桌": ["林小禾"]})
    for table, dice in zip(party.tables.values(), [FOUR_FOURS, ONE_FOUR, FIVE_FIVES], strict=True):
        table.roll(dice)
    party.move("end", force=True)
    page = project(party)
    places = [{"name": "Phone", "value": 5000}, "<i>Tablet</i>"]
    party.move("playoff", rolls=1, places=places)
    page.clock.fast_forward(1000)
    expect(page.locator("#caption")).to_contain_text("Round 1 of 1")
    expect(page.locator("#headline")).to_have_text("Ann")
    expect(page.locator("#places .from")).to_have_text(["Table 1", "Table 2", "贵宾桌"])

    playoff = party.playoff
    playoff.move("roll", pattern="yixiu")
    expect(page.locator("#last-roll")).to_contain_text("Ann一秀")
    expect(page.locator("#places li").first).to_contain_text("一秀")
    playoff.roll("123456")
    expect(page.locator("#last-roll")).to_contain_text(f"{LONGEST}对堂")
    expect(page.locator("#bowl .bowl")).to_have_attribute("aria-label", "1, 2, 3, 4, 5, 6")
    expect(page.locator("#places .name")).to_have_text([LONGEST, "Ann", "林小禾"])
    playoff.roll("654321", NOTHING)
    expect(page.locator("#roll-off-heading")).to_have_text("Roll-off for place 1 · Phone")
    expect(page.locator("#contenders [aria-current] .name")).to_have_text("林小禾")
    expect(page.locator("#contenders .name")).to_have_text([LONGEST, "林小禾"])
    expect(page.locator("#places .rank")).to_have_text(["1", "1", "3"])
    assert_legible(page)

    playoff.roll(ONE_FOUR)
    expect(page.locator("#headline")).to_have_text("The playoff is over")
    page.clock.fast_forward(4000)
    assert texts_in_sight(page, "#winner bdi") == ["林小禾", "贵宾桌", "Phone"]
    expect(page.locator("#prizes bdi")).to_have_text([LONGEST, "Table 2", "<i>Tablet</i>"])
    assert_legible(page)
    page.clock.resume()
    accessible(page)

    assert playoff.send("", method="DELETE").status_code == 204
    catch_up(page, party)
    expect(page.locator("#room")).to_be_visible()
    party.move("playoff", rolls=2)
    catch_up(page, party)
    expect(page.locator("#caption")).to_contain_text("Round 1 of 2")


def test_the_projectors_own_machine(dinner, project, server):
    page = project(dinner({"1": ["Ann"]}), site=server.url, script=SPY_ON_WAKE_LOCK)
    assert page.evaluate("locks") == ["screen"]
    expect(page.locator(".qr")).to_be_hidden()
    page.get_by_text("Phones cannot open this address").click()
    page.get_by_label("Network address").fill("192.168.1.5")
    with page.expect_request("**/qr") as asked:
        page.keyboard.press("Enter")
    guests_page = page.url.replace("127.0.0.1", "192.168.1.5").removesuffix("/screen")
    assert asked.value.post_data_json == {"text": guests_page}
    expect(page.get_by_role("img", name="QR code")).to_be_visible()

    button(page, "Full screen").click()
    expect(button(page, "Leave full screen")).to_be_visible()
    assert page.evaluate("document.fullscreenElement === document.documentElement")


def test_the_screen_follows_a_final_playoff_and_forgets_a_rehearsal(dinner, project):
    party = dinner({"1": ["Ann"], "2": ["Bob"]})
    one, two = party.tables.values()
    one.roll(FIVE_FIVES)
    two.roll(FOUR_FOURS)
    party.move("end", force=True)
    party.move("playoff", rolls=1, places=["Car"])
    party.playoff.roll(FIVE_FOURS, NOTHING)
    party.playoff.move("end")
    page = project(party)
    expect(page.locator("#winner .prize")).to_have_text("Car")
    party.change_prizes(places=["Bicycle"])
    page.clock.fast_forward(5000)
    expect(page.locator("#winner .prize")).to_have_text("Bicycle")

    # The new run's first roll has the very number and dice of the rehearsal's.
    page.tolerated.append("ERR_INTERNET_DISCONNECTED")
    page.context.set_offline(True)
    party.move("reset")
    two.roll(FOUR_FOURS)
    party.change_prizes(yixiu={"name": "Tea"})
    page.context.set_offline(False)
    expect(page.locator("#announcement .name")).to_have_text("Bob")
    page.clock.fast_forward(7000)
    expect(page.locator("#announcement")).to_be_hidden()
    expect(page.locator("#winners")).to_be_hidden()
    expect(page.locator(".tile .name")).to_have_text(["Nobody yet", "Bob"])
