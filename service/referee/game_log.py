"""A game's log as its viewers read it. Their reads make the timer's moves."""

from contextlib import suppress

from service.engine.commands import Role
from service.referee import timer
from service.referee.access import Authenticator, Unauthorized
from service.referee.locks import Busy
from service.referee.reader import Cursor, LogPage, Reader
from service.referee.referee import Referee
from service.store.errors import StoreUnavailable


class GameLog:
    """Implements `LogSource`."""

    def __init__(self, reader: Reader, referee: Referee, authenticator: Authenticator) -> None:
        self._reader = reader
        self._referee = referee
        self._authenticator = authenticator

    def read_once(self, cursor: Cursor) -> LogPage:
        page = self._reader.page(cursor)
        with suppress(StoreUnavailable, Busy):
            return self._after_time_out(page, cursor)
        return page

    def read(self, cursor: Cursor) -> LogPage:
        return self._after_time_out(self._reader.page(cursor), cursor)

    def seconds_left(self, page: LogPage) -> float | None:
        return timer.seconds_left(page.record)

    def role(self, page: LogPage, token: str | None) -> Role:
        try:
            return self._authenticator.identify(page.record, token).role
        except Unauthorized:  # The route decides whether that is an error.
            return "viewer"

    def _after_time_out(self, page: LogPage, cursor: Cursor) -> LogPage:
        if not timer.is_due(page.record):
            return page
        self._referee.time_out(cursor.game_id)
        return self._reader.page(cursor)
