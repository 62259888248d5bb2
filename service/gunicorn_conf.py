"""Settings and hooks for `gunicorn -c python:service.gunicorn_conf`.

The master imports this before gevent has patched anything, so the app is imported only in hooks.
"""

import os
import resource
import shutil
import tempfile
from contextlib import suppress
from typing import Any

from gunicorn.glogging import Logger

from service import log
from service.settings import SettingError, Settings


class JsonLogger(Logger):
    def setup(self, cfg: Any) -> None:  # at the start, and again at each SIGHUP
        super().setup(cfg)
        for handler in self.error_log.handlers:
            handler.setFormatter(log.Formatter())


wsgi_app = "service.api.app:create_app()"
bind = "127.0.0.1:8000"
workers = 2
worker_class = "gevent"
worker_connections = 2_000
keepalive = 5  # also the time that a client has to send its headers
graceful_timeout = 15
logger_class = JsonLogger
loglevel = "warning"
control_socket_disable = True  # its one default path would be fought over by two servers

_METRICS = "PROMETHEUS_MULTIPROC_DIR"


def on_starting(server: Any) -> None:
    try:
        Settings.read(os.environ).require_redis()
    except SettingError as error:
        raise SystemExit(f"Error: {error}") from None
    # Each stream is an open file, and many systems start a process with room for only 256 or 1,024.
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = server.cfg.worker_connections + 256
    with suppress(ValueError, OSError):
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))
    if _METRICS not in os.environ:
        server.own_metrics_dir = os.environ[_METRICS] = tempfile.mkdtemp(prefix="jinhua-metrics-")


def post_worker_init(worker: Any) -> None:
    import gevent

    from service.store.connection import StoreUnavailable
    from service.store.durability import risks

    service = worker.wsgi.extensions["jinhua"]
    open_files, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    # Viewers never take the last quarter of the connections, so moves always get in.
    service.gallery.capacity = min(worker.cfg.worker_connections, open_files) * 3 // 4

    def end_streams_when_told_to_stop() -> None:
        while worker.alive:
            gevent.sleep(0.2)
        service.gallery.close()

    def warn_of_risks() -> None:
        try:
            warnings = risks(service.connection)
        except StoreUnavailable as error:
            warnings = [f"Redis does not answer: {error}"]
        for warning in warnings:
            log.write("warning", warning)

    gevent.spawn(end_streams_when_told_to_stop)
    if worker.age == 1:
        gevent.spawn(warn_of_risks)


def child_exit(server: Any, worker: Any) -> None:
    from prometheus_client import multiprocess

    multiprocess.mark_process_dead(worker.pid)


def on_exit(server: Any) -> None:
    if folder := getattr(server, "own_metrics_dir", None):
        shutil.rmtree(folder, ignore_errors=True)
