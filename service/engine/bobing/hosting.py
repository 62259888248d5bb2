"""What the host sets while the game goes on: the last round, and the prizes."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import asdict

from service.engine.bobing.prizes import Prize
from service.engine.commands import Command
from service.engine.events import Event


class CallLastRound(Command, kw_only=True):
    action = "last_round"
    cancel: bool = False


class ChangePrizes(Command, kw_only=True):
    action = "prizes"
    before_the_start = after_the_end = True
    changes: Mapping[str, Mapping[str, Any]]  # for some tiers, some fields of a `Prize`


class LastRoundCalled(Event):
    type = "last_round"
    round: int | None  # None lifts the call
    former: int | None

    def command(self, typed_in: bool) -> CallLastRound:
        return CallLastRound(cancel=self.round is None)


class PrizesChanged(Event):
    type = "prizes"
    prizes: Mapping[str, Prize]
    former: Mapping[str, Prize]

    def command(self, typed_in: bool) -> ChangePrizes:
        return ChangePrizes(changes={tier: asdict(prize) for tier, prize in self.prizes.items()})

    @property
    def changes_a_count(self) -> bool:
        return any(prize.total != self.former[tier].total for tier, prize in self.prizes.items())
