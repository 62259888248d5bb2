"""Gives each request an id, the standard headers, a line in the log and a count in the metrics."""

import random
import re
import time

import flask
from flask import Flask, Response, g

from service import log, metrics

_REQUEST_ID = re.compile(r"[\w.-]{1,64}", re.ASCII)
_METHODS = {"GET", "HEAD", "POST", "PATCH", "PUT", "DELETE", "OPTIONS"}
_PROBES = {"/healthz", "/readyz", "/metrics"}
_GAME_ID_START = re.compile("[0-9a-f]{8}")


def install(app: Flask, log_level: str) -> None:
    @app.before_request
    def note_the_time() -> None:
        g.began = time.perf_counter()

    @app.after_request
    def record(response: Response) -> Response:
        request = flask.request._get_current_object()  # type: ignore[attr-defined]
        seconds, status = time.perf_counter() - g.began, response.status_code
        given = request.environ.get("HTTP_X_REQUEST_ID", "")
        request_id = given if _REQUEST_ID.fullmatch(given) else f"{random.getrandbits(64):016x}"
        response.headers.add("X-Request-ID", request_id)
        response.headers.add("X-Content-Type-Options", "nosniff")
        response.headers.setdefault("Cache-Control", "no-store")
        # A path would bring users' text into the log, and a new series of metrics for each game.
        route = rule.rule if (rule := request.url_rule) else "unmatched"
        method = request.method if request.method in _METHODS else "other"
        metrics.count_request(method, route, status, seconds)
        if status >= 500 or (log_level == "info" and route not in _PROBES):
            fields = {"request_id": request_id, "method": method, "route": route, "status": status}
            fields |= {"ms": round(seconds * 1000, 1), **g.get("error_fields", {})}
            # A whole id is enough to play an open game.
            if game := _GAME_ID_START.match((request.view_args or {}).get("id", "")):
                fields["game"] = game[0]
            log.write("info" if status < 500 else "error", "request", **fields)
        return response
