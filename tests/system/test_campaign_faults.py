"""A campaign under a crowd of writers, with faults among them."""

import os
import re
import signal
import time

import pytest

from tests.support.campaign_crowd import CampaignCrowd
from tests.support.lossy import LossyProxy
from tests.support.servers import RedisServer, eventually
from tests.support.slots import move_slot


class CampaignProxy(LossyProxy):
    def answers_a_write(self, reply):
        return re.fullmatch(rb"\*2\r\n:\d+\r\n:\d{10}\r\n", reply)  # This is a seq and a time.


def test_every_limit_holds_through_midnights_kills_and_lost_replies(stack, start_gunicorn, connect):
    redis = stack.enter_context(RedisServer())
    proxy = stack.enter_context(CampaignProxy(redis.port))
    server = start_gunicorn(url=proxy.url, workers=2)
    with CampaignCrowd(connect(server)) as crowd:
        for _ in range(3):
            crowd.plays_on()
            crowd.start_next_day(redis.client)

        proxy.to_lose = 25
        eventually(lambda: proxy.lost >= 25)
        redis.client.script_flush()
        crowd.plays_on()

        workers = server.workers
        for worker in workers:
            os.kill(worker, signal.SIGSTOP)
        time.sleep(0.1)  # Every caller is then in the middle of a request.
        for worker in workers:
            os.kill(worker, signal.SIGKILL)
        crowd.meets("dropped")
        crowd.plays_on()

        crowd.setbacks.clear()
        redis.stop(signal.SIGKILL)
        crowd.meets("store_unavailable")
        redis.start()
        crowd.plays_on()
    assert {event["type"] for event in crowd.log} >= {"roll", "grant", "restock", "ban", "redeem"}
    assert {event.get("outcome") for event in crowd.log} >= {"nothing", "exhausted", "won"}
    assert any(len(replies) > 1 for replies in crowd.answered.values())
    assert "Traceback" not in server.log


def test_a_campaign_keeps_to_one_slot_and_goes_on_while_that_moves(cluster, api_with):
    def nodes_with_it():
        return sum(bool(node.client.keys(f"*{crowd.campaign.id}*")) for node in cluster)

    def somebody_tries():
        before = len(crowd.answered) + len(crowd.setbacks)
        eventually(lambda: len(crowd.answered) + len(crowd.setbacks) > before)

    with CampaignCrowd(api_with(cluster[0].url)) as crowd:
        crowd.plays_on()
        assert nodes_with_it() == 1
        move_slot(cluster, crowd.campaign.id, somebody_tries)
        crowd.plays_on()
    assert_is_exported_and_deleted(crowd)
    assert nodes_with_it() == 0


@pytest.mark.parametrize("keep_days", [0, 30])
def test_a_campaign_on_the_oldest_redis(redis_6_2, stack, api_with, keep_days):
    redis = stack.enter_context(RedisServer(program=redis_6_2))
    with CampaignCrowd(api_with(redis.url, keep_days=keep_days)) as crowd:
        crowd.plays_on()
        crowd.start_next_day(redis.client)
        crowd.plays_on()
    expiring = {redis.client.ttl(key) > 0 for key in redis.client.keys("*campaign*")}
    assert expiring == {bool(keep_days)}
    assert_is_exported_and_deleted(crowd)
    assert redis.client.keys("*campaign*") == []


def assert_is_exported_and_deleted(crowd):
    campaign, wins = crowd.campaign, [each for each in crowd.log if each.get("outcome") == "won"]
    _, *rows = campaign.send("results.csv", method="GET").text.splitlines()
    assert [int(row.split(",")[0]) for row in rows] == [each["seq"] for each in wins]
    latest = campaign.get("view")["wins"]
    assert [each["seq"] for each in latest] == [each["seq"] for each in wins[::-1][:10]]
    assert campaign.send("", method="DELETE", params={"force": "true"}).status_code == 204
