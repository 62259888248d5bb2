"""Chooses the guest whom each table sends to the playoff."""

from collections.abc import Iterator
from typing import NamedTuple

from service.cooperative import cooperative
from service.engine import seating
from service.engine.bobing.game import BoBing
from service.engine.bobing.patterns import ORDINARY_TIERS
from service.engine.events import Player
from service.party.party import QualifiedBy
from service.party.register import Guest, Seat
from service.party.snapshot import PartySnapshot


class Finalist(NamedTuple):
    guest: Guest
    seat: Seat
    by: QualifiedBy
    in_playoff: bool | None  # It is None while there is no playoff.


def finalists(snapshot: PartySnapshot) -> list[Finalist]:
    playing = {each.ref for each in snapshot.playoff.players} if snapshot.playoff else None
    chosen: dict[str, Finalist] = {}
    for table in cooperative(snapshot.tables.values()):
        for player, reason in candidates(table.game):
            if (ref := player.ref) and ref not in chosen:
                seat = Seat(table.label, player.seat)
                is_in = None if playing is None else ref in playing
                chosen[ref] = Finalist(snapshot.guests[ref], seat, reason, is_in)
                break
    return list(chosen.values())


def candidates(game: BoBing) -> Iterator[tuple[Player, QualifiedBy]]:
    """Yields the seats that have rolled, best first."""

    def rank(player: Player) -> list[int]:
        held = game.prizes.held.get(player.seat, {})
        return [*(-held.get(tier, 0) for tier in ORDINARY_TIERS), player.seat]

    yield from ((seating.find(game, roll.seat), "champion") for roll in game.champions)
    rolled = [player for player in game.players if player.seat in game.rolls]
    yield from ((player, "prizes") for player in sorted(rolled, key=rank))
