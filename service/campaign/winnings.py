"""Lists the prizes that have been won, by one player or by all."""

from collections.abc import Iterator
from typing import NamedTuple

from service.campaign.reader import CampaignReader, State
from service.engine.campaign.events import Prize, Redeemed, Rolled
from service.engine.campaign.players import Player

_PIECE = 500


class Win(NamedTuple):
    seq: int  # A rank's prize has the seq and the time of the end.
    at: int
    player_id: str
    player: Player
    prize: Prize
    redeemed_at: int | None


def of_player(reader: CampaignReader, state: State) -> list[tuple[Prize, int | None]]:
    """Returns each prize with the time of its redemption. `state` must have the player's rank."""
    history = reader.history(state, state.last_of_player)
    redeemed = {e.event.prize.voucher: e.at for e in history if isinstance(e.event, Redeemed)}
    prizes = [each.event.prize for each in history if isinstance(each.event, Rolled)]
    prizes.append(state.campaign.prize_for_rank(state.reading.rank))
    return [(prize, redeemed.get(prize.voucher)) for prize in prizes if prize]


def of_all(reader: CampaignReader, state: State) -> Iterator[list[Win]]:
    """Yields, a piece at a time, all that had been won when `state` was read."""
    for piece in reader.entries(state, 1, state.figures.seq):
        rolls = [(e, e.event) for e in piece if isinstance(e.event, Rolled)]
        won = [(entry, roll.player_id, roll.prize) for entry, roll in rolls if roll.prize]
        players = reader.players_in(state, (entry for entry, *_ in won))
        redeemed = reader.redemptions(state, (prize for *_, prize in won))
        yield [
            Win(entry.seq, entry.at, winner, players[winner], prize, redeemed.get(prize.voucher))
            for entry, winner, prize in won
        ]
    if state.campaign.terms.final:
        yield from _of_ranks(reader, state)


def _of_ranks(reader: CampaignReader, state: State) -> Iterator[list[Win]]:
    campaign, end = state.campaign, reader.entry(state, state.figures.last)
    for offset in range(0, min(campaign.terms.last_paid_rank, state.reading.ranked), _PIECE):
        ranked = reader.ranking(state, offset, _PIECE).players
        won = [(each, prize) for each in ranked if (prize := campaign.prize_for_rank(each.rank))]
        redeemed = reader.redemptions(state, (prize for _, prize in won))
        yield [
            Win(end.seq, end.at, each.player_id, each.player, prize, redeemed.get(prize.voucher))
            for each, prize in won
        ]
