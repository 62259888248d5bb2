"""The log: in pages, or live."""

from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from functools import partial
from itertools import chain

import msgspec
from flask import Response

from service.api import views
from service.api.call import Call
from service.api.routes.route import route
from service.api.schemas import moves, replies
from service.api.sending import json_reply, on_hang_up, promptly
from service.api.wording import Lang
from service.engine.refusals import NotFound
from service.referee.gallery import Rewound
from service.referee.reader import Page
from service.store.games import Unopenable

_EVENTS = moves.EventsQuery()
_CURSOR = moves.Cursor()
_STREAM_PAGE = 50


@route("GET", "/games/<id>/events", reply=replies.EventPage, query=_EVENTS)
def list_events(call: Call, id: str) -> Response:
    """Read the log, oldest first

    Pass `next_after` as the next call's `after`. A final game has nothing to wait for.
    """
    query, lang = call.query(_EVENTS), call.lang()
    cursor = id, query["after"], query["limit"]
    if not query["wait"]:
        return json_reply(views.events(call.service.reader.page(*cursor), lang))
    pages = call.service.gallery.follow(*cursor, partial(on_hang_up, call.request), query["wait"])
    with closing(pages), suppress(Rewound):
        for page in pages:
            if page.entries:
                break
    return json_reply(views.events(page, lang))


@route("GET", "/games/<id>/stream", reply="text/event-stream", query=_CURSOR)
def stream_events(call: Call, id: str) -> Response:
    """Follow the log as Server-Sent Events

    Each event is an unnamed message with `id: <seq>`. Resume with `Last-Event-ID` or `after`.
    The stream closes after a final event, or if the game is deleted. If the log loses events that
    were sent, as by a restore, it closes with a bare `id: 0`: read it again from the start.
    """
    resumed, lang = call.header("Last-Event-ID"), call.lang()
    cursor = _CURSOR.load({"after": resumed}) if resumed else call.query(_CURSOR)
    pages = call.service.gallery.follow(
        id, cursor["after"], _STREAM_PAGE, partial(on_hang_up, call.request)
    )
    first = next(pages)
    if first.is_last and not first.entries:
        pages.close()
        return Response(status=204)
    messages = _messages(chain([first], pages), lang)
    response = Response(promptly(messages), mimetype="text/event-stream")
    response.headers["X-Accel-Buffering"] = "no"  # or nginx would hold the messages back
    response.call_on_close(pages.close)
    return response


def _messages(pages: Iterable[Page], lang: Lang) -> Iterator[bytes]:
    yield b"retry: 1000\n\n"
    try:
        for page in pages:
            for entry in page.entries:
                event = msgspec.json.encode(views.event(page.record.game, entry, lang))
                yield b"id: %d\ndata: %b\n\n" % (entry.seq, event)
            if not page.entries:
                yield b": heartbeat\n\n"
    except Rewound:
        yield b"id: 0\n\n"  # so that a browser starts over when it reconnects
    except (NotFound, Unopenable):
        pass
