"""Clients that the usual generators make from openapi.yaml type-check, and play."""

import os
import shutil
import subprocess

import pytest

from tests.support.servers import BIN, OTHER_TOOL, ROOT, lacking

DOCUMENT = ROOT / "openapi.yaml"
PLAYERS = ROOT / "tests/api/clients"
NODE_MODULES = ROOT / "node_modules"


@pytest.fixture
def run(tmp_path):
    def run(*command):
        env = os.environ | OTHER_TOOL | {"PATH": f"{BIN}:{os.environ['PATH']}"}
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def test_the_python_client(server, tmp_path, run):
    shutil.copy(PLAYERS / "play.py", tmp_path)
    # The hooks only format the code. client.py is the generator's own, whatever the document says.
    (tmp_path / "generator.yaml").write_text("post_hooks: []")
    (tmp_path / "mypy.ini").write_text("[mypy]\n[mypy-jinhua_client.client]\nignore_errors = True")
    flags = ["--meta=none", "--config=generator.yaml", "--fail-on-warning"]
    run("openapi-python-client", "generate", f"--path={DOCUMENT}", *flags)
    run("mypy", "--strict", "play.py", "jinhua_client")
    assert run("python", "play.py", server.url) == "Played.\n"


def test_the_typescript_client(server, tmp_path, run, program):
    node = program("node")
    if not (NODE_MODULES / "openapi-fetch").is_dir():
        lacking("scripts/test-js has not installed its tools")
    shutil.copy(PLAYERS / "play.ts", tmp_path / "play.mts")
    (tmp_path / "node_modules").symlink_to(NODE_MODULES)
    run(NODE_MODULES / ".bin/openapi-typescript", DOCUMENT, "-o", "jinhua.ts")
    flags = ["--strict", "--skipLibCheck", "--target", "es2022", "--module", "nodenext"]
    run(NODE_MODULES / ".bin/tsc", *flags, "play.mts")
    assert run(node, "play.mjs", server.url) == "Played.\n"
