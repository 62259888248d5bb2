"""One request, as a route sees it."""

import ipaddress
import re
from collections.abc import Mapping
from typing import Any, cast

import flask
from flask import Request, current_app, g

from service.api.http.body import MAX_BYTES, read_body
from service.api.http.language import lang_of
from service.api.http.problems import RateLimited
from service.api.schemas.fields import RequestSchema
from service.api.services import Services
from service.engine.game import Game
from service.engine.refusals import InvalidInput
from service.phrase import Lang
from service.referee.access import Principal, Unauthorized, matches_any
from service.referee.caller import Caller
from service.referee.player_view import PlayerView
from service.referee.record import Record
from service.referee.retries import Retry

_BYTES_PER_COUNT = 64 * 1024  # A standard game stores less than this.
_WITH_PORT = re.compile(r"\[(.*)\](?::\d+)?|([\d.]+):\d+")


class RequestContext:
    """Reads a request by its route's schemas. A stream keeps it after Flask's context has ended."""

    def __init__(
        self,
        operation: str,
        query: RequestSchema | None,
        body: RequestSchema | None,
        rate_limited: bool,
    ) -> None:
        self.services: Services = current_app.extensions["jinhua"]
        self.request: Request = flask.request._get_current_object()  # type: ignore[attr-defined]
        scheme, _, token = self.request.environ.get("HTTP_AUTHORIZATION", "").partition(" ")
        self.token: str | None = token.strip() if scheme.lower() == "bearer" else None
        self._operation = operation
        self._query = query
        self._body = body
        self._rate_limited = rate_limited
        self._counted = 0

    @property
    def lang(self) -> Lang:
        return lang_of(self.request)

    def read_body(self, max_bytes: int = MAX_BYTES) -> dict[str, Any]:
        g.body = body = read_body(self.request, max_bytes)  # An error points into it.
        return body

    def load(self, max_bytes: int = MAX_BYTES) -> dict[str, Any]:
        assert self._body
        body = self.read_body(max_bytes)
        return cast(dict[str, Any], self._body.load(body) if body else {**self._body.defaults})

    def query(self) -> dict[str, Any]:
        assert self._query
        given = {name: self.request.args.get(name) or None for name in self._query.fields}
        return dict(self._query.load(given))

    def player_view(self, game_id: str) -> PlayerView:
        record = self.services.reader.record(game_id)
        return PlayerView.of(record, self.principal_for(record))

    def principal_for(self, record: Record[Game]) -> Principal:
        return self.services.authenticator.identify_reader(record, self.token)

    def as_host(self, game_id: str) -> Record[Game]:
        record = self.services.reader.record(game_id)
        self.services.authenticator.require_host(record, self.token)
        return record

    def api_key(self) -> str | None:
        if not (known := self.services.settings.api_keys):
            return None
        if not matches_any(given := self.request.headers.get("X-API-Key", ""), known):
            raise Unauthorized(
                "Creating a game, a party or a campaign here needs a valid key in X-API-Key.",
                "在这里创建对局或活动需要在 X-API-Key 请求头中提供有效的密钥。",
            )
        return given

    def caller(
        self, credential: str | None, given: Mapping[str, Any], shortest_key: int = 1
    ) -> Caller:
        key = self._key(shortest_key)
        retry = Retry.of(credential, key, self._operation, given) if key else None
        return Caller(credential, retry, self.lang, self.count_against_rate_limit)

    def _key(self, shortest: int) -> str | None:
        header: str | None = self.request.environ.get("HTTP_IDEMPOTENCY_KEY")
        if header is None:
            return None
        key = header[1:-1] if header.startswith('"') and header.endswith('"') else header
        if not shortest <= len(key) <= 200:
            raise InvalidInput(
                f"Must be {shortest} to 200 characters here. Use a random UUID.",
                f"这里必须是 {shortest} 到 200 个字符。请用随机的 UUID。",
                "Idempotency-Key",
            )
        return key

    def count_against_rate_limit(self, size: int) -> None:
        # A move that is decided again after a conflict must count only once.
        more = 1 + size // _BYTES_PER_COUNT - self._counted
        if self._rate_limited and more > 0 and (limit := self.services.settings.rate_limit):
            self._counted += more
            total, seconds_left = self.services.store.count(self.address(), more, 60)
            if total - self._counted >= limit:
                raise RateLimited(limit, max(seconds_left, 1))

    def address(self) -> str:
        """Returns the address by which the rate limit and the viewers' places count."""
        given = self.request.remote_addr or ""
        if port_too := _WITH_PORT.fullmatch(given):  # Some proxies write the port too.
            given = port_too[1] or port_too[2] or ""
        try:
            address = ipaddress.ip_address(given)
        except ValueError:  # This is a Unix socket, or a proxy that sent no address.
            return "unknown"
        if address.version == 4:
            return str(address)
        # One IPv6 subscriber has a whole /64.
        return str(address.ipv4_mapped or ipaddress.ip_network((address, 64), strict=False))
