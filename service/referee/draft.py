"""A game with the commands that have been played on it, but not yet committed."""

import time
from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from service.cooperative import cooperative
from service.engine import moves
from service.engine.commands import Command, Reveal
from service.engine.events import Corrected, Move, Undone
from service.engine.history import SNAPSHOT_INTERVAL
from service.referee import timer, tokens
from service.referee.compression import compress
from service.referee.reader import LoadedGame, Reader, StoredLog, snapshot_field
from service.referee.record import Entry, encode, encode_entry, entry_of
from service.store.games import SNAPSHOT, Write


class Draft:
    def __init__(
        self, reader: Reader, loaded: LoadedGame, commit_id: str, *, starts_a_log: bool = False
    ) -> None:
        self.record = loaded.record
        self.entries: list[Entry] = []
        self.parent = loaded.commit
        self.commit_id = commit_id
        self._log = StoredLog(reader, loaded.record)
        self._opening = encode(loaded.record) if starts_a_log else None

    def play(self, command: Command, *, timed_out: bool = False) -> None:
        """Runs the engine. If it raises a Refusal, the draft is as it was."""
        now, before, entries = int(time.time()), self.record, []
        timer.check(before, command)
        state, seed = before.state, bytes.fromhex(before.server_seed)
        if isinstance(command, Reveal):
            state = moves.reveal(state, command, self._log, before.issued_at.get(command.seat, 0))
        else:
            for step in cooperative(moves.play(state, command, seed, self._log)):
                state = step.game
                entries.append(entry_of(step, now, self.commit_id, timed_out))
        after = tokens.with_new_tokens(replace(before, state=state), command, entries)
        self.record = timer.with_deadline(after, before.state, entries)
        self.entries += entries
        if entries and isinstance(entries[-1].event, Move | Undone | Corrected):
            self.set_membership(played_at=now)

    def check(self, command: Command) -> None:
        """Raises the Refusal that playing the command would raise."""
        next(moves.play(self.record.state, command, b"", self._log))

    def set_membership(self, **changes: Any) -> None:
        if member := self.record.member:
            self.record = replace(self.record, member=replace(member, **changes))

    def to_write(self, fields: Mapping[bytes, bytes] = {}) -> Write:
        record = self.record
        snapshot, seq = encode(record), record.state.seq
        fields = {SNAPSHOT: snapshot, **fields}
        if record.state.source == "table" and self.entries and seq % SNAPSHOT_INTERVAL == 0:
            fields[snapshot_field(seq, record.run)] = snapshot
        first_seq = seq + 1 - len(self.entries)
        entries = compress([encode_entry(entry) for entry in self.entries], first_seq)
        if self._opening:
            return Write(record.keys, self.parent, 0, fields, [self._opening, *entries])
        return Write(record.keys, self.parent, first_seq, fields, entries)
