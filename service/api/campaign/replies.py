"""The replies about a campaign."""

from typing import Annotated, Any, get_args

from msgspec import UNSET, UnsetType

from service.api.bobing.replies import Pattern, PatternName
from service.api.schemas.replies import Fairness, Time
from service.api.schemas.reply import Reply, about, named
from service.engine.bobing.dice import Dice
from service.engine.bobing.rules import TIERS
from service.engine.campaign import events, terms

_OPERATORS = about("Null except to the operator.")

OwnId = Annotated[str | None, _OPERATORS]
Value = Annotated[float | None, _OPERATORS]
PlayerId = Annotated[str, about("16 hex digits, which tell nothing of `player`.")]
Nickname = Annotated[str | None, about("Null if none was given, and to the public after a ban.")]
Tier = Annotated[str | None, named(TIERS)]
RedeemedAt = Annotated[str | None, about("Null until the prize has been handed over.")]


class CampaignStock(Reply):
    count: int
    name: str | None
    value: Value
    per_day: int | None
    per_player: int | None
    won: int
    left: int
    left_today: Annotated[int, about("What `per_day` still lets today give, at most `left`.")]


class RankPrize(Reply):
    to: int
    name: str | None
    value: Value


class PrizeName(Reply):
    name: str | None
    value: Value


class OpeningStock(Reply):
    count: int
    name: str | None


class CampaignOpening(Reply):
    """What the log has changed, as it was at the creation."""

    ends_at: str | None
    prizes: dict[str, OpeningStock]


class Campaign(Reply):
    id: str
    title: str | None
    status: Annotated[str, named(get_args(terms.Status))]
    final: Annotated[bool, about("`/end` has fixed the ranking and revealed the seed.")]
    seq: Annotated[int, about("The number of events so far.")]
    source: Annotated[str, named(["server", "seeded"])]
    fairness: Fairness
    rules: dict[str, Any]
    starts_at: Time
    ends_at: Annotated[str | None, about("Null is never.")]
    timezone: str
    rolls_per_day: int
    prizes: dict[str, CampaignStock]
    points: dict[str, int]
    ranks: list[RankPrize]
    opening: CampaignOpening
    created_at: Time
    expires_at: Annotated[str | None, about("Null is never.")]
    now: Annotated[str, about("The time by the one clock that decides the status and the day.")]


class CampaignTokens(Reply):
    operator: str
    counter: Annotated[str, about("It only looks up and redeems vouchers.")]


class CreatedCampaign(Campaign, kw_only=True):
    tokens: CampaignTokens


class CampaignPrize(Reply):
    tier: Tier
    rank: Annotated[int | None, about("It is set, in place of `tier`, for a final rank's prize.")]
    name: str | None
    value: Value
    voucher: Annotated[str | None, _OPERATORS]


class HeldPrize(CampaignPrize):
    redeemed_at: RedeemedAt


def _in(*types: str) -> Any:
    return about(f"Only in: {', '.join(types)}.")


_OF_A_PLAYER = _in("roll", "grant", "ban", "redeem")


class CampaignEvent(Reply):
    seq: int
    type: Annotated[str, named(kind.type for kind in get_args(events.Event))]
    at: Time
    message: str
    player: Annotated[str | UnsetType | None, _OF_A_PLAYER] = UNSET
    player_id: Annotated[str | UnsetType, _OF_A_PLAYER] = UNSET
    name: Annotated[str | UnsetType | None, _OF_A_PLAYER] = UNSET
    number: Annotated[int | UnsetType, about("In a roll: it counts the player's from 1.")] = UNSET
    salt: Annotated[str | UnsetType | None, _in("roll")] = UNSET
    dice: Annotated[Dice | UnsetType, _in("roll")] = UNSET
    pattern: Pattern | UnsetType = UNSET
    pattern_name: PatternName | UnsetType = UNSET
    tier: Annotated[str | UnsetType | None, _in("roll", "restock")] = UNSET
    outcome: Annotated[str | UnsetType, named(get_args(events.Outcome), "Only in: roll.")] = UNSET
    points: Annotated[int | UnsetType, _in("roll")] = UNSET
    prize: Annotated[CampaignPrize | UnsetType | None, _in("roll", "redeem")] = UNSET
    total_points: Annotated[int | UnsetType, _in("roll")] = UNSET
    rolls_left: Annotated[int | UnsetType, _in("roll", "grant")] = UNSET
    rolls: Annotated[int | UnsetType, _in("grant")] = UNSET
    banned: Annotated[bool | UnsetType, _in("ban")] = UNSET
    add: Annotated[int | UnsetType, _in("restock")] = UNSET
    count: Annotated[int | UnsetType, _in("restock")] = UNSET
    title: Annotated[str | UnsetType | None, _in("change")] = UNSET
    ends_at: Annotated[str | UnsetType | None, _in("change")] = UNSET
    prizes: Annotated[dict[str, PrizeName] | UnsetType, _in("change")] = UNSET
    ranks: Annotated[list[RankPrize] | UnsetType, _in("change")] = UNSET


class CampaignEventPage(Reply):
    events: list[CampaignEvent]
    next_after: int
    has_more: bool


class RankedPlayer(Reply):
    rank: int
    player: OwnId
    player_id: PlayerId
    name: Nickname
    points: int
    rolls: int


class CampaignResults(Reply):
    seq: Annotated[int, about("The ranking is as it was after this event.")]
    final: bool
    total_players: Annotated[int, about("It counts those who are ranked.")]
    players: Annotated[list[RankedPlayer], about("In rank order.")]


class CampaignView(Reply):
    campaign: Campaign
    results: CampaignResults
    wins: Annotated[list[CampaignEvent], about("The latest rolls that won a prize, newest first.")]


class CampaignPlayer(Reply):
    player: str
    player_id: PlayerId
    name: str | None
    rolls_left: int
    rolls: int
    points: int
    rank: Annotated[int | None, about("Null with no points, and after a ban before the end.")]
    banned: bool
    prizes: list[HeldPrize]


class Voucher(Reply):
    prize: CampaignPrize
    player_id: PlayerId
    name: Nickname
    suspended: Annotated[bool, about("Its winner is banned.")]
    redeemed_at: RedeemedAt
