"""Follows a game's log or a campaign's, as a wait or as a stream of Server-Sent Events."""

from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, suppress
from functools import partial
from itertools import chain

from flask import Response
from msgspec.json import encode

from service.api.context import RequestContext
from service.api.http.responses import on_hang_up, with_send_timeout
from service.api.schemas import moves
from service.engine.refusals import NotFound
from service.referee.access import Unauthorized
from service.referee.reader import Cursor
from service.referee.subscriptions import LogRewound, LogSource, P
from service.store.errors import StoreUnavailable
from service.store.games import UnreadableData

STREAM = "text/event-stream"


def wait_for(
    context: RequestContext,
    source: LogSource[P],
    cursor: Cursor,
    seconds: int,
    has_news: Callable[[P], bool],
) -> P | None:
    """Returns None if there is no time to wait, or if the log is replaced meanwhile."""
    if seconds:
        with closing(_follow(context, source, cursor, seconds)) as pages, suppress(LogRewound):
            for page in pages:
                if has_news(page):
                    break
            return page
    return None


def stream(
    context: RequestContext,
    source: LogSource[P],
    cursor: Cursor,
    messages: Callable[[P], list[bytes]],
) -> Response:
    pages = _follow(context, source, cursor)
    try:
        opening = messages(first := next(pages))
    except (Unauthorized, StoreUnavailable):
        pages.close()
        raise
    if first.is_last and not opening:
        pages.close()
        return Response(status=204)
    response = Response(
        with_send_timeout(_chunks(chain([opening], map(messages, pages)))), mimetype=STREAM
    )
    response.headers["X-Accel-Buffering"] = "no"  # Otherwise nginx would hold the messages back.
    response.call_on_close(pages.close)
    return response


def _chunks(batches: Iterable[list[bytes]]) -> Iterator[bytes]:
    yield b"retry: 1000\n\n"
    try:
        for batch in batches:
            yield from batch or [b": heartbeat\n\n"]
    except LogRewound:
        yield b"id: 0\n\n"  # A browser then starts over when it reconnects.
    except (NotFound, UnreadableData, Unauthorized, StoreUnavailable):
        pass


def _follow(
    context: RequestContext, source: LogSource[P], cursor: Cursor, seconds: float = float("inf")
) -> Generator[P, None, None]:
    hang_up = partial(on_hang_up, context.request)
    return context.services.subscriptions.follow(
        source, cursor, context.address(), context.token, hang_up, seconds
    )


def resumed_after(context: RequestContext) -> int:
    resumed = context.request.headers.get("Last-Event-ID")
    return int(
        (moves.CursorQuery().load({"after": resumed}) if resumed else context.query())["after"]
    )


def message(seq: int, data: object) -> bytes:
    return b"id: %d\ndata: %b\n\n" % (seq, encode(data))
