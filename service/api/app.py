"""The app factory."""

import os
import re
from typing import Any
from wsgiref.types import WSGIApplication

from flask import Flask
from flask_cors import CORS
from werkzeug.middleware.proxy_fix import ProxyFix

from service.api.assets import assets
from service.api.guides import guides
from service.api.http import problems, request_log, rewriting
from service.api.pages import pages
from service.api.routes import ALL_ROUTES
from service.api.services import bootstrap
from service.settings import Settings

_EXPOSED_HEADERS = [
    "Content-Disposition",
    "ETag",
    "Idempotent-Replayed",
    "Location",
    "Retry-After",
    "WWW-Authenticate",
    "X-Request-ID",
]


def create_app(settings: Settings | None = None) -> Flask:
    settings = settings or Settings.read(os.environ)
    app = Flask(__name__, static_folder=None)
    app.extensions["jinhua"] = bootstrap(settings)
    for blueprint in (*ALL_ROUTES, pages, assets, guides):
        app.register_blueprint(blueprint)
    app.register_error_handler(Exception, problems.error_response)
    request_log.install(app, settings.log_level)
    app.before_request(rewriting.refuse_other_overrides)
    if settings.cors_origins:
        origins: list[Any] = [_exactly(origin) for origin in settings.cors_origins]
        CORS(app, origins=origins, expose_headers=_EXPOSED_HEADERS, max_age=3600, always_send=False)
    wsgi_app: WSGIApplication = rewriting.with_method_override(app.wsgi_app)
    if hops := settings.proxies:
        wsgi_app = ProxyFix(rewriting.with_forwarded_prefix(wsgi_app), x_for=hops, x_proto=hops)
    app.wsgi_app = wsgi_app  # type: ignore[method-assign, assignment]
    return app


def _exactly(origin: str) -> re.Pattern[str]:
    """Flask-CORS would take a plain string with brackets, as in IPv6, for a pattern."""
    return re.compile(".*" if origin == "*" else re.escape(origin) + r"\Z", re.IGNORECASE)
