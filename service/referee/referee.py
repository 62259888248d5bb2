"""The one path of a move: load, authorise, decide, commit."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from service import metrics
from service.engine.commands import (
    ChangePlayer,
    Command,
    CommandRequest,
    Correct,
    Join,
    ReplaceHostToken,
)
from service.engine.game import Game
from service.referee import membership, timer
from service.referee.access import ANYBODY, Authenticator, Principal, Unauthorized
from service.referee.caller import Caller, EventReply, MoveResult, Render
from service.referee.committer import Committer
from service.referee.draft import Draft
from service.referee.lifecycle import Retention
from service.referee.locks import KeyedLocks
from service.referee.player_view import PlayerView
from service.referee.reader import LoadedGame, Reader
from service.referee.record import Record, encode
from service.referee.retries import IdempotencyMismatch, Retry, public_reply
from service.store.games import Store, Write

# At a party, a change of seats also changes the register and the guest's other seats. This plays it
# on the draft, and returns the other writes of the commit.
PartySeating = Callable[[Draft, Principal, Join | ChangePlayer], Sequence[Write]]

_DROPPED = MoveResult(b"", replayed=True)


class PendingMove(NamedTuple):
    """Holds what stays the same each time that a move is tried."""

    game_id: str
    caller: Caller
    request: CommandRequest | None  # The timer's move has none.
    render: Render | None
    committer: Committer


class Referee:
    def __init__(
        self,
        store: Store,
        reader: Reader,
        authenticator: Authenticator,
        retention: Retention,
        party_seating: PartySeating,
    ) -> None:
        self._store = store
        self._reader = reader
        self._authenticator = authenticator
        self._retention = retention
        self._party_seating = party_seating
        self._locks = KeyedLocks()

    def move(
        self,
        game_id: str,
        caller: Caller,
        request: CommandRequest | None,
        render: Render | None = None,
    ) -> MoveResult:
        """Plays the move once. The reply is its event, unless `render` makes another."""
        # The commit alone keeps moves apart. The lock only makes conflicts rare.
        with self._locks.hold(game_id):
            committer = Committer(self._store, caller.charge)
            move = PendingMove(game_id, caller, request, render, committer)
            return committer.repeat(lambda: self._try(move))

    def time_out(self, game_id: str) -> None:
        self.move(game_id, Caller(None), None)

    def _try(self, move: PendingMove) -> MoveResult:
        caller, retry = move.caller, move.caller.retry
        loaded = self._reader.load(move.game_id, *(retry.field_names if retry else ()))
        try:
            if not (authorised := self._authorise(loaded.record, move)):
                return _DROPPED
        except Unauthorized:
            # A host who lost the reply with their new token has only the former one to ask again.
            if move.request and move.request.action == ReplaceHostToken.action:
                with suppress(IdempotencyMismatch):
                    if earlier := self._earlier_result(loaded, ANYBODY, retry):
                        return earlier
            raise
        principal, command = authorised
        if earlier := self._earlier_result(loaded, principal, retry):
            return earlier

        caller.charge(0)
        draft = Draft(self._reader, loaded, move.committer.commit_id)
        other_writes = self._decide(draft, principal, command, move)
        after = draft.record
        view = PlayerView.of(after, principal, draft.entries[-1:])
        body = encode(rendered) if move.render and (rendered := move.render(view)) else None
        if not (isinstance(command, Correct) and command.preview):
            kept = retry.to_fields(body or after.state.seq, caller.lang, after.run) if retry else {}
            move.committer.commit([draft.to_write(kept), *other_writes], after.expires_at)
            metrics.count_moves(after.game, len(draft.entries))
        return MoveResult(body or EventReply(view, caller.lang), replayed=False)

    def _authorise(
        self, record: Record[Game], move: PendingMove
    ) -> tuple[Principal, Command] | None:
        """Returns None if the move is no longer wanted, as when a player has beaten the timer."""
        if not move.request:
            due = timer.due_command(record)
            return (ANYBODY, due) if due else None
        credential = move.caller.credential
        principal, command = self._authenticator.authorise(record, credential, move.request)
        if record.member:
            membership.check_rights(command, principal)
        return principal, command

    def _decide(
        self, draft: Draft, principal: Principal, command: Command, move: PendingMove
    ) -> Sequence[Write]:
        """Plays the command on the draft, and returns any writes that must go with the draft's."""
        membership.check_run(command.run, draft.record.run)
        if not draft.record.member:
            draft.record = replace(draft.record, expires_at=self._retention.until(int(time.time())))
        elif isinstance(command, Join | ChangePlayer):
            return self._party_seating(draft, principal, command)
        draft.play(command, timed_out=not move.request)
        return ()

    def _earlier_result(
        self, loaded: LoadedGame, principal: Principal, retry: Retry | None
    ) -> MoveResult | None:
        """Returns the first reply to this retry key, if it has been used."""
        record, _, fields = loaded
        if not retry or not (earlier := retry.earlier(fields)):
            return None
        self._store.await_replicas(record.keys, having=retry.field_names[fields[0] is None])
        if isinstance(reply := earlier.reply, bytes):
            return MoveResult(
                reply if principal.sees_private(record) else public_reply(reply), True
            )
        membership.check_run(earlier.run, record.run)
        view = PlayerView.of(record, principal, [self._reader.entry(record, reply)])
        return MoveResult(EventReply(view, earlier.lang), replayed=True)
