"""The app factory."""

import os
import re
from collections.abc import Callable
from typing import Any

from flask import Flask, Request, Response, request
from flask.sessions import NullSession, SessionInterface
from flask_cors import CORS
from werkzeug.middleware.proxy_fix import ProxyFix

from service.api import problems
from service.api.call import Call, Service
from service.api.observer import Observer
from service.api.pages import pages
from service.api.routes import all_routes
from service.api.routes.route import Route
from service.referee.gallery import Gallery
from service.referee.reader import Reader
from service.referee.referee import Referee
from service.settings import Settings
from service.store.connection import Connection
from service.store.feed import Feed
from service.store.games import Store

_EXPOSED_HEADERS = [
    "Content-Disposition",
    "Idempotent-Replayed",
    "Location",
    "Retry-After",
    "WWW-Authenticate",
    "X-Request-ID",
]


class _NoSessions(SessionInterface):
    _NONE = NullSession()

    def open_session(self, app: Flask, request: Request) -> NullSession:
        return self._NONE


class _App(Flask):
    """Without the work that Flask does on each request for sessions and async views."""

    session_interface = _NoSessions()

    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        return func


def create_app(settings: Settings | None = None) -> Flask:
    settings = settings or Settings.read(os.environ)
    app = _App(__name__, static_folder=None)
    app.extensions["jinhua"] = service = _service(settings)
    for route in all_routes():
        view = _view(service, route)
        app.add_url_rule(route.path, route.name, view, methods=[route.method], strict_slashes=False)
    app.register_blueprint(pages)
    app.register_error_handler(Exception, problems.answer)
    if settings.cors_origins:
        origins: list[Any] = [_exactly(origin) for origin in settings.cors_origins]
        CORS(app, origins=origins, expose_headers=_EXPOSED_HEADERS, max_age=3600, always_send=False)
    observed = Observer(app.wsgi_app, settings.log_level)
    hops = settings.proxies
    app.wsgi_app = ProxyFix(observed, x_for=hops, x_proto=hops) if hops else observed  # type: ignore[method-assign]
    return app


def _service(settings: Settings) -> Service:
    connection = Connection(settings.require_redis(), settings.replicas)
    store = Store(connection)
    reader = Reader(store)
    referee = Referee(store, reader, settings.keep_days)
    gallery = Gallery(reader, Feed(connection), settings.heartbeat_seconds)
    return Service(settings, connection, store, reader, referee, gallery)


def _view(service: Service, route: Route) -> Callable[..., Response]:
    def view(**path: object) -> Response:
        # The request itself: each use of Flask's proxy to it would cost a look-up.
        call = Call(service, request.environ["werkzeug.request"], route.name, route.rate_limited)
        return route.handler(call, **path)

    return view


def _exactly(origin: str) -> re.Pattern[str]:
    """Flask-CORS would take a plain string with brackets, as in IPv6, for a pattern."""
    return re.compile(".*" if origin == "*" else re.escape(origin) + r"\Z", re.IGNORECASE)
