"""The replies about a game, from what one caller may see of it."""

import time
from collections.abc import Callable
from typing import TypeVar

from msgspec import Raw
from msgspec.json import decode, encode
from msgspec.structs import asdict

from service.api.games import PRESENTERS
from service.api.patches import Unpatchable, patch_between
from service.api.presenter import person_fields
from service.api.schemas import replies
from service.api.schemas.reply import Json, Reply, merge
from service.api.timestamps import timestamp
from service.api.wording import FULL_STOP, TIMED_OUT, name_of, with_reason
from service.cooperative import cooperative
from service.engine.chance import commitment
from service.engine.events import (
    Claimed,
    Ended,
    Joined,
    Move,
    Ordered,
    PlayerChanged,
    Reopened,
    TimerSet,
    Undone,
)
from service.engine.game import Game, GameWithSecrets
from service.phrase import Lang
from service.referee import timer
from service.referee.access import Principal
from service.referee.player_view import PlayerView
from service.referee.reader import LogPage
from service.referee.record import Entry, Record
from service.referee.tokens import INVITE, token_of

T = TypeVar("T")


def game(view: PlayerView, lang: Lang) -> Json:
    return _with_game_fields(_game(view.record, lang), view.record, lang)


def created(record: Record[Game], lang: Lang) -> Json:
    seen = PlayerView.of(record, Principal("host")).record
    common = replies.CreatedGame(**asdict(_game(seen, lang)), tokens=tokens(record))
    return _with_game_fields(common, seen, lang)


def results(view: PlayerView, lang: Lang) -> Json:
    state, presenter = view.record.state, PRESENTERS[view.record.game]
    players = [presenter.player_record(state, player, lang) for player in sorted(state.players)]
    common = replies.Results(*_heading(view.record), players)
    return merge(common, presenter.results(state, lang))


def events(view: PlayerView, lang: Lang) -> list[Json]:
    return [event(view.record.state, entry, lang) for entry in cooperative(view.entries)]


def event(state: Game, entry: Entry, lang: Lang) -> Json:
    presenter = PRESENTERS[state.name]
    message = presenter.message(entry.event, state, lang)
    if entry.timed_out:
        message = with_reason(message, TIMED_OUT(lang), lang)
    if presenter.more_sentences:
        message = FULL_STOP(lang).join([message, *presenter.more_sentences(entry.event, lang)])
    status = *_status(entry), entry.timed_out
    common = replies.Event(entry.seq, entry.type, timestamp(entry.at), message, *status)
    return merge(common, *_common_parts(entry, lang), *presenter.event(entry, state, lang))


def page_of_events(page: LogPage, principal: Principal, lang: Lang) -> list[Json]:
    return _shared(events, page, principal, lang)


def view(page: LogPage, principal: Principal, lang: Lang) -> replies.View:
    of_game, of_results, *of_events = _shared(_parts_of_a_view, page, principal, lang)
    role = principal.role
    you = replies.You("seat", role) if isinstance(role, int) else replies.You(role, None)
    if principal.is_organiser:
        you.organiser = True
    return replies.View(
        of_game, of_results, of_events, page.has_gap, you, _instant(time.time_ns() // 10**6)
    )


def patched(page: LogPage, previous: replies.View, view: replies.View) -> Json | replies.View:
    """Returns the view as a patch of the previous one, if a patch can say what has changed.

    It is made from the two views alone, so it tells their viewer nothing more than they do.
    """
    parts = tuple(map(bytes, (previous.game, previous.results, view.game, view.results)))
    if parts not in page.rendered:
        page.rendered[parts] = _patch(*map(decode, parts))
    if not (patch := page.rendered[parts]):
        return view
    rest = asdict(view)
    del rest["game"], rest["results"]
    return {"patch": patch, **rest}


def tokens(record: Record[Game]) -> replies.Tokens:
    if not record.protected:
        return replies.Tokens(record.host_token, [])
    free = sorted({player.seat for player in record.state.players} - {*record.state.claimed})
    seats = [token(record, seat) for seat in free]
    return replies.Tokens(record.host_token, seats, token_of(record, INVITE))


def token(record: Record[Game], seat: int) -> replies.SeatToken:
    return replies.SeatToken(seat, token_of(record, seat))


def _shared(
    render: Callable[[PlayerView, Lang], T], page: LogPage, principal: Principal, lang: Lang
) -> T:
    """Renders once for all who share the page and a language, and may see the same things."""
    record = page.record
    audience = (
        render,
        lang,
        principal.sees_private(record),
        isinstance(record.state, GameWithSecrets) and principal.role,
    )
    if audience not in page.rendered:
        page.rendered[audience] = render(PlayerView.of(record, principal, page.entries), lang)
    rendered: T = page.rendered[audience]
    return rendered


def _parts_of_a_view(view: PlayerView, lang: Lang) -> list[Raw]:
    parts = game(view, lang), results(view, lang), *events(view, lang)
    return [Raw(encode(reply)) for reply in parts]


def _patch(old_game: Json, old_results: Json, game: Json, results: Json) -> Raw | None:
    old, new = {"game": old_game, "results": old_results}, {"game": game, "results": results}
    try:
        return Raw(encode(patch_between(old, new)))
    except Unpatchable:
        return None


def _game(record: Record[Game], lang: Lang) -> replies.Game:
    state, member = record.state, record.member
    return replies.Game(
        *_heading(record),
        source=state.source,
        protected=record.protected,
        players=[
            replies.Player(*person_fields(player, lang), player.away, player.seat in state.claimed)
            for player in state.players
        ],
        rules=asdict(state.rules),
        fairness=None if state.source == "table" else _fairness(record),
        created_at=timestamp(record.created_at),
        expires_at=timestamp(record.expires_at) if record.expires_at else None,
        lobby=state.lobby,
        timer=replies.Timer(record.timer.seconds, record.timer.then) if record.timer else None,
        party=member.party if member else None,
        table=member.table if member else None,
        run=record.run,
        walk_ins=member.walk_ins if member else (),
        vacated=member.vacated if member else (),
        timer_state=timer.state_of(record),
    )


def _heading(record: Record[Game]) -> tuple[str, str, str | None, str, str | None, bool, int]:
    state = record.state
    return record.id, record.game, record.title, *_status(state), state.seq


def _status(moment: "Game | Entry") -> tuple[str, str | None, bool]:
    status = "finished" if moment.end_reason else "waiting" if moment.waiting else "playing"
    return status, moment.end_reason, moment.final


def _with_game_fields(common: replies.Game, record: Record[Game], lang: Lang) -> Json:
    reply = merge(common, PRESENTERS[record.game].game(record.state, lang))
    if turn := reply.get("turn"):
        turn.deadline = _instant(record.deadline_ms) if record.deadline_ms else None
    return reply


def _fairness(record: Record[Game]) -> replies.Fairness:
    revealed = record.server_seed if record.state.is_seed_public else None
    return replies.Fairness(commitment(bytes.fromhex(record.server_seed)), revealed)


def _common_parts(entry: Entry, lang: Lang) -> list[Reply]:
    match entry.event:
        case Move():
            pass
        case Joined(player, after, claimed):
            return [replies.JoinFields(*person_fields(player, lang), after, player.away, claimed)]
        case PlayerChanged(player, former):
            before = name_of(former, lang), former.ref, former.away
            return [replies.PlayerChangeFields(*person_fields(player, lang), player.away, *before)]
        case Ordered(seats, former_seats):
            return [replies.OrderFields(seats, former_seats)]
        case Claimed(player, claimed):
            return [replies.ClaimFields(*person_fields(player, lang), claimed)]
        case Undone(undoes, reason):
            return [replies.UndoFields(undoes, reason)]
        case Ended(reason) | Reopened(reason):
            return [replies.EndFields(reason)]
        case TimerSet(paused):
            return [replies.TimerFields(paused)]
    return []


def _instant(milliseconds: int) -> str:
    return f"{timestamp(milliseconds // 1_000)[:-1]}.{milliseconds % 1_000:03}Z"
