"""The replies about a game. Each lists what it shows, so no secret gets out by being forgotten."""

import time

from service.api.games import PRESENTERS
from service.api.presenter import View, who
from service.api.wording import Lang, common_message, name_of
from service.engine.chance import commitment
from service.engine.events import Ended, Joined, PlayerChanged, Undone
from service.engine.game import Game
from service.pace import paced
from service.referee.access import seat_token
from service.referee.reader import Page
from service.referee.record import Entry, Record


def game(record: Record[Game], lang: Lang) -> View:
    state = record.state
    return {
        **_heading(record),
        "source": state.source,
        "protected": record.protected,
        **table(state, lang),
        "fairness": None if state.source == "table" else _fairness(record),
        "created_at": _timestamp(record.created_at),
        "expires_at": record.expires_at and _timestamp(record.expires_at),
    }


def results(record: Record[Game], lang: Lang) -> View:
    return _heading(record) | standings(record.state, lang)


def table(state: Game, lang: Lang) -> View:
    """The part of a game that its log decides."""
    return {
        **_status(state),
        "seq": state.seq,
        "players": [who(player, lang) | {"away": player.away} for player in state.players],
        **PRESENTERS[state.name].game(state, lang),
    }


def standings(state: Game, lang: Lang) -> View:
    """The part of the results that the log decides."""
    return {**_status(state), "seq": state.seq, **PRESENTERS[state.name].results(state, lang)}


def event(game_name: str, entry: Entry, lang: Lang) -> View:
    return {
        "seq": entry.seq,
        "type": entry.type,
        "at": _timestamp(entry.at),
        **_common_event(entry, lang),
        **PRESENTERS[game_name].event(entry, lang),
        **_status(entry),
    }


def events(page: Page, lang: Lang) -> View:
    return {
        "events": [event(page.record.game, entry, lang) for entry in paced(page.entries)],
        "next_after": page.next_after,
        "has_more": page.has_more,
    }


def tokens(record: Record[Game]) -> View:
    seats = sorted(player.seat for player in record.state.players) if record.protected else []
    return {"host": record.host_token, "seats": [token(record, seat) for seat in seats]}


def token(record: Record[Game], seat: int) -> View:
    return {"seat": seat, "token": seat_token(record, seat)}


def _heading(record: Record[Game]) -> View:
    return {"id": record.id, "game": record.game, "title": record.title}


def _status(moment: "Game | Entry") -> View:
    status = "finished" if moment.end_reason else "playing"
    return {"status": status, "end_reason": moment.end_reason, "final": moment.final}


def _fairness(record: Record[Game]) -> View:
    return {
        "commitment": commitment(bytes.fromhex(record.server_seed)),
        "server_seed": record.server_seed if record.state.final else None,
    }


def _common_event(entry: Entry, lang: Lang) -> View:
    match entry.event:
        case Joined(player, after):
            view = who(player, lang) | {"after": after}
        case PlayerChanged(player, former):
            view = who(player, lang) | {"away": player.away, "former_name": name_of(former, lang)}
        case Undone(undoes, reason):
            view = {"undoes": undoes, "reason": reason}
        case Ended(reason):
            view = {"reason": reason}
        case _:
            return {}
    return view | {"message": common_message(entry.event, lang)}


def _timestamp(seconds: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(seconds))
