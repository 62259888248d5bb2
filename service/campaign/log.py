"""A campaign's log as its viewers read it."""

from collections.abc import Hashable
from typing import Any, NamedTuple

from service.campaign.reader import CampaignReader, State
from service.campaign.record import Entry, commit_of
from service.engine.campaign.players import Player
from service.engine.commands import Role
from service.referee.reader import Cursor
from service.store.campaigns import CampaignStore


class CampaignPage(NamedTuple):
    """Implements `Page`."""

    state: State
    entries: list[Entry]
    players: dict[str, Player]  # These are the entries' players as they are now.
    next: Cursor
    follows: bytes | None
    ends_with: bytes | None
    rendered: dict[Hashable, Any]

    @property
    def commit(self) -> bytes:
        return self.state.reading.commit

    @property
    def has_more(self) -> bool:
        return self.next.after < self.state.figures.seq

    @property
    def is_last(self) -> bool:
        return False  # Redemptions go on after the end.

    def repeated(self) -> "CampaignPage":
        return self._replace(entries=[], follows=self.ends_with, rendered={})


class CampaignLog:
    """Implements `LogSource`."""

    def __init__(self, store: CampaignStore, reader: CampaignReader) -> None:
        self._store = store
        self._reader = reader

    def read(self, cursor: Cursor) -> CampaignPage:
        state, after = self._reader.load(cursor.game_id), cursor.after
        last = min(after + cursor.limit, state.figures.seq)
        entries = [each for piece in self._reader.entries(state, after + 1, last) for each in piece]
        # Each entry has a random commit id, which shows whether the log has been replaced.
        at_cursor = self._store.entries(state.keys, after, after)
        follows = commit_of(at_cursor[0]).encode() if at_cursor else None
        ends_with = entries[-1].commit.encode() if entries else follows
        following = cursor._replace(after=after + len(entries))
        players = self._reader.players_in(state, entries)
        return CampaignPage(state, entries, players, following, follows, ends_with, {})

    read_once = read

    def seconds_left(self, page: CampaignPage) -> None:
        return None

    def role(self, page: CampaignPage, token: str | None) -> Role:
        return "host" if page.state.campaign.holder_of(token) else "viewer"
