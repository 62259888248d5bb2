"""What people do once a game is over: agree to reveal its seed, or delete the table."""

from playwright.sync_api import expect

from tests.support.api import ok
from tests.support.card_night import CardTable
from tests.web.pages import LONGEST, answer, as_host, as_player, as_viewer, button, lose_the_answer


def tap_twice_onto(page, first, second):
    """A double tap whose second half lands on a button that the first brought up."""
    first.click()
    box = button(page.locator("#question"), second).bounding_box()
    page.mouse.click(box["x"] + 5, box["y"] + 5)


# The guard against a second tap lasts until the test ends it, however slow the machine is.
HELD_GUARD = """{
  const [wait, held] = [setTimeout, []];
  setTimeout = (then, ms) => ms === 600 ? held.push(then) : wait(then, ms);
  endGuard = () => { setTimeout = wait; for (const then of held) then(); };
}"""


def test_the_seed_is_revealed_when_the_last_player_agrees(api, site, visit, accessible):
    table = CardTable(api, [LONGEST, "王伟", "王伟", "Late"])
    table.change(4, away=True)
    table.move("deal")
    table.move("end")
    first = visit(as_player(site, table), script=HELD_GUARD)
    second = visit(as_player(site, table, 2), locale="zh-CN")
    late = visit(as_player(site, table, 4))
    expect(late.locator("#reminder")).to_contain_text("Agreed: 0 of 3")
    expect(late.locator("#reveal")).to_be_hidden()
    expect(first.locator("#reveal")).to_contain_text("every folded hand and bluff to anybody")
    accessible(first)

    tap_twice_onto(first, first.locator("#reveal"), "Agree")
    expect(first.locator("#question")).to_contain_text("You cannot take this back")
    first.evaluate("endGuard()")
    first.tolerated.append("ERR_FAILED")
    first.route("**/reveal", lose_the_answer, times=1)
    answer(first, "Agree")
    expect(first.locator("#reminder")).to_contain_text("You have agreed")
    expect(first.locator("#reveal")).to_be_hidden()

    second.locator("#reveal").click()
    answer(second, "同意公开")
    expect(late.locator("#agreement li")).to_have_text(
        [f"{LONGEST} ✓ Agreed", "王伟 #2 ✓ Agreed", "王伟 #3 Not yet"]
    )
    expect(late.locator("#fairness")).to_contain_text("if every player agrees")

    late.tolerated.append("ERR_INTERNET_DISCONNECTED")
    late.context.set_offline(True)
    expect(late.locator("#offline")).to_be_visible()
    seed = ok(table.send("reveal", {}, token=table.seats[3]))["fairness"]["server_seed"]
    late.context.set_offline(False)
    for page in (late, first):
        expect(page.locator("#fairness")).to_contain_text(seed)
        expect(page.locator("#reminder")).to_contain_text("Anybody can now work out every hand")


def test_a_host_deletes_a_table_and_its_viewers_are_told(api, site, visit, accessible):
    table = api.create(protected=True, title=LONGEST)
    host, viewer = visit(as_host(site, table), script=HELD_GUARD), visit(as_viewer(site, table))
    host.tolerated += ["404", "ERR_FAILED"]
    viewer.tolerated.append("404")
    expect(viewer.locator("#main")).to_be_visible()
    button(host, "More").click()
    tap_twice_onto(host, button(host, "Delete the table"), "Delete for good")
    expect(host.locator("#question")).to_contain_text("with its players, moves and results")
    host.evaluate("endGuard()")
    accessible(host)
    answer(host, "Cancel")
    assert table.get()["seq"] == 0

    host.route(f"**{table.path}", lose_the_answer, times=1)
    button(host, "More").click()
    button(host, "Delete the table").click()
    answer(host, "Delete for good")
    for page in (host, viewer):
        expect(page.get_by_text("This table has been deleted")).to_be_visible()
        expect(page.locator("#main")).to_be_hidden()
    assert api.get(table.path).status_code == 404
    for _ in range(500):  # The stream may tell of it before the repeated request does.
        if table.id not in (kept := host.evaluate("JSON.stringify(Object.values(localStorage))")):
            break
        host.wait_for_timeout(20)
    assert table.id not in kept


def test_a_final_table_is_deleted_and_its_viewers_are_told_later(api, site, visit):
    table = api.create(protected=True)
    table.move("end")
    host, viewer = visit(as_host(site, table)), visit("about:blank")
    viewer.origins.append(site)
    viewer.tolerated.append("404")
    viewer.clock.install()
    viewer.goto(as_viewer(site, table))
    expect(viewer.locator("#main")).to_be_visible()
    expect(host.locator("#host button:visible")).to_have_text(["More"])
    button(host, "More").click()
    button(host, "Delete the table").click()
    answer(host, "Delete for good")
    expect(host.locator("#deleted")).to_be_visible()
    viewer.clock.fast_forward(5000)
    expect(viewer.locator("#deleted")).to_be_visible()
    host.goto(site)
    expect(host.locator("#tabs")).to_be_visible()
    expect(host.locator("#hosted")).to_be_hidden()
