"""`jinhua games`."""

import json
import os
import time
from urllib.parse import urlsplit

import pytest

from tests.support.api import ok


@pytest.fixture
def tables(source, api_with, monkeypatch):
    api, now = api_with(source.url), time.time()
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda: now - 86_400)
        older = api.create(["Ann", "小明"], title="中秋 Party", protected=True)
    newer = api.create(2, game="zhajinhua", title="[red]Cards\u202e")
    newer.move("end")
    return newer, older


def test_it_lists_the_newest_first_as_plain_text_and_with_no_token(source, tables, run):
    newer, older = tables
    heading, first, second = run(source, "games").splitlines()
    assert heading.split() == ["Created", "Title", "Game", "Players", "State", "Id"]
    assert first.split()[2:] == ["[red]Cards\ufffd", "zhajinhua", "2", "final", newer.id]
    assert second.split()[2:] == [
        "中秋",
        "Party",
        "bobing",
        "2",
        "Ann,",
        "小明",
        "playing",
        older.id,
    ]
    printed = run(source, "games", "--json")
    assert printed.isascii()
    assert json.loads(printed)[1] == {
        "id": older.id,
        "title": "中秋 Party",
        "game": "bobing",
        "players": ["Ann", "小明"],
        "state": "playing",
        "created_at": older.created["created_at"],
    }


def test_a_search_finds_the_link_that_lets_the_host_back_in(source, tables, run):
    _, older = tables
    public = {"JINHUA_PUBLIC_URL": "https://example.com/dice/"}
    _, _, link = run(source, "games", "ｐａｒｔｙ", "小明", "--links", **public).splitlines()
    assert link.strip().startswith(f"https://example.com/dice/table/{older.id}#host=")
    ok(older.send("roll", token=urlsplit(link).fragment.removeprefix("host=")))
    assert run(source, "games", "party", "Zoe") == "No game matches.\n"


def test_a_game_of_an_unknown_format_is_listed_as_such(source, tables, run):
    source.client.hset(f"jinhua:{{{tables[0].id}}}:game", "format", 99)
    _, known, unknown = run(source, "games", "--links").replace("\n  http", " http").splitlines()
    assert tables[1].id in known
    assert unknown.split() == ["unknown_format", tables[0].id]


@pytest.mark.skipif(os.geteuid() != 0, reason="Only root can open another user's folder")
def test_root_runs_no_redis_in_the_folder_of_another_user(tmp_path, run):
    (tmp_path / "appendonlydir").mkdir()
    os.chown(tmp_path / "appendonlydir", 12_345, 12_345)
    assert "Run this as its owner" in run(None, "games", f"--data-dir={tmp_path}", status=1)
