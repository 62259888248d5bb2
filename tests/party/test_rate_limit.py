"""The organiser's commands count against the rate limit, by what they store."""

import pytest

from service.settings import Settings
from tests.support.api import TIERS, ok, refusal
from tests.support.parties import create_party
from tests.support.servers import RedisServer

COUNT = "jinhua:rate:127.0.0.1"


@pytest.fixture
def redis(stack):
    return stack.enter_context(RedisServer())


def test_each_command_counts_and_is_refused_whole_and_its_repeat_is_free(api_with, redis):
    party = create_party(api_with(redis.url), 4, table_size=2).via(
        api_with(redis.url, rate_limit=1)
    )
    for number, (method, route, body) in enumerate(
        [
            ("PATCH", "prizes", {"yixiu": {"name": "Tea"}}),
            ("POST", "guests", {"name": "Zoe", "ref": "z", "table": "9"}),
            ("POST", "move", {"ref": "z", "table": "1"}),
            ("POST", "edit-guest", {"ref": "z", "name": "Zoë"}),
            ("POST", "merge", {"ref": "00004", "into": "00003"}),
            ("POST", "collect", {"ref": "z"}),
            ("POST", "remove-table", {"table": "9"}),
            ("POST", "last-round", {}),
            ("POST", "end", {"force": True}),
            ("POST", "playoff", {"players": ["00001", "z"]}),
            ("POST", "reset", {}),
            ("POST", "token", None),
        ]
    ):
        request = {"method": method, "key": f"a key that is long, {number}"}
        redis.client.set(COUNT, 1, ex=60)
        before = party.get()
        assert refusal(party.send(route, body, **request)) == (429, "rate_limited"), route
        assert party.get() == before

        redis.client.delete(COUNT)
        assert refusal(party.send(route, body, token="o_wrong", **request))[0] == 401
        first = ok(party.send(route, body, **request))
        assert ok(party.send(route, body, **request)) == first
        assert redis.client.get(COUNT) == b"1", route


def test_300_tables_count_by_their_bytes_and_an_evening_is_far_from_the_limit(api_with, redis):
    party = create_party(
        api_with(redis.url, rate_limit=Settings().rate_limit), 3_000, table_size=10
    )

    def counted():
        redis.client.persist(COUNT)  # so that the whole evening falls into one minute
        return int(redis.client.get(COUNT))

    def logged():
        logs = redis.client.keys("jinhua:{*:log*")
        return sum(len(entry) for log in logs for entry in redis.client.lrange(log, 0, -1))

    count, size = counted(), logged()
    party.change_prizes(**{tier: {"name": tier[0] + "饼" * 30} for tier in TIERS})
    stored = (logged() - size) / (64 * 1024)
    assert 2 < stored <= counted() - count <= stored + 1.1

    party.move("last-round")
    ok(party.send("end", {"force": True}, key="end"))
    party.move("playoff", players=["00001", "00002"])
    party.move("token")
    assert counted() < Settings().rate_limit / 10
