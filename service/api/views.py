"""The replies about a game, from what one caller may see of it."""

import time
from functools import lru_cache

from msgspec import Raw
from msgspec.json import encode
from msgspec.structs import asdict

from service.api.games import PRESENTERS
from service.api.presenter import who
from service.api.schemas import replies
from service.api.schemas.reply import Reply, Whole, together
from service.api.wording import name_of
from service.engine.chance import commitment
from service.engine.commands import Role
from service.engine.events import Ended, Joined, PlayerChanged, Undone
from service.engine.game import Game
from service.pace import paced
from service.phrase import Lang
from service.referee.access import Sight, seat_token
from service.referee.reader import Page
from service.referee.record import Entry, Record


def game(sight: Sight, lang: Lang) -> Whole:
    record = sight.record
    return together(_game(record, lang), PRESENTERS[record.game].game(record.state, lang))


def created(record: Record[Game], lang: Lang) -> Whole:
    seen = Sight.of(record, "host").record
    common = replies.CreatedGame(**asdict(_game(seen, lang)), tokens=tokens(record))
    return together(common, PRESENTERS[seen.game].game(seen.state, lang))


def results(sight: Sight, lang: Lang) -> Whole:
    state, presenter = sight.record.state, PRESENTERS[sight.record.game]
    players = [presenter.record(state, player, lang) for player in sorted(state.players)]
    common = replies.Results(*_heading(sight.record), players)
    return together(common, presenter.results(state, lang))


def events(sight: Sight, lang: Lang) -> list[Whole]:
    return [event(sight.record.state, entry, lang) for entry in paced(sight.entries)]


def event(state: Game, entry: Entry, lang: Lang) -> Whole:
    presenter = PRESENTERS[state.name]
    message = presenter.message(entry.event, state, lang)
    status = _status(entry.end_reason, entry.final)
    common = replies.Event(entry.seq, entry.type, _timestamp(entry.at), message, *status)
    return together(common, *_common_parts(entry, lang), *presenter.event(entry, state, lang))


def view(page: Page, role: Role, lang: Lang) -> replies.View:
    """Rendered once for all who share the page and a language, unless the game hides something."""
    audience = lang, page.record.state.hides and role
    if audience not in page.rendered:
        sight = Sight.of(page.record, role, page.entries)
        wholes = game(sight, lang), results(sight, lang), *events(sight, lang)
        page.rendered[audience] = [Raw(encode(whole)) for whole in wholes]
    of_game, of_results, *of_events = page.rendered[audience]
    you = replies.You("seat", role) if isinstance(role, int) else replies.You(role, None)
    return replies.View(of_game, of_results, of_events, page.has_gap, you)


def tokens(record: Record[Game]) -> replies.Tokens:
    seats = sorted(player.seat for player in record.state.players) if record.protected else []
    return replies.Tokens(record.host_token, [token(record, seat) for seat in seats])


def token(record: Record[Game], seat: int) -> replies.SeatToken:
    return replies.SeatToken(seat, seat_token(record, seat))


def _game(record: Record[Game], lang: Lang) -> replies.Game:
    state = record.state
    return replies.Game(
        *_heading(record),
        source=state.source,
        protected=record.protected,
        players=[replies.Player(*who(player, lang), player.away) for player in state.players],
        rules=asdict(state.rules),
        fairness=None if state.source == "table" else _fairness(record),
        created_at=_timestamp(record.created_at),
        expires_at=_timestamp(record.expires_at) if record.expires_at else None,
    )


def _heading(record: Record[Game]) -> tuple[str, str, str | None, str, str | None, bool, int]:
    state = record.state
    return record.id, record.game, record.title, *_status(state.end_reason, state.final), state.seq


def _status(end_reason: str | None, final: bool) -> tuple[str, str | None, bool]:
    return "finished" if end_reason else "playing", end_reason, final


def _fairness(record: Record[Game]) -> replies.Fairness:
    revealed = record.server_seed if record.state.final else None
    return replies.Fairness(commitment(bytes.fromhex(record.server_seed)), revealed)


def _common_parts(entry: Entry, lang: Lang) -> list[Reply]:
    match entry.event:
        case Joined(player, after):
            return [replies.Joining(*who(player, lang), after)]
        case PlayerChanged(player, former):
            return [replies.Changing(*who(player, lang), player.away, name_of(former, lang))]
        case Undone(undoes, reason):
            return [replies.Undoing(undoes, reason)]
        case Ended(reason):
            return [replies.Ending(reason)]
    return []


@lru_cache(maxsize=1_024)
def _timestamp(seconds: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(seconds))
