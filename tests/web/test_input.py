from playwright.sync_api import expect

from tests.web.pages import answer, as_host, as_player, at_move, button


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
    host = visit(as_host(site, table))
    button(host, "Enter all six dice").click()
    for face in "444444":
        expect(button(host, "Record")).to_be_disabled()
        button(host, face).click()
    button(host, "Record").click()
    expect(host.locator("#headline")).to_have_text("Waiting for the host to confirm")
    assert host.locator(".bowl .die.red").count() == 6
    assert host.evaluate("document.getAnimations().length") == 0  # It prefers reduced motion.
    button(host, "Undo").click()
    expect(host.locator("#question")).to_contain_text("Ann sweeps the table")
    answer(host, "Undo")
    expect(host.locator("#champions")).to_have_text("Nobody yet")

    host.keyboard.type("4 4 4 4 2")  # in place of the roll that came back
    host.keyboard.press("Backspace")
    host.keyboard.type("11")
    expect(button(host, "Record")).to_be_enabled()
    host.keyboard.press("Enter")
    expect(host.locator("#champions")).to_contain_text("Ann状元插金花")
    accessible(host)

    button(host, "Players & links").click()
    host.get_by_label("A latecomer's name").press_sequentially("Zoe")
    button(host, "Seat").click()
    expect(host.get_by_label("Name of seat 3")).to_have_value("Zoe")
    host.get_by_label("Away: Bob").click()
    answer(host, "Mark away")
    at_move(host, 5)
    host.get_by_label("Name of seat 1").press("End")
    host.keyboard.type("e")
    host.get_by_label("Link: Ann").click(delay=300)  # the rename is saved during the press
    expect(host.locator("#invitation")).to_be_visible()
    at_move(host, 6)
    for dialog in ("#invitation", "#seats"):
        button(host.locator(dialog), "Close").click()
    for action in ("Skip turn", "End game"):
        button(host.locator("#host"), action).click()
        answer(host, action)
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
