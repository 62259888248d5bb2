"""Real Redis and gunicorn processes, each on a loopback port of its own."""

import os
import random
import re
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from itertools import combinations
from pathlib import Path

import httpx
import pytest
import redis

from service.cli.private_redis.program import redis_program

ROOT = Path(__file__).parents[2]
BIN = Path(sys.executable).parent
# Otherwise each client would load the system's certificates, which takes longer than most tests.
PLAIN_HTTP = {"verify": False, "trust_env": False}
# The environment for another project's tool, whose deprecations are not ours to mend.
OTHER_TOOL = {"PYTHONWARNINGS": ""}

_SAFE = ["--appendonly", "yes", "--appendfsync", "always", "--aof-load-truncated", "no"]
_QUICK_FAILOVER = [
    *["--cluster-node-timeout", "2000", "--cluster-replica-validity-factor", "0"],
    *["--repl-diskless-sync-delay", "0", "--repl-ping-replica-period", "1"],
]


def lacking(reason):
    """CI lets no test be skipped."""
    (pytest.fail if os.environ.get("TESTS_MUST_ALL_RUN") else pytest.skip)(reason)


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while True:
        with suppress(httpx.TransportError, redis.ConnectionError, redis.TimeoutError):
            if value := condition():
                return value
        assert time.monotonic() < deadline, "The condition never came true"
        time.sleep(0.03)


def assert_no_warning(output):
    """A warning that was raised in the background fails no request, but it is printed."""
    warned = [line for line in output.splitlines() if re.search(r"[a-z]Warning\b", line)]
    assert not warned, "\n".join(warned)


def free_port():
    """Below the ephemeral range, with the Cluster bus's port, 10,000 higher, free too."""
    while True:
        port = random.SystemRandom().randrange(12_000, 22_000)
        with suppress(OSError), socket.socket() as one, socket.socket() as bus:
            one.bind(("127.0.0.1", port))
            bus.bind(("127.0.0.1", port + 10_000))
            return port


def children(pid):
    rows = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,args="], text=True).splitlines()
    found = [row.split(maxsplit=2) for row in rows]
    return {int(child): command for child, parent, command in found if int(parent) == pid}


def alive(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True)
    return bool(state.stdout.strip()) and not state.stdout.strip().startswith("Z")


class Process:
    scheme = "http"

    def __init__(self):
        self._folder = tempfile.TemporaryDirectory(dir="/tmp")  # short enough for a socket
        self.folder = Path(self._folder.name)
        self.port = free_port()
        self.process = None

    def __enter__(self):
        try:
            self.start()
        except BaseException as error:
            error.add_note(self.log if self.process else "")
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        with self._folder:
            if self.process:
                self.send_signal(signal.SIGCONT)
                self.stop()
                assert_no_warning(self.log)

    def spawn(self, command, ready, env=None, **options):
        with (self.folder / "log").open("a") as log:
            options = {"cwd": self.folder, "stdout": log, "stderr": log, **options}
            self.process = subprocess.Popen(command, env=env, stdin=subprocess.DEVNULL, **options)
        eventually(lambda: self.process.poll() is not None or ready())
        assert self.process.poll() is None, "It stopped at once"

    def answers(self):
        return httpx.get(f"{self.url}/healthz", **PLAIN_HTTP).is_success

    def send_signal(self, number):
        self.process.send_signal(number)

    def stop(self, number=signal.SIGTERM):
        self.send_signal(number)
        return self.process.wait(40)

    @property
    def url(self):
        return f"{self.scheme}://127.0.0.1:{self.port}"

    @property
    def log(self):
        return (self.folder / "log").read_text()


class RedisServer(Process):
    scheme = "redis"

    def __init__(self, *flags, password=None, program=None):
        super().__init__()
        self.program = program or redis_program(install=False)
        self.socket = self.folder / "redis.sock"
        self.flags = [*flags, *(["--requirepass", password] if password else [])]
        self.client = redis.Redis.from_url(f"unix://{self.socket}", password=password, protocol=2)

    def start(self):
        own = ["--bind", "127.0.0.1", "--port", str(self.port), "--unixsocket", str(self.socket)]
        command = [self.program, *own, "--save", "", *_SAFE, *self.flags]
        self.spawn(command, self.client.ping, os.environ | {"LC_ALL": "C"})

    def cluster(self, *words):
        return self.client.execute_command("CLUSTER", *words)

    def is_in_sync(self):
        return self.client.info("replication").get("master_link_status") == "up"

    def cut_off_replicas(self):
        self.client.execute_command("ACL", "SETUSER", "default", "-psync", "-sync")
        self.client.client_kill_filter(_type="slave")

    def __enter__(self):
        try:
            self.start()
        except AssertionError:  # a parallel run may have taken the port since it was found free
            self.stop()
            self.port = free_port()
            return super().__enter__()
        return self

    def __exit__(self, *_):
        self.client.close()
        super().__exit__()


def start_cluster(stack, replicated=False, flags=lambda node: []):
    """Three primaries. If they are replicated, their replicas follow them in the list."""
    shared = ["--cluster-enabled", "yes", *(_QUICK_FAILOVER if replicated else [])]
    nodes = [RedisServer(*shared) for _ in range(6 if replicated else 3)]
    for node in nodes:
        node.flags += flags(node)
        stack.enter_context(node)
    for index, node in enumerate(nodes[:3]):
        node.cluster("SET-CONFIG-EPOCH", index + 1)
        node.cluster("ADDSLOTS", *range(16_384 * index // 3, 16_384 * (index + 1) // 3))
    for node, other in combinations(nodes, 2):
        node.cluster("MEET", "127.0.0.1", other.port)
    for primary, replica in zip(nodes, nodes[3:], strict=False):
        name = primary.cluster("MYID")
        eventually(lambda: name in replica.cluster("NODES"))  # noqa: B023
        replica.cluster("REPLICATE", name)
    for node in nodes:
        eventually(lambda node=node: b"state:ok" in node.cluster("INFO"))
        eventually(lambda node=node: node.cluster("NODES").count(b"slave") == len(nodes) - 3)
    for replica in nodes[3:]:
        eventually(replica.is_in_sync)
    return nodes


def start_replicas(stack, primary, count, *flags):
    following = ["--replicaof", "127.0.0.1", str(primary.port), *flags]
    primary.client.config_set("repl-diskless-sync-delay", 0)
    replicas = [
        stack.enter_context(RedisServer(*following, program=primary.program)) for _ in range(count)
    ]
    for replica in replicas:
        eventually(replica.is_in_sync)
    primary.client.set("replicated", 1)
    eventually(lambda: primary.client.wait(count, 100) == count)
    return replicas


class Sentinel(RedisServer):
    def __init__(self, primary, password):
        super().__init__()
        self.primary, self.password = primary, password

    def start(self):
        (self.folder / "sentinel.conf").write_text(f"""
            bind 127.0.0.1
            port {self.port}
            requirepass {self.password}
            sentinel monitor games 127.0.0.1 {self.primary.port} 2
            sentinel down-after-milliseconds games 1500
            sentinel failover-timeout games 3000
        """)
        self.client = redis.Redis(port=self.port, password=self.password, protocol=2)
        command = [self.program, self.folder / "sentinel.conf", "--sentinel"]
        self.spawn(command, self.client.ping, os.environ | {"LC_ALL": "C"})

    @property
    def primary_port(self):
        return self.client.sentinel_master("games")["port"]

    def knows(self, replicas, sentinels):
        seen = self.client.sentinel_master("games")
        return (seen["num-slaves"], seen["num-other-sentinels"]) == (replicas, sentinels - 1)


class Serve(Process):
    """`jinhua serve`, with its data in its folder unless a flag says otherwise.

    It has one worker, which starts sooner. With `workers=None` it has as many as a user gets.
    """

    def __init__(self, *flags, workers=1, jinhua=BIN / "jinhua", **env):
        super().__init__()
        self.data = self.folder / "data"
        self.command = [jinhua, "serve", f"--port={self.port}", f"--data-dir={self.data}", *flags]
        self.command += [f"--workers={workers}"] if workers else []
        self.env = env

    def start(self):
        starts = self.log.count("Ctrl-C") if self.process else 0
        self.spawn(self.command, lambda: self.log.count("Ctrl-C") > starts, os.environ | self.env)


def jinhua(*words, typed="", **env):
    command = [BIN / "jinhua", *map(str, words)]
    options = {"capture_output": True, "encoding": "utf-8", "timeout": 120}
    run = subprocess.run(
        command, input=typed, env=os.environ | {"LC_ALL": "C.UTF-8", **env}, **options
    )
    assert_no_warning(run.stderr)
    assert "Traceback" not in run.stderr, run.stderr
    return run


class Gunicorn(Process):
    """Started as the manual says."""

    def __init__(self, redis_url, *flags, workers=1, options=None, **settings):
        super().__init__()
        self.options = options or {}
        self.flags = [f"--bind=127.0.0.1:{self.port}", f"--workers={workers}", *flags]
        settings = {"rate_limit": 0, **settings}
        self.env = {f"JINHUA_{name.upper()}": str(value) for name, value in settings.items()}
        self.env["REDIS_URL"] = redis_url

    def start(self):
        command = [BIN / "gunicorn", "-c", "python:service.gunicorn_conf", *self.flags]
        self.spawn(command, self.answers, os.environ | self.env, **self.options)

    @property
    def workers(self):
        return list(children(self.process.pid))

    def metric(self, sample):
        lines = httpx.get(f"{self.url}/metrics", **PLAIN_HTTP).text.splitlines()
        return sum(float(line.split()[-1]) for line in lines if line.startswith(f"{sample} "))


class Nginx(Process):
    """With its default buffering. A `location` block takes the place of the plainest one."""

    def __init__(self, program, upstream, location=None):
        super().__init__()
        self.program = program
        location = location or f"location / {{ proxy_pass {upstream}; }}"
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        (self.folder / "nginx.conf").write_text(f"""
            daemon off; master_process off; pid pid; error_log stderr; events {{}}
            http {{
                access_log off; {" ".join(f"{kind}_temp_path {kind};" for kind in kinds)}
                server {{ listen 127.0.0.1:{self.port}; {location} }}
            }}
        """)

    def start(self):
        self.spawn([self.program, "-p", self.folder, "-c", "nginx.conf"], self.answers)
