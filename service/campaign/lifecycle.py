"""Creates and deletes campaigns."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass

from service.campaign import writes
from service.campaign.reader import CampaignReader, NoSuchCampaign, State
from service.campaign.record import Campaign, encode_entry, new_token
from service.campaign.referee import CampaignReferee, require
from service.engine import chance
from service.engine.campaign.terms import Terms
from service.engine.refusals import MoveNotAllowed
from service.referee.caller import Caller
from service.referee.committer import Committer
from service.referee.lifecycle import GameLifecycle
from service.store.campaigns import CampaignStore
from service.store.games import Store
from service.store.keys import Keys, campaign_keys


@dataclass(frozen=True, kw_only=True)
class CampaignLifecycle:
    games: Store
    game_lifecycle: GameLifecycle
    store: CampaignStore
    reader: CampaignReader
    referee: CampaignReferee

    def create(
        self, terms_at: Callable[[int], Terms], seed: str | None, caller: Caller
    ) -> tuple[State, bool]:
        """Returns the campaign, and whether this is a repeat. `terms_at` is given the time."""
        campaign_id = self.game_lifecycle.id_for(caller, b"campaign")
        field = caller.retry.field_names[0] if caller.retry else b""
        committer = Committer(self.games, caller.charge)

        def attempt() -> bool:
            commit_id, reading = committer.commit_id, self.store.read(campaign_keys(campaign_id))
            if reading.figures:
                self.referee.earlier(self.reader.load(campaign_id, retry_field=field), caller)
                return reading.commit.decode() != commit_id
            campaign = _new_campaign(campaign_id, terms_at(reading.now), seed, reading.now)
            opening = encode_entry(commit_id, None)
            write = writes.of_snapshot(campaign, "", commit_id, reading.now, opening)
            self.referee.store(campaign, write, caller)
            return False

        replayed = committer.repeat(attempt)
        return self.reader.load(campaign_id), replayed

    def delete(self, campaign_id: str, token: str | None, force: bool) -> None:
        keys = campaign_keys(campaign_id)
        while True:
            try:
                state = self.reader.load(campaign_id)
            except NoSuchCampaign:
                # This may be the repeat of a deletion that a failover could still take back.
                self.games.await_replicas(Keys(keys.hash, keys.log), found=False)
                raise
            require(state.campaign, token, "operator")
            if (count := state.unredeemed) and not force:
                raise MoveNotAllowed(
                    f"Vouchers not yet redeemed: {count:,}. To void them, add ?force=true.",
                    f"还有 {count:,} 个兑奖码没有核销。确定要让它们作废，请加上 ?force=true。",
                )
            most_issued = None if force else state.figures.count(writes.ISSUED)
            if self.store.delete(campaign_id, keys, state.reading.commit, most_issued):
                return


def _new_campaign(campaign_id: str, terms: Terms, seed: str | None, now: int) -> Campaign:
    return Campaign(
        id=campaign_id,
        created_at=now,
        is_seeded=seed is not None,
        server_seed=secrets.token_hex(32) if seed is None else chance.seed_from(seed).hex(),
        secret=secrets.token_hex(32),
        tokens={"operator": new_token("operator"), "counter": new_token("counter")},
        terms=terms,
        opening=terms,
    )
