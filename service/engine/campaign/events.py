"""A campaign's events. The log alone is enough to rebuild everything else.

They are stored as short arrays, so a new field goes last, with a default.
"""

from typing import ClassVar, Literal, NamedTuple

from service.engine.bobing.dice import Dice
from service.engine.campaign.terms import RankPrize
from service.engine.frozen import Frozen
from service.engine.privacy import Private

Outcome = Literal["nothing", "exhausted", "capped", "won"]


class Prize(NamedTuple):
    """A prize as it was won, by a roll of its tier or by a final rank."""

    tier: str | None
    rank: int | None
    name: str | None
    cents: Private[int]
    voucher: Private[str]


class Label(NamedTuple):
    name: str | None
    cents: Private[int]


class _Event(Frozen, array_like=True, omit_defaults=True):
    type: ClassVar[str]


class PlayerEvent(_Event):
    player_id: str
    player: Private[str]
    name: str | None


class Rolled(PlayerEvent, tag=1):
    type = "roll"
    number: int
    salt: str | None
    dice: Dice
    outcome: Outcome
    total_points: int
    rolls_left: int
    prize: Prize | None = None


class Granted(PlayerEvent, tag=2):
    type = "grant"
    rolls: int
    rolls_left: int


class Banned(PlayerEvent, tag=3):
    type = "ban"
    banned: bool


class Redeemed(PlayerEvent, tag=4):
    type = "redeem"
    prize: Prize


class Restocked(_Event, tag=5):
    type = "restock"
    tier: str
    add: int
    count: int


class Changed(_Event, tag=6):
    """It has all that can change, as it is afterwards."""

    type = "change"
    title: str | None
    ends_at: int | None
    labels: dict[str, Label]
    ranks: tuple[RankPrize, ...]


class Ended(_Event, tag=7):
    type = "end"


TermsEvent = Restocked | Changed | Ended
Event = Rolled | Granted | Banned | Redeemed | TermsEvent
