"""The one path of a campaign's write: read, authorise, decide, store."""

from typing import NamedTuple

from msgspec.structs import replace

from service import metrics
from service.campaign import writes
from service.campaign.calendar import day_of, start_of
from service.campaign.commands import Command
from service.campaign.reader import CampaignReader, State
from service.campaign.record import Campaign, Entry, Holder, new_token
from service.engine.campaign.events import PlayerEvent
from service.engine.campaign.players import Player
from service.engine.campaign.terms import Terms
from service.phrase import Lang
from service.referee.access import Forbidden, Unauthorized
from service.referee.caller import Caller
from service.referee.committer import Committer, Conflict
from service.referee.lifecycle import Retention
from service.referee.locks import KeyedLocks
from service.referee.retries import IdempotencyMismatch, RetryRecord
from service.store.campaigns import CampaignStore, CampaignWrite
from service.store.games import Store
from service.store.keys import campaign_keys, channel


class Result(NamedTuple):
    campaign: Campaign
    holder: Holder
    entry: Entry
    lang: Lang
    replayed: bool = False


class CampaignReferee:
    def __init__(
        self, games: Store, store: CampaignStore, reader: CampaignReader, retention: Retention
    ) -> None:
        self._games = games
        self._store = store
        self._reader = reader
        self._retention = retention
        self._locks = KeyedLocks()

    def play(self, campaign_id: str, caller: Caller, command: Command) -> Result:
        """Stores the command's event once."""
        decided_after: int | None = None

        def attempt() -> Result:
            nonlocal decided_after
            state = self._load(campaign_id, caller, command)
            holder = require(state.campaign, caller.credential, *command.holders)
            last = state.last_of_player if state.player_id else state.figures.last
            # If the connection dropped, the conflict may have been with this very write.
            since = (
                () if decided_after is None else self._reader.history(state, last, decided_after)
            )
            for entry in since:
                if entry.commit == committer.commit_id:
                    return Result(state.campaign, holder, entry, caller.lang)
            if earlier := self.earlier(state, caller):
                entry = self._reader.entry(state, earlier[0])
                return Result(state.campaign, holder, entry, earlier[1].lang, replayed=True)
            caller.charge(0)
            decided_after = last
            return self._decide(state, caller, holder, command, committer.commit_id)

        # The script alone keeps writes apart. The lock only makes conflicts rare.
        with self._locks.hold((campaign_id, command.player or command.player_id)):
            committer = Committer(self._games, caller.charge)
            return committer.repeat(attempt)

    def replace_token(self, campaign_id: str, caller: Caller, holder: Holder) -> tuple[str, bool]:
        """Returns the new token, and whether this is a repeat."""
        token, committer = new_token(holder), Committer(self._games, caller.charge)

        def attempt() -> tuple[str, bool]:
            state = self._load(campaign_id, caller, None)
            if state.campaign.tokens[holder] == token:
                return token, False  # The write was resent.
            if holder == "counter":
                require(state.campaign, caller.credential, "operator")
            try:
                # An operator who lost this reply has only the former token to ask again with.
                if (earlier := self.earlier(state, caller)) and isinstance(earlier[1].reply, bytes):
                    return earlier[1].reply.decode(), True
            except IdempotencyMismatch:
                require(state.campaign, caller.credential, "operator")
                raise
            require(before := state.campaign, caller.credential, "operator")
            caller.charge(0)
            is_original = before.has_original_token and holder != "operator"
            tokens = {**before.tokens, holder: token}
            after = replace(before, tokens=tokens, has_original_token=is_original)
            parent, now = state.reading.commit.decode(), state.reading.now
            write = writes.of_snapshot(after, parent, committer.commit_id, now)
            self.store(after, write, caller, reply=token.encode())
            return token, False

        return committer.repeat(attempt)

    def earlier(self, state: State, caller: Caller) -> tuple[int, RetryRecord] | None:
        """Returns the seq and the record of the first request with this retry key, if any."""
        retry, stored = caller.retry, state.reading.retry
        if not (retry and stored and (record := retry.earlier([stored.record, None]))):
            return None
        self._store.await_replicas(state.keys, retry.field_names[0])
        return stored.seq, record

    def store(
        self, after: Campaign, write: CampaignWrite, caller: Caller, reply: bytes | int = 0
    ) -> tuple[int, int]:
        """Returns the seq and time of the write's entry, or raises Conflict."""
        plan, terms = write.plan, after.terms
        plan.expires_at = self._retention.until(max(plan.at, terms.ends_at or terms.starts_at))
        plan.channel = channel(after.id)
        if caller.retry:
            ((field, record),) = caller.retry.to_fields(reply, caller.lang).items()
            write = write._replace(retry_field=field, retry_record=record)
        caller.charge(len(write.entry) + len(write.snapshot))
        if not (stored := self._store.write(campaign_keys(after.id), write)):
            raise Conflict
        return stored

    def _load(self, campaign_id: str, caller: Caller, command: Command | None) -> State:
        return self._reader.load(
            campaign_id,
            player=command.player if command else None,
            player_id=command.player_id if command else "",
            voucher=command.voucher if command else "",
            retry_field=caller.retry.field_names[0] if caller.retry else b"",
        )

    def _decide(
        self, state: State, caller: Caller, holder: Holder, command: Command, commit_id: str
    ) -> Result:
        campaign, event, now = state.campaign, command.decide(state), state.reading.now
        place = state.reading.commit.decode(), commit_id, now
        if isinstance(event, PlayerEvent):
            player = state.player or Player(event.player)
            write = writes.of_player_event(campaign, event, player, state.last_of_player, *place)
        else:
            write, campaign = writes.of_terms_event(campaign, event, *place)
        write.plan.before = _next_change(now, state.campaign.terms, campaign.terms)
        seq, at = self.store(campaign, write, caller)
        metrics.count_moves("campaign", 1)
        return Result(campaign, holder, Entry(seq, at, commit_id, event), caller.lang)


def require(campaign: Campaign, token: str | None, *allowed: Holder) -> Holder:
    if not (holder := campaign.holder_of(token)):
        raise Unauthorized(
            "This needs a valid token of this campaign, as Authorization: Bearer.",
            "此操作需要本次活动的有效令牌，请放在 Authorization: Bearer 中。",
        )
    if holder not in allowed:
        raise Forbidden(
            "The counter's token only looks up and redeems vouchers. This needs the operator's.",
            "兑奖台的令牌只能查询和核销兑奖码。此操作需要运营方的令牌。",
        )
    return holder


def _next_change(now: int, before: Terms, after: Terms) -> int:
    """What is decided now holds until the day or the status changes."""
    midnight = start_of(day_of(now, after.timezone) + 1, after.timezone)
    moments = midnight, before.starts_at, before.ends_at, after.ends_at
    return min(each for each in moments if each and each > now)
