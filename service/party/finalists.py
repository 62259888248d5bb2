"""Whom each table sends to the playoff."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from service.engine import roster
from service.engine.bobing.game import BoBing
from service.engine.bobing.patterns import ORDINARY_TIERS
from service.engine.events import Player
from service.pace import paced
from service.party.room import Guest, Room

Merit = Literal["champion", "prizes"]


class Finalist(NamedTuple):
    guest: Guest
    table: str
    by: Merit


def finalists(room: Room) -> list[Finalist]:
    sent: dict[str, Finalist] = {}
    for table in paced(room.tables.values()):
        for player, merit in _candidates(table.game) if table.game.rolls else ():
            if player.ref and player.ref not in sent:
                sent[player.ref] = Finalist(room.guests[player.ref], table.label, merit)
                break
    return list(sent.values())


def _candidates(game: BoBing) -> Iterator[tuple[Player, Merit]]:
    def rank(player: Player) -> list[int]:
        held = game.prizes.held.get(player.seat, {})
        return [*(-held.get(tier, 0) for tier in ORDINARY_TIERS), player.seat]

    yield from ((roster.find(game, roll.seat), "champion") for roll in game.champions)
    yield from ((player, "prizes") for player in sorted(game.players, key=rank))
