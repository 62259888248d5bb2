"""Each test runs on one server and on a three-node Cluster."""

import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing

import pytest

from service.store.connection import Connection
from service.store.feed import Feed
from service.store.games import Commit, Store, UnreadableData, Write
from service.store.keys import game_keys, member_keys


@pytest.fixture(params=["server", "cluster"])
def connection(request):
    on_cluster = request.param == "cluster"
    node = (
        request.getfixturevalue("cluster")[0]
        if on_cluster
        else request.getfixturevalue("redis_server")
    )
    with closing(Connection(node.url)) as connection:
        yield connection


@pytest.fixture
def store(connection):
    return Store(connection)


@pytest.fixture
def game(store):
    keys = game_keys(uuid.uuid4().hex)
    assert store.commit(commit(keys, "opening", "", 0))
    return keys


@pytest.fixture
def tables(store):
    """Three games in one party's slot."""
    party = uuid.uuid4().hex
    keys = [member_keys(party, name, 1) for name in "abc"]
    assert store.commit(Commit("opening", [write(each, "opening", "", 0) for each in keys]))
    return keys


def write(keys, name, parent="opening", length=1, entries=None, fields={}):  # noqa: B006
    fields = {b"snapshot": f"snapshot {name}".encode(), **fields}
    return Write(keys, parent.encode(), length, fields, entries or [f"entry {name}".encode()])


def commit(keys, name, *place, expires_at=None, reserve_ms=0, **contents):
    expires_at = int(time.time()) + 1000 if expires_at is None else expires_at
    return Commit(name, [write(keys, name, *place, **contents)], expires_at, reserve_ms)


def test_a_commit_stores_snapshot_entries_and_notes_together(store, game):
    entries = [b"%d" % number for number in range(1000)]
    assert store.commit(commit(game, "a", entries=entries, fields={b"k": b"reply"}))
    assert store.load(game, b"k", b"other") == (b"a", b"snapshot a", [b"reply", None])
    assert store.read_log(game, 1, 1000) == entries


def test_of_rival_commits_exactly_one_is_stored(store, game):
    rivals = [commit(game, str(number), fields={b"%d" % number: b"r"}) for number in range(120)]
    with ThreadPoolExecutor(120) as pool:
        stored = list(pool.map(lambda rival: store.commit(rival), rivals))
    assert stored.count(True) == 1
    assert store.read_log(game, 1, 1) == rivals[stored.index(True)].writes[0].entries
    assert [bool(store.field(game, rival.id.encode())) for rival in rivals] == stored


def test_a_resent_commit_knows_itself_even_after_others(store, connection, game):
    first, second = commit(game, "a"), commit(game, "b", "a", 2)
    assert [store.commit(each) for each in (first, first, second, first)] == [True] * 4
    assert connection.call("LLEN", game.log) == 3
    assert store.load(game).snapshot == b"snapshot b"


@pytest.mark.parametrize("used", [True, False])
def test_a_commit_that_came_too_late_may_reserve_the_next(store, game, used):
    assert store.commit(commit(game, "quick"))
    assert not store.commit(commit(game, "slow", reserve_ms=600_000))
    assert not store.commit(commit(game, "another slow one", reserve_ms=600_000))
    store.release([game.hash], "another slow one")
    with ThreadPoolExecutor(1) as pool:
        quicker = pool.submit(store.commit, commit(game, "quicker", "quick", 2))
        assert not wait([quicker], 0.2).done
        if used:
            assert store.commit(commit(game, "slow", "quick", 2))
        else:
            store.release([game.hash], "slow")
        assert quicker.result(20) != used


def test_a_reservation_that_is_not_used_runs_out(store, game):
    assert not store.commit(commit(game, "slow", "an older one", reserve_ms=100))
    assert store.commit(commit(game, "quick"))


def test_a_deleted_game_is_not_brought_back_by_a_late_commit(store, connection, game):
    store.delete(game)
    assert not store.commit(commit(game, "a", reserve_ms=60_000))
    assert (store.load(game), store.read_log(game, 0, 0)) == (None, None)
    assert connection.call("EXISTS", *game[:2]) == 0


@pytest.mark.parametrize(("keep", "expected"), [(5000, range(4900, 5002)), (0, [-1])])
def test_each_commit_sets_the_expiry_of_both_keys(store, connection, game, keep, expected):
    store.commit(commit(game, "a", expires_at=keep and int(time.time()) + keep))
    assert all(connection.call("TTL", key) in expected for key in game[:2])


def test_a_game_that_has_lost_its_log_takes_no_more_moves(store, connection, game):
    connection.call("DEL", game.log)
    with pytest.raises(UnreadableData):
        store.commit(commit(game, "a"))
    with pytest.raises(UnreadableData):
        store.read_log(game, 0, 0)
    assert store.load(game).snapshot == b"snapshot opening"


def test_a_flushed_script_cache_goes_unnoticed(store, connection, game):
    for server in connection.primaries():
        server.script_flush()
    assert store.commit(commit(game, "a"))


def test_processes_share_one_secret_and_one_count(store, connection):
    other, client = Store(connection), uuid.uuid4().hex
    assert store.secret() == other.secret()
    assert [each.count(client, 2, 60)[0] for each in (store, other, store)] == [2, 4, 6]


def test_the_feed_wakes_the_watchers_of_a_changed_game(store, connection, game):
    change = threading.Event()
    with closing(Feed(connection)) as feed, feed.watching(game.hash[8:40], change.set):
        assert change.wait(20)  # the wake that comes with the subscription
        change.clear()
        store.commit(commit(game, "a"))
        assert change.wait(20)


def test_the_writes_of_one_commit_are_stored_together_or_not_at_all(store, tables):
    a, b, c = tables
    assert store.commit(commit(c, "quick"))
    writes = [write(a, "all"), Write(b, b"opening", 1, fields=None), write(c, "all")]
    assert not store.commit(Commit("all", writes))
    known = [(each, b"opening") for each in tables]
    assert store.load_changed(known) == {2: (b"quick", b"snapshot quick", [])}

    whole = Commit("all", [*writes[:2], write(c, "all", "quick", 2)])
    assert store.commit(whole)
    assert store.commit(commit(a, "later", "all", 2))
    assert store.commit(whole)  # It is resent.
    commits = {index: each and each.commit for index, each in store.load_changed(known).items()}
    assert commits == {0: b"later", 1: None, 2: b"all"}
    assert store.read_log_from(c, 1) == [b"entry quick", b"entry all"]


def test_a_commit_reserves_all_its_games_or_none(store, tables):
    a, b, c = tables

    def late(name, *games):
        writes = [write(each, name, "an older one") for each in games]
        assert not store.commit(Commit(name, writes, reserve_ms=600_000))

    late("first", a, b)
    late("second", b, c)
    owners = [(store.field(each, b"reserved") or b"").split()[:1] for each in tables]
    assert owners == [[b"first"], [b"first"], []]
