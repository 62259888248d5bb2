"""Short runs of the benchmark's soak, which splits a network in a namespace of its own."""

import json
import os
import re
import signal
import subprocess
import sys
from types import SimpleNamespace

import pytest

from bench.soak import rolls
from bench.soak.command import ISOLATED
from service.cli.private_redis.program import redis_program
from tests.support.servers import ROOT, alive, children, eventually, lacking


@pytest.fixture
def soak(program, tmp_path, stack):
    """Starts one, with each of its faults once."""
    trial = [program(ISOLATED[0]), *ISOLATED[1:], program("nft"), "add", "table", "trial"]
    program("ip")
    if (tried := subprocess.run(trial, capture_output=True, text=True)).returncode:
        lacking(f"No namespace with nftables can be made: {tried.stderr}")
    if b" v=6." in subprocess.check_output([redis_program(install=False), "--version"]):
        lacking("The soak needs Redis 7")

    def start(*flags):
        command = [sys.executable, "-m", "bench", "soak", "--moves=300", "--rounds=1", *flags]
        env = os.environ | {"PYTHONPATH": str(ROOT)}
        process = subprocess.Popen(
            [*command, "--minutes=4"], cwd=tmp_path, env=env, stdout=subprocess.PIPE, text=True
        )
        stack.enter_context(process)
        stack.callback(process.terminate)
        return process

    return start


def descendants(pid):
    return [each for child in children(pid) for each in (child, *descendants(child))]


@pytest.mark.parametrize("deployment", ["sentinels", "cluster"])
def test_a_split_loses_nothing_and_play_resumes_after_it_and_without_a_replica(soak, deployment):
    run = soak(f"--deployment={deployment}", "--fault=split-with-service", "--fault=kill-replica")
    report, _ = run.communicate()
    assert run.returncode == 0, report
    assert "Faults: 1 kill-replica, 1 split-with-service" in report
    assert ": 0 lost, 0 doubled, 0 changed" in report


def test_the_soak_fails_without_the_wait_for_replicas(soak):
    run = soak("--deployment=cluster", "--fault=split-with-service", "--no-wait")
    report, _ = run.communicate()
    assert run.returncode == 1
    assert re.search(r": [1-9][\d,]* lost", report), report


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_soak_leaves_no_process(soak, stop):
    run = soak("--deployment=sentinels")
    eventually(lambda: len(descendants(run.pid)) >= 5)
    started = descendants(run.pid)
    run.send_signal(stop)
    eventually(lambda: not any(map(alive, started)), seconds=5)


def test_the_comparison_finds_each_kind_of_wrong_log(monkeypatch):
    answered = []

    def call(request):
        if request.startswith(b"POST /games "):
            return 201, b'{"id": "g"}'
        answered.append({"seq": len(answered) + 1, **json.loads(request.split(b"\r\n")[-1])})
        return 200, json.dumps(answered[-1])

    workload = rolls.Rolls()
    steps = workload.play(SimpleNamespace(call=call), 0)
    for _ in range(4):
        next(steps)
    kept, _lost, doubled, changed = answered
    log = [kept, doubled, doubled | {"seq": 5}, changed | {"seq": 2}, {"seq": 6, "salt": "other"}]
    log += [{"salt": "other", "prize": {"tier": "zhuangyuan"}}] * 2
    monkeypatch.setattr(rolls, "_log", lambda *_: log)
    wrong = dict.fromkeys(["lost", "doubled", "changed", "unanswered in a log", "oversold"], 1)
    assert workload.check() == wrong | {"refused": 0}
