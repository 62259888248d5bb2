"""A bare Flask route that makes one Redis call, and the service's gunicorn settings for it."""

import os
from typing import Any

from service import gunicorn_conf

wsgi_app = "bench.baseline:create_app()"
worker_class = gunicorn_conf.worker_class
worker_connections = gunicorn_conf.worker_connections
keepalive = gunicorn_conf.keepalive
control_socket_disable = gunicorn_conf.control_socket_disable


def create_app() -> Any:
    # Only now has gevent patched the standard library.
    import flask
    import redis

    app = flask.Flask(__name__)
    client = redis.Redis.from_url(os.environ["REDIS_URL"])

    @app.post("/count")
    def count() -> dict[str, object]:
        return {"count": client.incr("count")}

    return app
