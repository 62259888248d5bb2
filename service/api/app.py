"""The app factory."""

import os
import re
from typing import Any

from flask import Flask
from flask_cors import CORS
from werkzeug.middleware.proxy_fix import ProxyFix

from service.api.assets import assets
from service.api.guides import guides
from service.api.http import problems, request_log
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
    if settings.cors_origins:
        origins: list[Any] = [_exactly(origin) for origin in settings.cors_origins]
        CORS(app, origins=origins, expose_headers=_EXPOSED_HEADERS, max_age=3600, always_send=False)
    if hops := settings.proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=hops, x_proto=hops)  # type: ignore[method-assign]
    return app


def _exactly(origin: str) -> re.Pattern[str]:
    """Flask-CORS would take a plain string with brackets, as in IPv6, for a pattern."""
    return re.compile(".*" if origin == "*" else re.escape(origin) + r"\Z", re.IGNORECASE)
