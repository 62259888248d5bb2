"""A game is its own folders, and one line in each layer's list."""

import re
import shutil
import subprocess
import sys
from itertools import islice

import pytest
import yaml

from service.engine.games import GAMES
from tests.support.api import SPEC, Api, ok, refusal
from tests.support.contract import Contracts
from tests.support.servers import ROOT, Gunicorn

LISTS = {
    "engine/games.py": ("from service.engine.guess.game import Guessing", "Guessing"),
    "api/games.py": ("from service.api.guess import views as guess", "guess.PRESENTER"),
    "api/routes/__init__.py": ("from service.api.guess import routes as guess", "guess"),
    "cli/games/__init__.py": ("from service.cli.games import guess", "guess"),
}


def test_no_shared_python_names_a_game():
    names = re.compile("|".join([*GAMES, "bo ?bing", "zha ?jin ?hua", "博饼", "诈金花"]), re.I)
    files = {path.relative_to(ROOT / "service") for path in (ROOT / "service").rglob("*.py")}
    shared = [path for path in files if not names.search(str(path)) and str(path) not in LISTS]
    bobing_only = {"party", "campaign"}
    shared = [path for path in shared if not bobing_only & {*path.with_suffix("").parts}]
    assert len(shared) > 50
    assert [path for path in shared if names.search((ROOT / "service" / path).read_text())] == []


@pytest.fixture(scope="module")
def with_a_new_game(tmp_path_factory):
    """A copy of the service, to which the game in tests/fixtures/guess has been added."""
    root, new = tmp_path_factory.mktemp("with-guess"), ROOT / "tests/fixtures/guess"
    service = shutil.copytree(ROOT / "service", root / "service")
    for layer, place in [("engine", "engine/guess"), ("api", "api/guess"), ("cli", "cli/games")]:
        shutil.copytree(new / layer, service / place, dirs_exist_ok=True)
    for name, (importing, entry) in LISTS.items():
        source = (service / name).read_text()
        listed = re.sub(r"(for \w+ in \([^)]*?),?\s*\)", rf"\1, {entry})", source, count=1)
        (service / name).write_text(f"{importing}\n{listed}")
    return root


def python(root, *words):
    run = subprocess.run([sys.executable, *words], cwd=root, capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stdout + run.stderr
    return run.stdout


def test_a_new_game_joins_the_document_and_takes_nothing_away(with_a_new_game):
    document = yaml.safe_load(python(with_a_new_game, "-m", "service.api.openapi"))
    schemas = document["components"]["schemas"]
    assert "/games/{id}/guess" in document["paths"]
    assert schemas["Event"]["properties"]["number"]["description"] == "Only in: draw, guess."
    assert "guessed" in schemas["Game"]["properties"]["end_reason"]["description"]
    assert list(Contracts(SPEC, document).losses()) == []


def test_a_new_game_has_its_own_rights_secrets_ending_and_proof(with_a_new_game, redis_server, api):
    with (
        Gunicorn(redis_server.url, options={"cwd": with_a_new_game}) as server,
        Api(base_url=server.url) as new,
    ):
        table = new.create(2, game="猜数", protected=True, seed="中秋")
        seat = table.tokens["seats"][1]["token"]
        assert table.move("roll")["number"] == 2  # the first die of that seed
        for route in ("", "results", "events", "view"):
            assert '"number":2' not in table.send(route, method="GET", token=seat).text
            assert refusal(table.send(route, method="GET", token="bad")) == (401, "unauthorized")
        for route, token, told in [("stream", None, False), ("stream", table.tokens["host"], True)]:
            headers = {"Authorization": f"Bearer {token}"} if token else {}
            with new.stream("GET", f"{table.path}/{route}", headers=headers) as stream:
                assert ('"number":2' in "".join(islice(stream.iter_lines(), 4))) == told
        assert table.get("view")["game"]["number"] == 2

        assert refusal(table.send("guess", {"number": 2})) == (403, "forbidden")
        assert refusal(table.send("undo")) == (409, "move_not_allowed")
        assert refusal(new.create().send("guess", {"number": 2})) == (409, "move_not_allowed")
        table.move("players", name="Zoe")
        assert ok(table.send("guess", {"number": 2}, token=seat))["end_reason"] == "guessed"
        assert table.get("results")["winner"] == 2
        command = "from service.cli import main; main()"
        assert "OK." in python(with_a_new_game, "-c", command, "verify", server.url + table.path)
    assert refusal(api.get(table.path)) == (503, "unknown_format")
