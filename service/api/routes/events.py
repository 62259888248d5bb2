"""Following a game: its log or its view, at once, as a wait, or as a stream."""

from collections.abc import Callable

from flask import Response

from service.api import following, views
from service.api.context import RequestContext
from service.api.http.compression import compressed
from service.api.http.responses import json_reply
from service.api.routing import Routes
from service.api.schemas import moves, replies
from service.engine.game import GameWithSecrets
from service.referee.access import Principal
from service.referee.reader import Cursor, LogPage

_PAGE = 50
_STREAMING = {
    "media_types": (following.STREAM,),
    "headers": ("resume",),
    "other_success": (204, "The game is final, and all has been sent.", None),
}

routes = Routes(__name__, tag="events", credential="if_needed")


@routes.add("GET", "/games/<id>/events", reply=replies.EventPage, query=moves.EventsQuery())
def list_events(context: RequestContext, id: str) -> Response:
    """Read the log, oldest first

    Pass `next_after` as the next call's `after`. A final game has nothing to wait for.
    """
    query, lang = context.query(), context.lang

    def has_news(page: LogPage) -> bool:
        context.principal_for(page.record)
        return bool(page.entries)

    page = _wait_for(context, Cursor(id, query["after"], query["limit"]), query["wait"], has_news)
    events = views.page_of_events(page, context.principal_for(page.record), lang)
    return _reply(page, replies.EventPage(events, page.next.after, page.has_more))


@routes.add("GET", "/games/<id>/stream", query=moves.CursorQuery(), **_STREAMING)
def stream_events(context: RequestContext, id: str) -> Response:
    """Follow the log as Server-Sent Events

    Each event is an unnamed message with `id: <seq>`. Resume with `Last-Event-ID` or `after`.
    The stream closes after a final event, or if the game is deleted. If the log loses events that
    were sent, as by a restore, it closes with a bare `id: 0`: read it again from the start.
    """
    lang = context.lang

    def messages(page: LogPage) -> list[bytes]:
        events = views.page_of_events(page, context.principal_for(page.record), lang)
        return [following.message(event["seq"], event) for event in events]

    return following.stream(
        context,
        context.services.game_log,
        Cursor(id, following.resumed_after(context), _PAGE),
        messages,
    )


@routes.add("GET", "/games/<id>/view", reply=replies.View, query=moves.ViewQuery(), **_STREAMING)
def get_view(context: RequestContext, id: str) -> Response:
    """Read all that a screen needs, from one snapshot

    The next `after` is `game.seq`; one beyond it counts as 0. A token that is not valid gets 401.
    With `Accept: text/event-stream` it is a stream of views: one at once, then one for each change
    or burst of changes, with `id: <game.seq>`. It ends when the game is final or gone, or the token
    has been replaced.

    With `patches=true`, a later message may have `patch: {game, results}` in place of `game` and
    `results`, to be applied to those of the view before it. Where the patch has an object and the
    view has an object or an array, apply each member to that key or index. Any other value, null
    included, replaces the view's.
    """
    query, lang = context.query(), context.lang

    def caller_at(page: LogPage) -> Principal:
        return context.services.authenticator.identify(page.record, context.token)

    if following.STREAM not in (context.request.headers.get("Accept") or ""):

        def has_news(page: LogPage) -> bool:
            caller_at(page)
            return bool(page.record.state.seq != query["after"])

        page = _wait_for(
            context, Cursor(id, query["after"], _PAGE, latest=True), query["wait"], has_news
        )
        return _reply(page, views.view(page, caller_at(page), lang))

    cursor = Cursor(id, following.resumed_after(context), _PAGE, latest=True)
    resumed, shown = bool(context.request.headers.get("Last-Event-ID")), None
    previous: replies.View | None = None

    def messages(page: LogPage) -> list[bytes]:
        nonlocal shown, previous
        principal, seq = caller_at(page), page.record.state.seq
        # A browser would otherwise reconnect to a final game for ever.
        if seq == shown or (resumed and page.is_last and seq == cursor.after):
            return []
        view = views.view(page, principal, lang)
        update = views.patched(page, previous, view) if previous else view
        shown, previous = seq, view if query["patches"] else None
        return [following.message(seq, update)]

    return following.stream(context, context.services.game_log, cursor, messages)


def _reply(page: LogPage, body: object) -> Response:
    response = json_reply(body)
    return response if isinstance(page.record.state, GameWithSecrets) else compressed(response)


def _wait_for(
    context: RequestContext, cursor: Cursor, seconds: int, has_news: Callable[[LogPage], bool]
) -> LogPage:
    log = context.services.game_log
    # Only a read of the view makes the timer's move, since it means that somebody is watching.
    read = log.read_once if cursor.latest else context.services.reader.page
    return following.wait_for(context, log, cursor, seconds, has_news) or read(cursor)
