"""An ended run is stored as a copy of the party, its register and its games at the reset."""

import msgspec

from service.cooperative import cooperative
from service.engine.frozen import Frozen
from service.party.format_2 import OldParty
from service.party.party import Party
from service.party.register import Guest, Register
from service.party.snapshot import PartySnapshot
from service.referee.reader import LoadedGame
from service.referee.record import decode_record, encode, unreadable_data
from service.store.games import SNAPSHOT, Store, Write
from service.store.keys import Keys, member_keys, party_keys, run_keys


class EndedRun(Frozen):
    party: Party
    guests: list[Guest]
    games: dict[str, msgspec.Raw]

    def snapshot(self) -> PartySnapshot:
        loaded = {
            game_id: LoadedGame(decode_record(bytes(record)), b"")
            for game_id, record in cooperative(self.games.items())
        }
        register = Register({guest.ref: guest for guest in self.guests})
        return PartySnapshot(self.party, b"", register, loaded)


def write_of(snapshot: PartySnapshot) -> Write:
    games = {game_id: msgspec.Raw(encode(each.record)) for game_id, each in snapshot.loaded.items()}
    ended = EndedRun(party := snapshot.party, list(snapshot.guests.values()), games)
    return Write(run_keys(party.id, party.run), b"", 0, {SNAPSHOT: encode(ended)})


def load(store: Store, party_id: str, run: int) -> EndedRun | None:
    stored = store.load(run_keys(party_id, run))
    try:
        return msgspec.json.decode(stored.snapshot, type=EndedRun) if stored else None
    except msgspec.DecodeError:
        raise unreadable_data() from None


def all_keys(store: Store, party: Party | OldParty) -> list[Keys]:
    """Names the keys in the party's slot, in every run. The party's own come first."""
    run = party.run if isinstance(party, Party) else 1
    keys = [party_keys(party.id)]
    keys += [member_keys(party.id, each, run) for each in party.games.values()]
    for number in range(1, run):
        ended = load(store, party.id, number)
        keys += [member_keys(party.id, each, number) for each in (ended.games if ended else ())]
        keys.append(run_keys(party.id, number))
    return keys
