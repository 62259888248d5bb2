"""Reads campaigns. A process keeps each one's snapshot for as long as it is the latest."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from service.campaign import writes
from service.campaign.calendar import day_of
from service.campaign.record import Campaign, Entry, decode_campaign, decode_entry, decode_player
from service.cooperative import cooperative
from service.engine.bobing.rules import TIERS
from service.engine.campaign.events import PlayerEvent, Prize, Rolled
from service.engine.campaign.players import Moment, Player
from service.engine.refusals import NotFound
from service.referee.reader import ID
from service.store.campaigns import CampaignStore, Figures, Reading
from service.store.games import damaged
from service.store.keys import CampaignKeys, campaign_keys

_MAX_KEPT = 1_000
_PIECE = 500


class NoSuchCampaign(NotFound):
    def __init__(self) -> None:
        super().__init__(
            "No campaign has this id. Check it: one also goes when it is deleted or expires.",
            "没有这个 id 的线上活动。请核对；活动被删除或过期后也会消失。",
        )


class NoSuchVoucher(NotFound):
    def __init__(self) -> None:
        super().__init__(
            "This campaign has no such voucher. Check it, and hand nothing over.",
            "本次活动没有这个兑奖码。请核对，不要发放奖品。",
        )


class State(NamedTuple):
    """A campaign at one moment, with the player, voucher and retry record that were asked for."""

    campaign: Campaign
    keys: CampaignKeys
    figures: Figures
    reading: Reading
    player_id: str

    @property
    def moment(self) -> Moment:
        count, now = self.figures.count, self.reading.now
        day = day_of(now, self.campaign.terms.timezone)
        today = {t: count(writes.won_today(t)) for t in TIERS} if day == self.figures.day else {}
        return Moment(now, day, {tier: count(writes.won(tier)) for tier in TIERS}, today)

    @property
    def player(self) -> Player | None:
        return decode_player(stored.record) if (stored := self.reading.player) else None

    @property
    def last_of_player(self) -> int:
        return self.reading.player.last if self.reading.player else 0

    @property
    def unredeemed(self) -> int:
        terms, count = self.campaign.terms, self.figures.count
        for_ranks = min(terms.last_paid_rank, self.reading.ranked) if terms.final else 0
        return count(writes.ISSUED) + for_ranks - count(writes.REDEEMED)


class Ranked(NamedTuple):
    rank: int
    player_id: str
    player: Player


class Ranking(NamedTuple):
    seq: int
    total: int
    players: list[Ranked]


class CampaignReader:
    def __init__(self, store: CampaignStore) -> None:
        self._store = store
        self._kept: dict[str, tuple[bytes, Campaign]] = {}

    def load(
        self,
        campaign_id: str,
        *,
        player: str | None = None,
        player_id: str = "",
        voucher: str = "",
        retry_field: bytes = b"",
        with_rank: bool = False,
    ) -> State:
        """A player is named either by the operator's own id for them, or by `player_id`."""
        keys = campaign_keys(campaign_id)
        commit, campaign = self._kept.get(campaign_id, (b"", None))
        while ID.fullmatch(campaign_id):
            if campaign and player is not None:
                player_id = campaign.player_id(player)
            reading = self._store.read(
                keys,
                commit,
                player_id=player_id,
                voucher=voucher,
                retry_field=retry_field,
                with_rank=with_rank,
            )
            if not reading.figures:
                break
            if reading.snapshot:
                commit, campaign = reading.commit, decode_campaign(reading.snapshot)
                if len(self._kept) >= _MAX_KEPT:
                    self._kept.clear()
                self._kept[campaign_id] = commit, campaign
            assert campaign
            if player is None or not reading.snapshot or campaign.player_id(player) == player_id:
                return State(campaign, keys, reading.figures, reading, player_id)
        self._kept.pop(campaign_id, None)
        raise NoSuchCampaign

    def entries(self, state: State, first: int, last: int) -> Iterator[list[Entry]]:
        """Yields the log a piece at a time, since Redis too has only one thread."""
        for start in range(first, last + 1, _PIECE):
            end = min(start + _PIECE - 1, last)
            if len(stored := self._store.entries(state.keys, start, end)) <= end - start:
                self.load(state.campaign.id)  # This raises if it has been deleted.
                raise damaged()
            yield [decode_entry(each) for each in cooperative(stored)]

    def entry(self, state: State, seq: int) -> Entry:
        return next(self.entries(state, seq, seq))[0]

    def history(self, state: State, last: int, after: int = 0) -> list[Entry]:
        return [*map(decode_entry, cooperative(self._store.history(state.keys, last, after)))]

    def latest_wins(self, state: State, count: int) -> list[Entry]:
        return [*map(decode_entry, self._store.latest_wins(state.keys, count))]

    def ranking(self, state: State, offset: int, limit: int) -> Ranking:
        if not (stored := self._store.ranks(state.keys, offset, limit)):
            raise NoSuchCampaign
        players = [
            Ranked(rank, player_id, decode_player(each.record))
            for rank, (player_id, each) in enumerate(stored.players, offset + 1)
        ]
        return Ranking(stored.figures.seq, stored.ranked, players)

    def players_in(self, state: State, entries: Iterable[Entry]) -> dict[str, Player]:
        """Returns those players as they are now."""
        ids = {each.event.player_id for each in entries if isinstance(each.event, PlayerEvent)}
        found = self._store.players(state.keys, list(ids))
        return {player_id: decode_player(each.record) for player_id, each in found.items()}

    def redemptions(self, state: State, prizes: Iterable[Prize]) -> dict[str | None, int]:
        """Maps each of their vouchers that has been redeemed to the time of that."""
        found = self._store.vouchers(state.keys, [each.voucher or "" for each in prizes])
        return {code: each.redeemed_at for code, each in found.items() if each.redeemed_at}

    def find_voucher(self, state: State, voucher: str) -> tuple[str, Prize]:
        """Returns its winner's id, and its prize. `state` must have been loaded with it."""
        if (stored := state.reading.voucher) and stored.won_at:
            roll = self.entry(state, stored.won_at).event
            if isinstance(roll, Rolled) and roll.prize:
                return roll.player_id, roll.prize
        if (prize := state.campaign.prizes_by_voucher.get(voucher)) and prize.rank:
            for winner in self.ranking(state, prize.rank - 1, 1).players:
                return winner.player_id, prize
        raise NoSuchVoucher
