"""Midnight, long and short days, the first and the last second, and clocks that disagree."""

import time
from datetime import datetime, timedelta

import pytest

from service.campaign.referee import CampaignReferee
from tests.support.api import faults, ok, refusal
from tests.support.campaigns import create_campaign
from tests.support.servers import RedisServer

NO_ROLLS = 409, "no_rolls_left"


def tried(campaign, player="ann"):
    answer = campaign.send("roll", {"player": player})
    return answer.json()["rolls_left"] if answer.is_success else refusal(answer)


@pytest.mark.parametrize(
    ("zone", "first_second", "hours"),
    [
        ("Asia/Shanghai", "2099-09-14T16:00:00Z", 24),
        ("America/New_York", "2030-03-10T05:00:00Z", 23),
        ("America/New_York", "2030-11-03T04:00:00Z", 25),
        ("America/Havana", "2030-03-10T05:00:00Z", 23),  # Its clocks skip midnight itself.
    ],
)
def test_a_day_runs_from_midnight_to_midnight(api, redis_server, zone, first_second, hours):
    stock = {"yixiu": {"count": 9, "per_day": 1}}
    campaign = create_campaign(api, timezone=zone, rolls_per_day=2, prizes=stock, seed="x")
    day = 3_600 * hours
    for seconds, left, outcome in [
        (-1, 1, "won"),
        (0, 1, "won"),
        (day - 1, 0, "exhausted"),
        (day, 1, "won"),
    ]:
        moment = datetime.fromisoformat(first_second) + timedelta(seconds=seconds)
        campaign.set_clock(redis_server.client, moment.isoformat())
        assert campaign.get()["prizes"]["yixiu"]["left_today"] == (outcome == "won")
        roll = campaign.roll_for("ann", "yixiu")
        assert (roll["rolls_left"], roll["outcome"]) == (left, outcome)
        assert datetime.fromisoformat(roll["at"]) == moment


def test_the_days_rolls_go_first_and_lapse_while_granted_ones_last(api, redis_server):
    campaign = create_campaign(api, rolls_per_day=2)
    campaign.set_clock(redis_server.client, "2099-09-15T10:00:00+08:00")
    assert campaign.player("ann")["rolls_left"] == 2
    assert campaign.move("grant", player="ann", rolls=2)["rolls_left"] == 4
    assert tried(campaign) == 3
    campaign.set_clock(redis_server.client, "2099-09-18T10:00:00+08:00")
    assert [tried(campaign) for _ in range(5)] == [3, 2, 1, 0, NO_ROLLS]
    assert campaign.player("ann")["rolls"] == 5
    assert tried(create_campaign(api, rolls_per_day=0)) == NO_ROLLS


def test_it_plays_from_its_first_second_to_its_last_and_can_be_reopened(api, redis_server):
    campaign = create_campaign(api, starts_at="2099-09-15 10:00", ends_at="2099-09-15t04:00:00.9z")
    for moment, status, result in [
        ("09:59:59", "waiting", (409, "move_not_allowed")),
        ("10:00:00", "playing", 2),
        ("11:59:59", "playing", 1),
        ("12:00:00", "finished", (409, "game_over")),
    ]:
        if status != "finished":
            assert refusal(campaign.send("end")) == (409, "move_not_allowed")
        campaign.set_clock(redis_server.client, f"2099-09-15T{moment}+08:00")
        assert (campaign.get()["status"], tried(campaign)) == (status, result)
    assert refusal(campaign.send("grant", {"player": "ann", "rolls": 1})) == (409, "game_over")
    assert "/ends_at" in faults(campaign.send("", {"ends_at": "2099-09-15T12:00"}, method="PATCH"))
    ok(campaign.send("", {"ends_at": "2099-09-15T12:00:01"}, method="PATCH"))
    assert tried(campaign) == 0
    campaign.set_clock(redis_server.client, "2099-09-15T12:00:01+08:00")
    assert campaign.move("end")["type"] == "end"
    assert refusal(campaign.send("", {"ends_at": ""}, method="PATCH")) == (409, "game_over")


@pytest.mark.parametrize(
    ("ends_at", "result"), [(None, 0), ("2099-09-16T00:00", (409, "game_over"))]
)
def test_a_roll_that_is_decided_before_midnight_and_stored_after_is_decided_again(
    api, redis_server, monkeypatch, ends_at, result
):
    campaign, store = create_campaign(api, rolls_per_day=1, ends_at=ends_at), CampaignReferee.store
    campaign.set_clock(redis_server.client, "2099-09-15T23:59:59+08:00")

    def late(*arguments):
        campaign.set_clock(redis_server.client, "2099-09-16T00:00:00+08:00")
        return store(*arguments)

    monkeypatch.setattr(CampaignReferee, "store", late)
    assert tried(campaign) == result
    assert tried(campaign) == (result or NO_ROLLS)


def test_a_servers_own_clock_decides_nothing(api, monkeypatch):
    campaign, now = create_campaign(api, rolls_per_day=1), time.time()
    first = campaign.move("roll", player="ann")
    monkeypatch.setattr(time, "time", lambda: now + 3 * 86_400)
    second = campaign.move("grant", player="ann", rolls=1)
    assert datetime.fromisoformat(second["at"]) - datetime.fromisoformat(first["at"]) < timedelta(
        hours=1
    )
    assert create_campaign(api).created["starts_at"][:13] in (
        first["at"][:13],
        campaign.get()["now"][:13],
    )


def test_all_its_keys_expire_together_after_its_end_or_its_latest_write(api_with, stack):
    redis = stack.enter_context(RedisServer())
    api, ends_at = api_with(redis.url, keep_days=2), int(time.time()) + 86_400
    setup = {
        "seed": "x",
        "prizes": {"yixiu": 1},
        "ends_at": f"{datetime.fromtimestamp(ends_at).astimezone()}",
    }
    campaign = create_campaign(api, **setup)

    def expiries():
        return [
            pytest.approx(time.time() + redis.client.ttl(key), abs=5)
            for key in redis.client.keys("*")
        ]

    body = {"player": "ann", "salt": campaign.salt_for("ann", "yixiu")}
    voucher = ok(campaign.send("roll", body, key="k"))["prize"]["voucher"]
    assert expiries() == [ends_at + 2 * 86_400] * 7
    campaign.set_clock(redis.client, f"{datetime.fromtimestamp(ends_at + 3_600).astimezone()}")
    campaign.move("redeem", voucher=voucher)
    assert expiries() == [ends_at + 3_600 + 2 * 86_400] * 7
    campaign.via(api_with(redis.url)).move("end")
    assert {redis.client.ttl(key) for key in redis.client.keys("*")} == {-1}
    assert campaign.send("", method="DELETE").status_code == 204
    assert redis.client.keys() == []
