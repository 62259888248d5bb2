"""Each command decides its event from the campaign as it has just been read."""

from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from service.campaign.reader import NoSuchVoucher, State
from service.campaign.record import Holder, new_voucher
from service.engine.campaign import hosting, players
from service.engine.campaign.events import Banned, Event, Prize
from service.engine.campaign.players import Player
from service.engine.campaign.terms import Terms
from service.engine.refusals import AlreadyRedeemed, InvalidInput, NotFound


class Command(NamedTuple):
    decide: Callable[[State], Event]
    # These say whose record, and which voucher, to read with the campaign.
    player: str | None = None
    player_id: str = ""
    voucher: str = ""
    holders: tuple[Holder, ...] = ("operator",)


class VoucherRedeemed(AlreadyRedeemed):
    def __init__(self, at: int, timezone: str) -> None:
        when = f"{datetime.fromtimestamp(at, ZoneInfo(timezone)):%Y-%m-%d %H:%M:%S}"
        super().__init__(
            f"This voucher was redeemed on {when} ({timezone}). Do not hand it over again.",
            f"此兑奖码已于 {when}（{timezone}）核销。请不要再次发放。",
        )
        self.at = at


def roll(player: str, name: str | None = None, salt: str | None = None) -> Command:
    def decide(state: State) -> Event:
        campaign, moment, record = state.campaign, state.moment, enrolled(state, player)
        players.check_roll(campaign.terms, moment, record)
        dice = players.draw(campaign.seed, state.player_id, record.rolls + 1, salt)
        named = replace(record, name=name) if name else record
        return players.roll(
            campaign.terms, moment, state.player_id, named, dice, salt, new_voucher()
        )

    return Command(decide, player)


def grant(player: str, rolls: int) -> Command:
    def decide(state: State) -> Event:
        record = enrolled(state, player)
        return players.grant(state.campaign.terms, state.moment, state.player_id, record, rolls)

    return Command(decide, player)


def ban(player: str, banned: bool) -> Command:
    def decide(state: State) -> Event:
        if not state.player:
            raise NotFound(
                "Nobody with this id has rolled or been granted rolls. Check it.",
                "没有这个 id 的玩家参加过活动。请核对。",
            )
        return Banned(state.player_id, player, enrolled(state, player).name, banned)

    return Command(decide, player)


def redeem(player_id: str, prize: Prize) -> Command:
    def decide(state: State) -> Event:
        if (stored := state.reading.voucher) and stored.redeemed_at:
            raise VoucherRedeemed(stored.redeemed_at, state.campaign.terms.timezone)
        # A restore may have taken the win back since it was looked up.
        if not (state.player and (stored or (prize.rank and state.campaign.terms.final))):
            raise NoSuchVoucher
        return players.redeem(player_id, state.player, prize)

    return Command(decide, None, player_id, prize.voucher or "", ("operator", "counter"))


def restock(tier: str, add: int) -> Command:
    return Command(lambda state: hosting.restock(state.campaign.terms, state.moment, tier, add))


def change(changes: Callable[[Terms], Mapping[str, Any]]) -> Command:
    """`changes` is given the present terms, from which to fill in what the request leaves out."""

    def decide(state: State) -> Event:
        terms = state.campaign.terms
        return hosting.change(terms, state.reading.now, changes(terms))

    return Command(decide)


def end(force: bool) -> Command:
    return Command(lambda state: hosting.end(state.campaign.terms, state.reading.now, force))


def enrolled(state: State, player: str) -> Player:
    """Returns the player's record, or a new one."""
    record = state.player or Player(player)
    if record.player != player:  # Among a million players, this has one chance in 37 million.
        raise InvalidInput(
            "Another player's id gives the same player_id. Use another id for this player.",
            "这个 id 算出的 player_id 与另一位玩家的相同。请为这位玩家换一个 id。",
            "player",
        )
    return record
