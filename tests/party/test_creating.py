from datetime import datetime, timedelta
from itertools import pairwise
from uuid import uuid4

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from service.party.arrangement import ListedGuest, assign_tables, natural_sort_key
from tests.support.api import faults, ok, prizes, refusal
from tests.support.parties import create_party, staff
from tests.support.servers import RedisServer


def test_labelled_guests_keep_their_tables_and_the_others_fill_the_lowest_numbers(api):
    labelled = [
        {"name": "林小禾", "ref": "00017", "group": "财务部", "table": "主桌"},
        {"name": "Ten", "table": 10},
        {"name": "Two", "table": 2.0},
        {"name": "Also two", "table": " 2 ", "ref": "", "group": None},
    ]
    party = create_party(api, [*"ABC", *labelled, *"DEFG"], table_size=3, title="中秋晚宴")
    assert list(party.seating().items()) == [
        ("主桌", ["林小禾"]),
        ("1", ["A", "B", "C"]),
        ("2", ["Two", "Also two"]),
        ("3", ["D", "E"]),
        ("4", ["F", "G"]),
        ("10", ["Ten"]),
    ]
    assert party.created == party.get() | {"tokens": party.get("tokens")}
    guests = party.get("results")["guests"]
    assert len({guest["ref"] for guest in guests} - {None, ""}) == 11
    assert (guests[0]["ref"], guests[0]["group"]) == ("00017", "财务部")


@settings(max_examples=60)
@given(st.integers(1, 300), st.integers(1, 100))
def test_the_fewest_tables_as_evenly_as_can_be_larger_first(count, size):
    guests = [ListedGuest(str(number)) for number in range(count)]
    tables = assign_tables(guests, size)
    sizes = [len(each) for each in tables.values()]
    assert list(tables) == [str(number + 1) for number in range(len(sizes))]
    assert [guest for each in tables.values() for guest in each] == guests
    assert (len(sizes) - 1) * size < count
    assert sizes == sorted(sizes, reverse=True)
    assert sizes[-1] + 1 >= sizes[0] <= size


@pytest.mark.parametrize(
    "labels",
    [
        "2 10 10a 100 A2 a10 B1",
        "第二桌 第九桌 第十桌 第十一桌 第二十桌 第一百零一桌",
        "主桌 ３ 12 ² 贵宾桌",
        "主桌1 主桌2 1 A",
    ],
)
def test_natural_order(labels):
    assert all(
        natural_sort_key(one) < natural_sort_key(other) for one, other in pairwise(labels.split())
    )


@pytest.mark.parametrize("head", ["主桌", "主席桌", "Head table", "HEAD TABLE", "Top table"])
def test_the_head_table_comes_first(head):
    assert sorted(["A", "2", head, "第一桌"], key=natural_sort_key) == [head, "第一桌", "2", "A"]


def test_each_table_is_an_ordinary_protected_game_on_the_partys_terms(api):
    terms = {"rules": "xiamen", "timer": 30, "prizes": prizes(yixiu={"count": 5, "value": 6.5})}
    party = create_party(api, 4, table_size=2, title="Dinner", **terms)
    lone = api.create(2, protected=True, title="Dinner", **terms).get()
    games = [table.get() for table in party.tables_in_full.values()]
    for label, game in zip("12", games, strict=True):
        assert (game["party"], game["table"]) == (party.id, label)
        same = ["game", "title", "source", "protected", "rules", "timer", "prizes"]
        assert [game[field] for field in same] == [lone[field] for field in same]
    assert (lone["party"], lone["table"]) == (None, None)
    assert games[0]["fairness"] != games[1]["fairness"]
    assert refusal(api.get(f"/games/{party.id}")) == (404, "not_found")
    assert refusal(api.get(f"/parties/{games[0]['id']}")) == (404, "not_found")


def test_the_guests_of_a_roster_fit_as_they_are(api):
    roster = ok(api.post("/rosters", content="姓名,桌号\n张三,03\n李四,３桌\n王五,4".encode("gbk")))
    assert create_party(api, roster["guests"]).seating() == {"03": ["张三", "李四"], "4": ["王五"]}


BAD_LISTS = [
    ({"guests": ["Ann", {"ref": "007"}]}, "/guests/1/name", "007"),
    ({"guests": ["Ann", {"name": "Bob", "tabel": 3}]}, "/guests/1/tabel", "Bob"),
    ({"guests": [{"name": "Bob", "table": [3]}]}, "/guests/0/table", "Bob"),
    ({"guests": ["Ann", "Bo\nb"]}, "/guests/1", "Bo\\nb"),
    ({"guests": [*staff(3), {"name": "Twin", "ref": "00002"}]}, "/guests/3/ref", "Twin.*Guest 2"),
    ({"guests": staff(101, table="A")}, "/guests/100/table", "Guest 101"),
    ({"guests": staff(301), "table_size": 1}, "/guests/300", "Guest 301"),
    ({"guests": staff(5_001), "table_size": 20}, "/guests/5000", "Guest 5001"),
    ({"guests": []}, "/guests", "1 to 5000"),
    ({}, "/guests", "Say who comes"),
    ({"guests": ["Ann"], "source": "table", "timer": 5}, "/timer", "no timer"),
    (
        {
            "guests": [*staff(2), {"name": "Solo", "table": 9}],
            "prizes": prizes(zhuangyuan=2),
            "rules": "xiamen",
        },
        "/prizes/zhuangyuan",
        "table 9, where Solo",
    ),
]


def test_a_bad_list_is_refused_by_the_guests_name_and_creates_nothing(api_with, stack):
    redis = stack.enter_context(RedisServer())
    api = api_with(redis.url)
    for body, pointer, words in BAD_LISTS:
        ((at, detail),) = faults(api.post("/parties", json=body)).items()
        assert at == pointer
        assert all(each in detail for each in words.split(".*")), detail
    too_large = api.post("/parties", content=b" " * (4 * 2**20 + 1))
    assert refusal(too_large) == (413, "too_large")
    assert redis.client.keys() == []


def test_the_largest_party(api):
    party = create_party(api, staff(5_000, group="研发中心" * 15), table_size=17)
    assert [table["players"] for table in party.created["tables"]] == [17] * 280 + [16] * 15
    assert "no room for Zoe" in party.send("guests", {"name": "Zoe"}).json()["detail"]
    assert refusal(party.tables["1"].send("players")) == (409, "move_not_allowed")


def test_no_table_is_opened_past_the_limit(api):
    party = create_party(api, 300, table_size=1)
    assert refusal(full := party.send("guests", {"name": "Zoe", "table": "new"}))[0] == 409
    assert "Zoe cannot sit at table new" in full.json()["detail"]
    assert party.move("guests", name="Zoe", table=300)["tables"][-1]["players"] == 2


def test_a_repeat_gives_the_same_party_until_the_organisers_token_is_replaced(api):
    key, body = {"Idempotency-Key": str(uuid4())}, {"guests": ["Ann", "Bob"]}
    first, again = (api.post("/parties", json=body, headers=key) for _ in range(2))
    assert (again.status_code, again.json()) == (201, first.json())
    assert again.headers["Idempotent-Replayed"] == "true"
    assert again.headers["Location"] == f"/parties/{first.json()['id']}"
    other = api.post("/parties", json={"guests": ["Ann"]}, headers=key)
    assert refusal(other) == (422, "idempotency_mismatch")
    assert api.post("/games", json={"players": 2}, headers=key).json()["id"] != first.json()["id"]
    assert "/Idempotency-Key" in faults(
        api.post("/parties", json=body, headers={"Idempotency-Key": "1"})
    )

    organiser = {"Authorization": f"Bearer {first.json()['tokens']['organiser']}"}
    ok(api.post(f"{again.headers['Location']}/token", headers=organiser))
    assert "tokens" not in ok(api.post("/parties", json=body, headers=key))


def test_it_needs_an_api_key_and_counts_against_the_rate_limit(api_with, stack):
    api = api_with(stack.enter_context(RedisServer()).url, api_keys=("sesame",), rate_limit=1)
    body, key = {"guests": staff(30)}, {"X-API-Key": "sesame"}
    assert refusal(api.post("/parties", json=body)) == (401, "unauthorized")
    assert api.post("/parties", json=body, headers=key).status_code == 201
    assert refusal(api.post("/parties", json=body, headers=key)) == (429, "rate_limited")


@pytest.mark.parametrize("days", [0, 3])
def test_all_of_a_party_expires_at_one_moment_and_is_deleted_together(api_with, stack, days):
    redis = stack.enter_context(RedisServer())
    party = create_party(api_with(redis.url, keep_days=days), 4, table_size=2)
    party = party.via(api_with(redis.url, keep_days=50))  # a later setting changes nothing
    party.move("guests", name="Zoe", table="new")
    for table in party.tables.values():
        table.move("roll")
    party.move("end", force=True)
    party.move("playoff")
    party.playoff.move("roll")
    party.move("reset")
    party.move("end", force=True)
    party.move("playoff", players=["00001", "00002"])

    lives = [redis.client.ttl(key) for key in redis.client.keys("*")]
    assert lives == [pytest.approx(6 * 86_400, abs=20) if days else -1] * len(lives)
    assert len(lives) > 20
    shown = {each.get()["expires_at"] for each in (party, party.playoff, *party.tables.values())}
    later = datetime.fromisoformat(party.created["created_at"]) + timedelta(days=6)
    assert shown == {f"{later:%Y-%m-%dT%H:%M:%SZ}" if days else None}

    assert party.send("", method="DELETE").status_code == 204
    assert redis.client.keys() == []
    assert refusal(party.send("", method="DELETE")) == (404, "not_found")


@pytest.mark.parametrize("lost", ["table 2", "the playoff"])
def test_a_party_that_has_lost_a_game_says_so_rather_than_leave_it_off_the_sheet(
    api, redis_server, lost
):
    party = create_party(api, 4, table_size=2)
    party.move("end", force=True)
    party.move("playoff", players=["00001", "00002"])
    game = party.tables["2"] if lost == "table 2" else party.playoff
    assert redis_server.client.delete(f"jinhua:{{{party.id}}}:game:{game.id}")
    assert refusal(sheet := party.send("results", method="GET")) == (503, "unknown_format")
    assert lost in sheet.json()["detail"]
    assert party.send("", method="DELETE").status_code == 204
