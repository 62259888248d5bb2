"""Ranks the best rolls of all a party's tables."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from service.engine.bobing.chase import Champion
from service.party.snapshot import TableSnapshot

_COUNT = 10

ChampionRoll = tuple[TableSnapshot, Champion]


class BestRoll(NamedTuple):
    table: TableSnapshot
    roll: Champion
    at: int


def best_rolls(
    tables: Iterable[TableSnapshot], times: Callable[[list[ChampionRoll]], list[int]]
) -> list[BestRoll]:
    """Ranks the rolls that hold a 状元. As at a table, the earlier of two equal rolls is ahead."""
    rolls = [
        (table, roll)
        for table in tables
        if table.game.chase
        for roll in dict.fromkeys(table.game.champions)  # Six 4s may hold several prizes.
    ]
    weakest = min(sorted(roll.strength for _, roll in rolls)[-_COUNT:], default=0)
    rolls = [(table, roll) for table, roll in rolls if roll.strength >= weakest]
    timed = [BestRoll(*held, at) for held, at in zip(rolls, times(rolls), strict=True)]
    return sorted(timed, key=lambda each: (-each.roll.strength, each.at))[:_COUNT]
