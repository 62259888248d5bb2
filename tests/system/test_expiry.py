"""By default nothing expires, not even what was stored with a date."""

import time
from contextlib import closing
from functools import partial
from itertools import count

import pytest
from click.testing import CliRunner

from service.cli import main
from service.store import expiry
from service.store.connection import Connection
from tests.support import parties_2_1_0 as old
from tests.support.parties import create_party
from tests.support.servers import RedisServer, eventually, start_cluster


def store_with_dates(api):
    table, party = api.create(), create_party(api, 4, table_size=2)
    assert None not in (table.get()["expires_at"], party.get()["expires_at"])
    return table, party


def assert_kept_for_ever(servers, table, party):
    """Later writes must not bring a date back."""
    party.move("guests", name="Zoe", table="new")
    games = [table, *party.tables.values()]
    assert [each.get()["expires_at"] for each in (party, *games)] == [None] * 5
    for game in games:
        game.move("roll")
    lives = [each.client.ttl(key) for each in servers for key in each.client.keys("jinhua:{*")]
    assert lives == [-1] * 10


@pytest.mark.parametrize("on_cluster", [False, True])
def test_a_start_lifts_the_expiry_from_what_is_stored(stack, api_with, start_gunicorn, on_cluster):
    servers = start_cluster(stack) if on_cluster else [stack.enter_context(RedisServer())]
    url = servers[0].url
    table, party = store_with_dates(api_with(url, keep_days=90))
    start_gunicorn(url=url)
    everything = [table, party, *party.tables.values()]
    eventually(lambda: not any(each.get()["expires_at"] for each in everything))
    assert_kept_for_ever(servers, table.via(api_with(url)), party.via(api_with(url)))


def test_a_restore_leaves_nothing_out_for_its_date(stack, api_with, tmp_path, monkeypatch):
    redis, file = stack.enter_context(RedisServer()), str(tmp_path / "file")
    table, party = store_with_dates(api_with(redis.url, keep_days=90))
    run = partial(CliRunner(env={"REDIS_URL": redis.url}).invoke, main)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    run(["backup", file])
    redis.client.flushall()
    with monkeypatch.context() as a_year_later:
        a_year_later.setattr(time, "time", lambda now=time.time: now() + 365 * 86_400)
        assert run(["restore", file]).output == "Restored 3 games and 1 party.\n"
    assert_kept_for_ever([redis], table.via(api_with(redis.url)), party.via(api_with(redis.url)))


@pytest.mark.parametrize("is_format_2", [False, True])
def test_a_party_in_use_loses_the_date_of_every_key(stack, api_with, monkeypatch, is_format_2):
    redis = stack.enter_context(RedisServer())
    connection = stack.enter_context(closing(Connection(redis.url)))
    for writes_before in count():
        redis.client.flushall()
        api, writes, used = api_with(redis.url, keep_days=90), count(), []
        if is_format_2:
            old.store(redis.client, saved := old.PARTIES["deleted playoff"])
            party = old.opened(api, saved)
        else:
            (party := create_party(api, 4, table_size=2)).move("reset")

        def run(*args, party=party, turn=writes_before, writes=writes, used=used, **options):
            if next(writes) == turn:
                used += [party.move("reset"), party.move("move", ref="00001", table="new")]
                party.tables["new"].move("players", name="Zoe")
            return Connection.run(connection, *args, **options)

        monkeypatch.setattr(connection, "run", run)
        expiry.persist_all(connection)
        assert {each.get()["expires_at"] for each in (party, *party.tables.values())} == {None}
        assert {redis.client.ttl(key) for key in redis.client.keys("*")} == {-1}
        if not used:
            break
    assert writes_before >= 3
