"""Plays through the client that openapi-python-client makes, at the address in its argument."""

import sys
from io import BytesIO
from typing import TypeVar

from jinhua_client import AuthenticatedClient, Client
from jinhua_client import models as m
from jinhua_client.api.campaigns import (
    create_campaign,
    end_campaign,
    get_campaign_results,
    redeem_voucher,
    roll_in_campaign,
)
from jinhua_client.api.events import list_events
from jinhua_client.api.games import create_game, get_game, get_results
from jinhua_client.api.moves import act, autoplay, change_player, deal, roll
from jinhua_client.api.parties import (
    create_party,
    end_party,
    find_guests,
    get_party_results,
    get_party_workbook,
    plan_party,
    read_roster,
)
from jinhua_client.types import File

Reply = TypeVar("Reply")

URL = sys.argv[1]
anybody = Client(URL)


def expect(kind: type[Reply], reply: object) -> Reply:
    assert isinstance(reply, kind), reply
    return reply


def play_bo_bing() -> None:
    setup = m.NewBoBingGame(players=["Ann", "小明"], seed="中秋")
    game = expect(m.CreatedGame, create_game.sync(client=anybody, body=setup))
    assert game.rules["preset"] == "classic"
    assert expect(m.Event, roll.sync(game.id, client=anybody)).dice == [2, 1, 2, 4, 2, 6]
    change_player.sync(game.id, 1, client=anybody, body=m.PlayerChange(name="Anne"))
    autoplay.sync(game.id, client=anybody)
    players = expect(m.Results, get_results.sync(game.id, client=anybody)).players
    assert [player.name for player in players] == ["Anne", "小明"]
    assert sum(expect(int, player.total) for player in players) == 63
    assert expect(m.Problem, roll.sync(game.id, client=anybody)).code == "game_over"


def play_zha_jin_hua() -> None:
    setup = m.NewZhaJinHuaGame(m.NewZhaJinHuaGameGame.ZHAJINHUA, 2, seed="中秋", deals=3)
    game = expect(m.CreatedGame, create_game.sync(client=anybody, body=setup))
    assert expect(m.Event, deal.sync(game.id, client=anybody)).winners == [1]
    assert expect(m.Results, autoplay.sync(game.id, client=anybody)).end_reason == "deal_limit"
    assert len(expect(m.EventPage, list_events.sync(game.id, client=anybody)).events) == 3


def play_san_zhang() -> None:
    betting = m.NewBetting(compare_from=1)
    setup = m.NewSanZhangGame(m.NewSanZhangGameGame.SANZHANG, 2, seed="中秋", betting=betting)
    game = expect(m.CreatedGame, create_game.sync(client=anybody, body=setup))
    first, second = (AuthenticatedClient(URL, seat.token) for seat in game.tokens.seats)
    assert expect(m.Event, deal.sync(game.id, client=first)).pot == 20
    act.sync(game.id, client=first, body=m.ActRequest(m.ActRequestAction.RAISE, stake=30))
    hand = expect(m.BettingHand, expect(m.Game, get_game.sync(game.id, client=second)).hand)
    offer = hand.actions[2]
    compare = m.ActRequest(m.ActRequestAction(offer.action), with_=expect(list, offer.with_)[0])
    last = expect(m.Event, act.sync(game.id, client=second, body=compare))
    assert (last.winners, expect(list, last.shown)[0].cards) == ([1], ["6d", "6c", "2c"])
    payments = [(each.from_, each.to) for each in expect(list, last.payments)]
    assert payments == [(2, "pot"), ("pot", 1)]


def play_a_party() -> None:
    upload = File(
        BytesIO("姓名,工号\n陈大川,01\n林小禾,02\n王五,03\n赵六,04".encode("gbk")), "名单.csv"
    )
    roster = expect(m.Roster, read_roster.sync(client=anybody, body=m.ReadRosterFilesBody(upload)))
    guests: list[m.NewGuest | str] = [
        m.NewGuest(guest.name, expect(str, guest.ref)) for guest in roster.guests
    ]
    expect(m.Plan, plan_party.sync(client=anybody, body=m.PlanRequest(guests=guests)))
    setup = m.NewParty(guests, table_size=2)
    party = expect(m.CreatedParty, create_party.sync(client=anybody, body=setup))
    organiser = AuthenticatedClient(URL, party.tokens.organiser)
    found = expect(m.GuestList, find_guests.sync(party.id, client=organiser, q="林小禾"))
    assert [guest.ref for guest in found.guests] == ["02"]
    for table in party.tokens.tables:
        autoplay.sync(table.game, client=AuthenticatedClient(URL, table.host))
    assert expect(m.PartyAfterCommand, end_party.sync(party.id, client=organiser)).all_final
    results = expect(m.PartyResults, get_party_results.sync(party.id, client=organiser))
    assert sum(sum(guest.prizes.to_dict().values()) for guest in results.guests) == 2 * 63
    workbook = expect(File, get_party_workbook.sync(party.id, client=organiser))
    assert workbook.payload.read(2) == b"PK"


def play_a_campaign() -> None:
    setup = m.NewCampaign(seed="中秋", rolls_per_day=50, prizes=m.NewStocks(yixiu=1))
    campaign = expect(m.CreatedCampaign, create_campaign.sync(client=anybody, body=setup))
    operator = AuthenticatedClient(URL, campaign.tokens.operator)
    counter = AuthenticatedClient(URL, campaign.tokens.counter)
    prize = None
    while not isinstance(prize, m.CampaignPrize):
        rolled = roll_in_campaign.sync(
            campaign.id, client=operator, body=m.CampaignRoll("a", "Ann")
        )
        prize = expect(m.CampaignEvent, rolled).prize
    voucher = m.Redemption(expect(str, prize.voucher))
    expect(m.CampaignEvent, redeem_voucher.sync(campaign.id, client=counter, body=voucher))
    again = redeem_voucher.sync(campaign.id, client=counter, body=voucher)
    assert expect(m.Problem, again).code == "already_redeemed"
    end_campaign.sync(campaign.id, client=operator, body=m.CampaignEnd(force=True))
    results = expect(m.CampaignResults, get_campaign_results.sync(campaign.id, client=anybody))
    assert (results.final, [player.name for player in results.players]) == (True, ["Ann"])


for play in (play_bo_bing, play_zha_jin_hua, play_san_zhang, play_a_party, play_a_campaign):
    play()
print("Played.")
