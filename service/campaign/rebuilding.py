"""Rebuilds a campaign's keys from a copy, by storing each event again as it was first stored."""

import time

from msgspec.structs import replace

from service.campaign import writes
from service.campaign.record import Campaign, decode_campaign, decode_entry, decode_player
from service.engine.campaign.events import PlayerEvent
from service.engine.campaign.players import Player
from service.store.archive import STAGED_SECONDS
from service.store.campaign_archive import CampaignArchive, CampaignCopy, RetryPiece
from service.store.campaigns import CampaignWrite, StoredEntry
from service.store.games import check_format
from service.store.keys import CampaignKeys

_COMMIT = "restoring"  # The staged campaign keeps this commit id, so that a repeat can go on.
_BATCH = 100
_SEQ_BYTES = 6


def rebuild(archive: CampaignArchive, copy: CampaignCopy, keys: CampaignKeys) -> None:
    """Writes the copy to `keys`, which expire unless they are installed. It may be repeated."""
    check_format(copy.outline.format)
    campaign, store = decode_campaign(copy.outline.snapshot), archive.store
    replay = _Replay(campaign)
    for piece in copy.pieces:
        if isinstance(piece, RetryPiece):
            archive.stage_retries(keys, piece)
            continue
        entries = enumerate(piece.records, piece.first)
        pending = [replay.write(StoredEntry(seq, at, 0, entry)) for seq, (at, entry) in entries]
        for start in range(0, len(pending), _BATCH):
            *batch, last = pending[start : start + _BATCH]
            store.write_each(keys, [*batch, _expiring(last)])
    # A change of tokens moves the campaign's clock, but is not in the log.
    store.write(keys, _expiring(writes.of_snapshot(campaign, _COMMIT, _COMMIT, copy.outline.clock)))


class _Replay:
    def __init__(self, campaign: Campaign) -> None:
        self._latest = campaign
        self._campaign = replace(campaign, terms=campaign.opening)
        # Each value is the seq of a player's latest event and their record. Bytes take least room.
        self._players: dict[str, bytes] = {}

    def write(self, stored: StoredEntry) -> CampaignWrite:
        if stored.seq:
            write = self._of_event(stored)
        else:
            write = writes.of_snapshot(self._latest, "", _COMMIT, stored.at, stored.entry)
        write.plan.seq = stored.seq
        return write

    def _of_event(self, stored: StoredEntry) -> CampaignWrite:
        seq, at, commit_id, event = decode_entry(stored)
        place = _COMMIT, commit_id, at
        if not isinstance(event, PlayerEvent):
            write, self._campaign = writes.of_terms_event(self._campaign, event, *place)
            return write._replace(snapshot=b"")  # The first write has stored the latest one.
        known = self._players.get(event.player_id, b"")
        player = decode_player(known[_SEQ_BYTES:]) if known else Player(event.player)
        previous = int.from_bytes(known[:_SEQ_BYTES])
        write = writes.of_player_event(self._campaign, event, player, previous, *place)
        self._players[event.player_id] = seq.to_bytes(_SEQ_BYTES) + write.player
        return write


def _expiring(write: CampaignWrite) -> CampaignWrite:
    write.plan.expires_at = int(time.time()) + STAGED_SECONDS
    return write
