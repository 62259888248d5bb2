"""Guests who seat themselves by the invite, the lobby, and the timer."""

import pytest
from playwright.sync_api import expect

from tests.support.api import ENDLESS, ok
from tests.web.pages import (
    LONGEST,
    Held,
    answer,
    as_guest,
    as_host,
    as_viewer,
    at_move,
    button,
    lose_the_answer,
    names,
)
from tests.web.sight import in_sight, resize

SMALL = {"viewport": {"width": 360, "height": 560}, "has_touch": True}
AN_HOUR_FAST = "{ const real = Date.now; Date.now = () => real() + 3_600_000; }"
NO_STORAGE = "Storage.prototype.setItem = () => { throw new Error('forbidden'); }"


def test_guests_join_by_the_invite_and_play_a_timed_game(visit, site, api, accessible):
    table = api.create(["Ann"], lobby=True, timer=600, **ENDLESS)
    host = visit(as_host(site, table), projector=True)
    in_sight(host.locator("#invite-code svg"))
    expect(host.locator(".stage").get_by_role("button")).to_have_text(
        ["Copy", "Start", "Players & links", "More", "End game", "Save link"]
    )
    invite = host.locator("#invite-code input[readonly]").input_value()

    ann = visit(invite, script=AN_HOUR_FAST, **SMALL)
    button(ann, "Ann").tap()
    expect(ann.locator("#headline")).to_have_text("You are in, Ann")
    in_sight(ann.get_by_text("Waiting for the host to start"))

    other = visit(invite, **SMALL)
    other.tolerated.append("ERR_FAILED")
    expect(button(other, "Ann Taken")).to_be_disabled()
    other.get_by_label("Your name").press_sequentially("ann\n")
    other.route("**/players", lose_the_answer)
    button(other, "I am somebody else: join").tap()
    expect(host.locator("#arrivals .in bdi")).to_have_text(["Ann (seat 1)", "ann (seat 2)"])
    other.unroute_all(behavior="ignoreErrors")
    other.reload()
    expect(other.locator("#headline")).to_have_text("You are in, ann (seat 2)")
    assert names(table) == ["Ann", "ann"]

    for size in [(360, 560), (560, 360), (1024, 768)]:
        resize(host, size)
        for part in ("#invite-code svg", "#start"):
            in_sight(host.locator(part))
    accessible(host)
    button(host, "Start").press("Enter")
    for page in (host, ann):
        expect(page.get_by_role("timer")).to_contain_text("Rolls by itself in 9:")
    ann.goto(as_viewer(site, table))
    in_sight(button(ann, "Roll"))
    button(ann, "Roll").tap()
    button(other, "Roll").tap()
    at_move(host, 5)

    late = visit(invite, script=NO_STORAGE, **SMALL)
    late.get_by_label("Your name").press_sequentially(f"{LONGEST}\n")
    in_sight(late.get_by_text("The host must bring you in"))
    late.reload()
    expect(host.locator("#who-waits")).to_have_text(f"Waiting to play: {LONGEST}")
    expect(host.locator("#standings bdi")).to_have_count(2)
    button(host, "Bring in").click()
    expect(host.locator("#standings bdi")).to_have_count(3)
    expect(late.locator("#play")).to_contain_text("Waiting for")
    for page in (host, late):
        expect(page.locator("#latecomers")).to_be_hidden()


def test_a_roll_that_loses_to_the_timer_is_explained_and_the_timer_rests(visit, site, api):
    table = api.create(["Ann", "Bob"], protected=True, timer=1, **ENDLESS)
    host = visit(as_host(site, table), **SMALL)
    host.tolerated.append("409")
    expect(host.get_by_role("timer")).to_have_text("The timer starts with the first roll")
    slow = Held(host, "**/roll")
    button(host, "Roll for Ann").tap()
    table.move("roll")
    expect(host.get_by_role("timer")).to_have_text("The timer rests until somebody rolls")
    slow.release()
    in_sight(host.get_by_text("Time ran out first"))
    assert [event["timed_out"] for event in table.events()] == [False, True, True]


def test_a_seat_is_raced_for_released_and_taken_again(visit, site, api, accessible):
    twins = [{"name": "王伟", "ref": "A17"}, "王伟"]
    table = api.create([*(f"Guest {n}" for n in range(97)), LONGEST, *twins], protected=True)
    guest = visit(as_guest(site, table), **SMALL)
    guest.tolerated += ["401", "409"]
    guest.get_by_label("Find your name").press_sequentially("王")
    expect(guest.locator("#names small")).to_have_text([f"After {LONGEST}", "After 王伟 (seat 99)"])
    accessible(guest)
    slow = Held(guest, "**/claim")
    guest.get_by_text(f"After {LONGEST}").tap()
    ok(table.send("players/99/claim", {}, token=table.tokens["invite"]))
    slow.release()
    expect(guest.get_by_text("Somebody has claimed this seat")).to_be_visible()
    ok(table.send("players/98/claim", {}, token=table.tokens["invite"]))
    guest.get_by_label("Find your name").fill("")
    expect(guest.locator("#names").get_by_text("Taken")).to_have_count(2)
    in_sight(guest.get_by_text("Somebody has claimed this seat"))
    own = guest.locator("#names").get_by_text("王伟 (seat 100)")
    own.tap()
    expect(guest.locator("#play")).to_have_text("Waiting for Guest 0")

    host = visit(as_host(site, table))
    button(host, "Players & links").click()
    expect(host.locator("#seat-list .tag:visible")).to_have_count(3)
    host.get_by_label("Release: 王伟 (seat 100)").click()
    answer(host, "Release")
    in_sight(guest.get_by_text("The host has released your seat. If it is still yours"))
    expect(guest.get_by_text("Who are you?")).to_be_visible()

    button(host, "Invite guests").click()
    button(host, "Replace this link").click()
    in_sight(guest.get_by_text("scan the host's new invite"))
    guest.goto(host.locator("#invitation input[readonly]").input_value())
    button(guest, "Just watch").tap()
    button(guest, "Join").tap()
    own.tap()
    expect(guest.locator("#role")).to_have_text("王伟 (seat 100)")
    expect(guest.locator("#refused")).to_be_hidden()


@pytest.mark.parametrize("game", ["bobing", "zhajinhua"])
def test_an_empty_lobby_at_a_real_table_fills_and_starts(visit, site, api, game):
    table = api.create([], game=game, source="table", lobby=True)
    host = visit(as_host(site, table), **SMALL)
    expect(button(host, "Start")).to_be_disabled()
    expect(host.locator("#keypad")).to_be_hidden()
    for name in ("Ann", "Bob"):
        table.move("players", name=name)
    button(host, "Start").tap()
    keys = ".patterns" if game == "bobing" else "#play"
    in_sight(host.locator(keys))
    before = host.locator(keys).bounding_box()
    ok(table.send("players", {"name": LONGEST}, token=table.tokens["invite"]))
    for part in ("#bring-in", "#keypad button >> nth=-1", keys):
        in_sight(host.locator(part))
    assert host.locator(keys).bounding_box() == before
    button(host, "Not now").tap()
    expect(host.locator("#latecomers")).to_be_hidden()
