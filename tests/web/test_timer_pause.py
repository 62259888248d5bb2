"""Every page shows a timer that rests or is paused."""

from playwright.sync_api import expect

from tests.support.clock import time_out
from tests.support.parties import create_party
from tests.web.pages import as_host, as_player, button


def test_a_seat_wakes_the_timer_and_the_host_pauses_it_for_all_to_see(api, site, visit):
    party = create_party(api, 2, timer={"seconds": 600, "then": "skip"})
    table = party.tables["1"]
    table.tokens = table.get("tokens")
    table.move("skip")
    time_out(table)
    time_out(table)
    player, host = visit(as_player(site, table)), visit(as_host(site, table))
    screen = visit(f"{site}/party/{party.id}/screen", projector=True)
    desk = visit(f"{site}/party/{party.id}/desk#organiser={party.token}")
    expect(player.get_by_role("timer")).to_have_text("The timer rests until somebody rolls")
    expect(screen.locator(".tile .state")).to_have_text("Paused")
    expect(desk.locator("#table-list .tag")).to_have_text("Timer paused")

    button(player, "Resume").click()
    expect(host.get_by_role("timer")).to_contain_text("Turn is skipped in")
    expect(screen.locator(".tile .state")).to_contain_text("left")
    button(host, "More").click()
    button(host, "Pause the timer").click()
    expect(player.get_by_role("timer")).to_have_text("The host has paused the timer")
