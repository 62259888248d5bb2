"""How the table page keeps up with its game, on good networks and bad."""

import os
import signal

import pytest
from playwright.sync_api import expect

from tests.support.api import ENDLESS
from tests.support.servers import Gunicorn, Nginx, eventually
from tests.web.pages import as_host, as_player, as_viewer, at_move, button

# A headless browser shows all its tabs.
SET_HIDDEN = """(value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
# The page's timers fire only when the test says.
STOP_TIME = "window.setTimeout = (fire, delay) => (window.timers ??= []).push({ fire, delay })"
FIRE = "(longest) => timers.filter(({ delay }) => delay <= longest).forEach(({ fire }) => fire())"


@pytest.fixture(scope="module")
def server(redis_server):
    with Gunicorn(redis_server.url, "--worker-connections=60", heartbeat_seconds=0.5) as server:
        yield server


def asked(page, table):
    return [url.split(table.path)[1] for url in page.requested if table.path in url]


def test_one_stream_serves_every_move_and_either_language(visit, site, server, api):
    table = api.create(protected=True, **ENDLESS)
    host = visit(as_host(site, table))
    eventually(lambda: server.metric("jinhua_open_streams") == 1)
    for seq in (1, 2):
        host.locator("#play").click()
        at_move(host, seq)
    assert asked(host, table) == ["/view", "/view?after=0&patches=true", "/roll", "/roll"]

    button(host, "中文").click()
    expect(host.locator("#recent li").last).to_contain_text("1号玩家")
    eventually(lambda: host.evaluate("true") and len(asked(host, table)) == 6)
    table.move("end")
    expect(host.locator("#headline")).to_have_text("游戏结束")
    eventually(lambda: server.metric("jinhua_open_streams") == 0)
    assert asked(host, table)[4:] == ["/view", "/view?after=2&patches=true"]


def test_back_opens_the_page_with_no_network_and_it_then_catches_up(visit, site, api):
    table = api.create(**ENDLESS)
    viewer = visit(as_viewer(site, table))
    viewer.tolerated.append("ERR_INTERNET_DISCONNECTED")
    expect(viewer.locator("#headline")).to_be_visible()
    viewer.goto(f"{site}/guide/table")
    viewer.context.set_offline(True)
    table.move("roll")
    viewer.go_back()
    expect(viewer.locator("#offline")).to_be_visible()
    viewer.context.set_offline(False)
    at_move(viewer, 1)


def test_hidden_tabs_hold_no_connection_and_catch_up(visit, site, server, api):
    table = api.create(protected=True)
    first = tab = visit(as_host(site, table))
    for _ in range(7):
        expect(tab.locator("#play")).to_be_visible()
        tab.evaluate(SET_HIDDEN, True)
        tab = first.context.new_page()
        tab.goto(as_host(site, table))
    tab.locator("#play").click()
    at_move(tab, 1)
    eventually(lambda: server.metric("jinhua_open_streams") == 1)
    expect(first.locator("#recent")).to_have_text("None yet")
    first.evaluate(SET_HIDDEN, False)
    at_move(first, 1)


def test_missed_heartbeats_show_a_dead_network(visit, site, server, api):
    table = api.create()
    viewer = visit(as_viewer(site, table))
    expect(viewer.locator("#headline")).to_be_visible()
    (worker,) = server.workers
    os.kill(worker, signal.SIGSTOP)
    try:
        expect(viewer.locator("#offline")).to_be_visible()
        table.move("roll")
    finally:
        os.kill(worker, signal.SIGCONT)
    at_move(viewer, 1)
    expect(viewer.locator("#offline")).to_be_hidden()


def follows_two_rolls(page, table):
    expect(page.locator("#recent")).to_have_text("None yet")
    for seq in (1, 2):
        table.move("roll")
        at_move(page, seq)
    expect(page.locator("#recent .seq")).to_have_text(["2", "1"])
    expect(page.locator("#offline")).to_be_hidden()
    assert "/view?after=1&wait=1" in asked(page, table)


def test_behind_a_proxy_that_buffers_it_waits(visit, server, api, program, stack):
    buffering = f"{server.url}; proxy_ignore_headers X-Accel-Buffering"
    nginx, table = stack.enter_context(Nginx(program("nginx"), buffering)), api.create(**ENDLESS)
    follows_two_rolls(visit(as_viewer(nginx.url, table)), table)


def test_a_browser_that_cannot_stream_waits(visit, site, api):
    table = api.create(**ENDLESS)
    viewer = visit(as_viewer(site, table), script="delete Response.prototype.body")
    follows_two_rolls(viewer, table)


def test_a_server_with_no_room_for_viewers_is_polled(visit, site, server, api, connect, stack):
    table, crowd = api.create(**ENDLESS), connect(server)
    eventually(lambda: server.metric("jinhua_open_streams") == 0)
    for _ in range(45):
        stack.enter_context(crowd.stream("GET", f"{table.path}/stream"))
    viewer = visit(as_viewer(site, table))
    viewer.tolerated.append("503")
    follows_two_rolls(viewer, table)


def test_events_that_the_log_has_lost_leave_the_page(visit, site, api, redis_server):
    table, redis = api.create(["Ann", "Bob"], source="table", protected=True), redis_server.client
    table.roll("123566")
    earlier = {key: redis.dump(key) for key in redis.scan_iter(f"*{table.id}*")}
    table.roll("444423")
    table.move("players", name="Zoe")
    host = visit(as_host(site, table))
    at_move(host, 3)
    with redis.pipeline() as restoring:
        for key, value in earlier.items():
            restoring.restore(key, 0, value, replace=True)
        restoring.execute()
    expect(host.locator("#recent .seq")).to_have_text(["1"])
    expect(host.locator("#champions")).to_have_text("Nobody yet")
    button(host, "Players & links").click()
    expect(host.locator("#seat-list li")).to_have_count(2)


def test_controls_wait_for_their_move_and_a_late_one_is_read_afresh(visit, site, api):
    table = api.create(protected=True, **ENDLESS)
    host = visit(as_host(site, table), script=STOP_TIME)
    expect(host.locator("#play")).to_be_enabled()
    host.evaluate(SET_HIDDEN, True)
    host.evaluate("delete document.hidden")  # the stream is gone, and the page does not know
    host.locator("#play").click()
    host.wait_for_function("() => timers.filter(({ delay }) => delay === 3000).length === 2")
    host.evaluate(FIRE, 600)
    expect(button(host, "Roll for Player 1")).to_be_disabled()
    host.evaluate(FIRE, 3000)
    expect(button(host, "Roll for Player 2")).to_be_enabled()


def test_a_replaced_link_goes_on_watching_until_the_game_is_deleted(visit, site, api, accessible):
    table = api.create(protected=True)
    player = visit(as_player(site, table))
    player.tolerated += ["401", "404"]
    expect(button(player, "Roll")).to_be_enabled()
    table.move("players/1/token")
    expect(player.get_by_text("you are only watching")).to_be_visible()
    table.move("roll")
    at_move(player, 1)
    expect(player.locator("#play")).to_be_hidden()
    accessible(player)
    table.send("", method="DELETE")
    expect(player.locator("#deleted")).to_be_visible()


def test_a_mangled_host_link_shows_no_controls(visit, site, api):
    visitor = visit(f"{as_viewer(site, api.create(protected=True))}#host=口令")
    visitor.tolerated.append("401")
    for shown in ("#refused", "#headline"):
        expect(visitor.locator(shown)).to_be_visible()
    expect(visitor.locator("#game-panel, #actions, #host").get_by_role("button")).to_have_count(0)


def test_a_seat_of_an_open_game_needs_no_token(visit, site, api):
    player = visit(f"{as_viewer(site, api.create())}#seat=1")
    button(player, "Roll").click()
    at_move(player, 1)
