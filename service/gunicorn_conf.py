"""Settings and hooks for `gunicorn -c python:service.gunicorn_conf`.

The master imports this before gevent has patched anything, so the app is imported only in hooks.
"""

import gc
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
            handler.addFilter(lambda _: cfg.errorlog != "-" or log.has_room())


wsgi_app = "service.api.app:create_app()"
bind = "127.0.0.1:8000"
workers = 2
worker_class = "gevent"
worker_connections = 2_000
keepalive = 5  # also the time that a client has to send its headers
graceful_timeout = 15
worker_tmp_dir = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None  # no cleaner comes there
logger_class = JsonLogger
loglevel = "warning"
control_socket_disable = True  # its one default path would be fought over by two servers

_METRICS = "PROMETHEUS_MULTIPROC_DIR"
_OWN_FILES = 64  # for a worker's connections to Redis, its metrics, and files being sent


def on_starting(server: Any) -> None:
    if server.cfg.preload_app:
        raise SystemExit(
            "Error: Leave out --preload. Jinhua must load after gevent, in each worker."
        )
    try:
        Settings.read(os.environ).require_redis()
    except SettingError as error:
        raise SystemExit(f"Error: {error}") from None
    # Each stream is an open file, and many systems start a process with room for only 256 or 1,024.
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = server.cfg.worker_connections + _OWN_FILES
    with suppress(ValueError, OSError):
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))
    if _METRICS not in os.environ:
        server.own_metrics_dir = os.environ[_METRICS] = tempfile.mkdtemp(prefix="jinhua-metrics-")


def pre_fork(server: Any, worker: Any) -> None:
    open_files, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    if open_files != resource.RLIM_INFINITY:
        room = max(open_files - _OWN_FILES, open_files // 2)
        worker.worker_connections = min(worker.worker_connections, room)


def post_worker_init(worker: Any) -> None:
    import gevent

    from service import metrics
    from service.store.connection import StoreUnavailable
    from service.store.durability import risks

    service = worker.wsgi.extensions["jinhua"]
    # Viewers never take the last quarter of the connections, so moves always get in.
    service.gallery.capacity = worker.worker_connections * 3 // 4
    gc.freeze()  # or each full collection would walk all the code, while requests wait
    gc.set_threshold(10_000)

    def keep_house() -> None:
        while worker.alive:
            metrics.keep_files()
            gevent.sleep(0.2)
        service.gallery.close()

    def follow_the_nodes() -> None:
        """An idle worker meets no error that would tell it of a failover."""
        while worker.alive:
            with suppress(StoreUnavailable):
                service.connection.look_again()
            gevent.sleep(1)

    def warn_of_risks() -> None:
        try:
            warnings = risks(service.connection)
        except StoreUnavailable as error:
            warnings = [f"Redis does not answer: {error}"]
        for warning in warnings:
            log.write("warning", warning)

    gevent.spawn(keep_house)
    gevent.spawn(follow_the_nodes)
    if worker.age == 1:
        gevent.spawn(warn_of_risks)


def pre_request(worker: Any, request: Any) -> None:
    # An idle connection is kept for five seconds, which a crowded worker cannot afford.
    if worker.wsgi.extensions["jinhua"].gallery.is_full:
        request.force_close()


def child_exit(server: Any, worker: Any) -> None:
    from prometheus_client import multiprocess

    with suppress(OSError):
        multiprocess.mark_process_dead(worker.pid)


def on_exit(server: Any) -> None:
    if folder := getattr(server, "own_metrics_dir", None):
        shutil.rmtree(folder, ignore_errors=True)
