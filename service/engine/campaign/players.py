"""What a player may do, and what it does to their record. No player's dice depend on another's."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from service.engine.bobing.dice import Dice, draw_dice
from service.engine.bobing.patterns import judge
from service.engine.campaign.events import (
    Banned,
    Granted,
    Outcome,
    PlayerEvent,
    Prize,
    Redeemed,
    Rolled,
)
from service.engine.campaign.terms import Terms
from service.engine.chance import Chance
from service.engine.frozen import Frozen
from service.engine.privacy import Private
from service.engine.refusals import GameOver, MoveNotAllowed, NoRollsLeft, PlayerBanned


class Player(Frozen, array_like=True, omit_defaults=True):
    player: Private[str]  # This is the operator's own id for them.
    name: str | None = None
    rolls: int = 0
    points: int = 0
    day: int = 0
    used: int = 0  # It counts that day's own rolls, and not the granted ones.
    granted: int = 0
    won: Mapping[str, int] = {}  # It counts only the tiers that have a `per_player`.
    banned: bool = False


class Moment(NamedTuple):
    """Holds what a roll depends on besides its player."""

    now: int
    day: int
    won: Mapping[str, int]
    won_today: Mapping[str, int]


class Score(NamedTuple):
    pattern: str | None
    tier: str | None
    points: int


def score(terms: Terms, dice: Dice) -> Score:
    pattern, tiers, _ = judge(dice, terms.rules)
    return Score(pattern, tiers[0], terms.points[tiers[0]]) if tiers else Score(None, None, 0)


def rolls_left(terms: Terms, player: Player, day: int) -> int:
    return _left_of_the_day(terms, player, day) + player.granted


def draw(seed: bytes, player_id: str, number: int, salt: str | None) -> Dice:
    return draw_dice(Chance(seed, f"{player_id}/{number}", salt))


def check_roll(terms: Terms, moment: Moment, player: Player) -> None:
    """No refusal depends on the dice, so nobody can see them and then decline them."""
    if terms.status(moment.now) == "waiting":
        raise MoveNotAllowed("The campaign has not started yet.", "活动还没有开始。")
    check_not_over(terms, moment.now)
    if player.banned:
        raise PlayerBanned("This player is banned.", "这位玩家已被取消资格。")
    if not rolls_left(terms, player, moment.day):
        if terms.rolls_per_day:
            raise NoRollsLeft(
                "This player has no rolls left today. There are more at midnight, or by a grant.",
                "这位玩家今天的次数已经用完。零点后会有新的次数，也可以另行赠送。",
            )
        raise NoRollsLeft(
            "This player has no rolls left. Grant them some.", "这位玩家没有次数了。请先赠送。"
        )


def check_not_over(terms: Terms, now: int) -> None:
    if terms.status(now) == "finished":
        raise GameOver("The campaign is over.", "活动已经结束。")


def roll(
    terms: Terms,
    moment: Moment,
    player_id: str,
    player: Player,
    dice: Dice,
    salt: str | None,
    voucher: str | None,
) -> Rolled:
    """`check_roll` must have let the player roll. They get the voucher if they win a prize."""
    _, tier, points = score(terms, dice)
    outcome, prize = outcome_of(terms, moment, player, tier), None
    if tier and outcome == "won":
        prize = Prize(tier, None, terms.prizes[tier].name, terms.prizes[tier].cents, voucher)
    after = player.points + points, rolls_left(terms, player, moment.day) - 1
    who = player_id, player.player, player.name
    return Rolled(*who, player.rolls + 1, salt, dice, outcome, *after, prize)


def outcome_of(terms: Terms, moment: Moment, player: Player, tier: str | None) -> Outcome:
    if tier is None:
        return "nothing"
    stock = terms.prizes[tier]
    if moment.won.get(tier, 0) >= stock.count or _reaches(moment.won_today, tier, stock.per_day):
        return "exhausted"
    return "capped" if _reaches(player.won, tier, stock.per_player) else "won"


def grant(terms: Terms, moment: Moment, player_id: str, player: Player, rolls: int) -> Granted:
    check_not_over(terms, moment.now)
    left = rolls_left(terms, player, moment.day) + rolls
    return Granted(player_id, player.player, player.name, rolls, left)


def redeem(player_id: str, player: Player, prize: Prize) -> Redeemed:
    if player.banned:
        raise PlayerBanned(
            "This voucher is suspended, because its winner is banned. Do not hand it over.",
            "中奖者已被取消资格，此兑奖码暂停使用。请不要发放奖品。",
        )
    return Redeemed(player_id, player.player, player.name, prize)


def apply(terms: Terms, player: Player, event: PlayerEvent, day: int) -> Player:
    match event:
        case Rolled():
            is_granted = not _left_of_the_day(terms, player, day)
            won, tier = player.won, event.prize.tier if event.prize else None
            if tier and terms.prizes[tier].per_player is not None:
                won = {**won, tier: won.get(tier, 0) + 1}
            return Player(
                player=player.player,
                name=event.name,
                rolls=event.number,
                points=event.total_points,
                day=day,
                used=(player.used if player.day == day else 0) + (not is_granted),
                granted=player.granted - is_granted,
                won=won,
            )
        case Granted():
            return replace(player, granted=player.granted + event.rolls)
        case Banned():
            return replace(player, banned=event.banned)
    return player


def _left_of_the_day(terms: Terms, player: Player, day: int) -> int:
    return terms.rolls_per_day - (player.used if player.day == day else 0)


def _reaches(counts: Mapping[str, int], tier: str, limit: int | None) -> bool:
    return limit is not None and counts.get(tier, 0) >= limit
