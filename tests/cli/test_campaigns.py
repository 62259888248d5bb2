"""`jinhua backup`, `restore` and `games`, for campaigns."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count

import pytest

from service.campaign import rebuilding
from service.store import campaign_archive, expiry
from service.store.archive import ConcurrentChange
from service.store.campaign_archive import CampaignArchive
from service.store.campaigns import CampaignStore
from service.store.connection import Connection
from tests.support.api import ok, refusal
from tests.support.campaigns import Campaign, create_campaign, eventful_campaign
from tests.support.stored import FIXTURES, contents

SAMPLE = FIXTURES / "backup-format-2.jinhua"


@pytest.fixture(autouse=True)
def small_pieces(monkeypatch):
    monkeypatch.setattr(campaign_archive, "_PIECE", 7)
    monkeypatch.setattr(rebuilding, "_BATCH", 3)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "games.jinhua"


@pytest.fixture
def campaign(source, api_with):
    return eventful_campaign(api_with(source.url), source.client)


def stored(server):
    """Every key of the campaigns, staged ones too, but for the commit id that a restore changes."""
    keys = contents(server, pattern="*:campaign*")
    for head in (value for key, value in keys.items() if key.endswith(b":campaign")):
        head |= {b"commit": None, b"figures": json.loads(head[b"figures"])}
    return keys


def test_a_campaign_comes_back_key_by_key_with_its_expiry(
    source, target, campaign, file, run, api_with
):
    campaign.api.create()
    campaign.set_clock(source.client, "2099-09-04T12:00:00+08:00")
    token = ok(campaign.send("counter-token", key="new counter"))
    for key in source.client.keys("*:campaign*"):
        source.client.expireat(key, 4_200_000_000)
    assert "Saved 1 game and 1 campaign" in run(source, "backup", file)
    assert file.read_bytes().startswith(b"jinhua backup 2\n")
    restored = run(target, "restore", file, "--only", campaign.id, JINHUA_KEEP_DAYS="9")
    assert restored == "Restored 1 campaign.\n"
    assert stored(target) == stored(source)
    assert len(stored(target)) == 7
    for key in stored(target):
        assert target.client.ttl(key) + time.time() == pytest.approx(4_200_000_000, abs=60)
    assert ok(campaign.via(api_with(target.url)).send("counter-token", key="new counter")) == token
    with closing(Connection(target.url)) as connection:
        expiry.persist_all(connection)
    assert {target.client.ttl(key) for key in stored(target)} == {-1}


def test_a_backup_with_no_campaign_stays_in_the_format_of_earlier_releases(source, file, run):
    run(source, "backup", file)
    assert file.read_bytes().startswith(b"jinhua backup 1\n")


def test_only_overwrite_replaces_a_campaign_and_it_leaves_nothing_later(
    source, api_with, file, run
):
    campaign = create_campaign(api_with(source.url), seed="中秋", prizes={"yixiu": 1})
    run(source, "backup", file)
    before = stored(source)
    won = ok(
        campaign.send("roll", {"player": "a", "salt": campaign.salt_for("a", "yixiu")}, key="k")
    )
    assert "Kept 1 campaign" in run(source, "restore", file)
    assert campaign.get()["seq"] == 1
    assert run(source, "restore", file, "--overwrite") == "Restored 1 campaign.\n"
    assert stored(source) == before
    assert refusal(campaign.send("redeem", {"voucher": won["prize"]["voucher"]}))[0] == 404
    assert campaign.roll_for("b", "yixiu")["outcome"] == "won"


def test_an_expired_campaign_is_left_out_unless_all_is_kept_for_ever(
    source, target, api_with, file, run, monkeypatch
):
    create_campaign(api_with(source.url, keep_days=1))
    run(source, "backup", file)
    later = time.time() + 2 * 86_400
    monkeypatch.setattr(time, "time", lambda: later)
    assert "Left out 1 campaign" in run(target, "restore", file, JINHUA_KEEP_DAYS="1")
    assert not stored(target)
    assert run(target, "restore", file) == "Restored 1 campaign.\n"
    assert {target.client.ttl(key) for key in stored(target)} == {-1}


@pytest.mark.parametrize("lost", [None, "log", "retries"])
def test_an_interrupted_restore_shows_nothing_and_can_be_repeated(
    source, target, campaign, file, run, monkeypatch, lost
):
    run(source, "backup", file)
    write_each, calls = CampaignStore.write_each, count()

    def interrupted(store, keys, writes):
        if (call := next(calls)) == 4:
            raise KeyboardInterrupt
        if call == 7 and lost:  # The staged keys all expire, or a failover takes some back.
            target.client.delete(*(keys if lost == "log" else [keys.retries]))
        write_each(store, keys, writes)

    monkeypatch.setattr(CampaignStore, "write_each", interrupted)
    run(target, "restore", file, status=1)
    assert stored(target)
    for key in stored(target):
        assert key.startswith(b"jinhua:restoring:")
        assert 0 < target.client.ttl(key) <= 3_600
    assert run(target, "restore", file) == "Restored 1 campaign.\n"
    assert stored(target) == stored(source)


def test_a_backup_beside_rolls_is_of_one_moment(source, target, api_with, file, run):
    campaign = create_campaign(api_with(source.url), rolls_per_day=1000, prizes={"yixiu": 20})
    moments = {}

    def roll():
        for number in range(60):
            event = ok(campaign.send("roll", {"player": f"p{number % 7}"}, key=f"k{number}"))
            moments[event["seq"]] = stored(source)

    moments[0], restored = stored(source), {}
    with ThreadPoolExecutor(1) as pool:
        rolling = pool.submit(roll)
        while not rolling.done():
            run(source, "backup", file)
            run(target, "restore", file, "--overwrite")
            restored[target.client.xlen(f"jinhua:{{{campaign.id}}}:campaign:log") - 1] = stored(
                target
            )
        rolling.result()
    assert restored
    assert restored == {seq: moments[seq] for seq in restored}


def test_a_copy_leaves_out_later_rolls_and_notices_any_other_change(source, campaign, file, run):
    with closing(Connection(source.url)) as connection:
        archive = CampaignArchive(connection)
        before, copy = list(archive.read(campaign.id).pieces), archive.read(campaign.id)
        run(source, "backup", file)
        ok(campaign.send("roll", {"player": "late"}, key="late"))
        assert list(copy.pieces) == before

        copy = archive.read(campaign.id)
        ok(campaign.send("counter-token", key="later"))
        with pytest.raises(ConcurrentChange, match="retry records"):
            list(copy.pieces)

        pieces = archive.read(campaign.id).pieces
        next(each for each in pieces if isinstance(each, campaign_archive.LogPiece))
        run(source, "restore", file, "--overwrite")
        with pytest.raises(ConcurrentChange, match="replaced"):
            list(pieces)


def test_a_campaign_of_a_later_format_is_listed_and_stops_a_backup(source, api_with, file, run):
    campaign = create_campaign(api_with(source.url))
    source.client.hset(f"jinhua:{{{campaign.id}}}:campaign", "format", 99)
    assert "unknown_format" in run(source, "games")
    assert "Upgrade Jinhua" in run(source, "backup", file, status=1)
    assert not file.exists()


def test_the_sample_is_listed_with_its_links_and_plays_on(target, run, api_with):
    assert run(target, "restore", SAMPLE) == "Restored 1 game and 1 campaign.\n"
    assert "op_" not in run(target, "games", "--json") + run(target, "games")
    (listed,) = json.loads(run(target, "games", "campaign", "--json", "--links"))
    assert (listed["title"], listed["state"], listed["player_count"]) == ("中秋", "playing", 4)
    page = f"http://127.0.0.1:8000/campaign/{listed['id']}"
    counter = listed["counter_link"].removeprefix(f"{page}/counter#counter=")
    tokens = {"operator": listed["operator_token"], "counter": counter}
    assert run(target, "games", "campaign", "--links").splitlines()[2:] == [
        f"  Ranking: {page}",
        f"  Counter: {page}/counter#counter={counter}",
        f"  Operator's token: {tokens['operator']}",
    ]
    campaign = Campaign(api_with(target.url), {"id": listed["id"], "tokens": tokens})
    assert campaign.get("tokens") == tokens
    ranking = [(each["player"], each["points"]) for each in campaign.get("results")["players"]]
    assert ranking == [("dee", 32), ("ann", 3), ("bob", 3)]
    assert campaign.send("grant", {"player": "ann", "rolls": 1}, key="k").headers[
        "Idempotent-Replayed"
    ]
    assert [bool(each["redeemed_at"]) for each in campaign.player("ann")["prizes"]] == [True, False]
    assert campaign.move("roll", player="eve")["seq"] == 17
