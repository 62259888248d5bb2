import hashlib
from uuid import uuid4

import pytest

from tests.support.api import faults, ok, refusal
from tests.support.campaigns import create_campaign, drawn, tier_of

POINTS = {"zhuangyuan": 32, "duitang": 16, "sanhong": 8, "sijin": 4, "erju": 2, "yixiu": 1, None: 0}
NOT_ALLOWED = 409, "move_not_allowed"


@pytest.fixture
def campaign(api):
    stock = {"一秀": {"count": 3, "name": "Tea", "value": 6.5, "per_player": 2}, "erju": 1}
    return create_campaign(api, seed="中秋", rolls_per_day=10, prizes=stock)


def ranking(campaign, **query):
    return [
        (e["rank"], e["player"], e["points"]) for e in campaign.get("results", **query)["players"]
    ]


def test_an_empty_body_makes_a_campaign_that_is_playing(api):
    made = create_campaign(api).created
    shown = made["status"], made["ends_at"], made["timezone"], made["rolls_per_day"], made["source"]
    assert shown == ("playing", None, "Asia/Shanghai", 3, "server")
    assert made["points"] | {None: 0} == POINTS
    assert {stock["left"] for stock in made["prizes"].values()} == {0}
    assert refusal(api.get(f"/games/{made['id']}")) == (404, "not_found")


def test_an_empty_seed_is_no_seed(api):
    assert create_campaign(api, seed="").created["source"] == "server"


def test_the_dice_follow_the_published_method_and_score_their_tier(api):
    campaign = create_campaign(api, rolls_per_day=20)
    rolls = [
        campaign.move("roll", player=f"u{n % 3}", salt=f"盐{n}" if n % 2 else None)
        for n in range(60)
    ]
    assert campaign.get()["fairness"]["server_seed"] is None
    campaign.move("end", force=True)
    seed = bytes.fromhex(campaign.get()["fairness"]["server_seed"])
    assert hashlib.sha256(seed).hexdigest() == campaign.created["fairness"]["commitment"]
    for n, roll in enumerate(rolls):
        assert (roll["seq"], roll["number"], roll["rolls_left"]) == (n + 1, n // 3 + 1, 19 - n // 3)
        assert roll["dice"] == drawn(seed, roll["player_id"], roll["number"], roll["salt"])
        assert (roll["tier"], roll["points"]) == (tier_of(roll["dice"]), POINTS[roll["tier"]])
        assert roll["total_points"] == sum(each["points"] for each in rolls[n % 3 : n + 1 : 3])
    assert campaign.events()[:60] == rolls
    own = campaign.get("events", player_id=rolls[1]["player_id"], after=2, limit=5)
    assert (own["events"], own["next_after"], own["has_more"]) == (rolls[4:17:3], 17, True)


def test_only_a_seeded_campaign_repeats_its_ids_and_dice_and_none_its_vouchers(api):
    seeded = [create_campaign(api, seed="x", prizes={"yixiu": 1}) for _ in range(2)]
    first, second = (each.roll_for("ann", "yixiu") for each in seeded)
    assert (first["player_id"], first["dice"]) == (second["player_id"], second["dice"])
    assert first["prize"]["voucher"] != second["prize"]["voucher"]
    assert seeded[0].get()["source"] == "seeded"
    assert len({create_campaign(api).player("ann")["player_id"] for _ in range(2)}) == 2


def test_each_outcome_is_the_first_that_applies(campaign):
    script = [
        ("ann", None, "nothing"),
        ("ann", "duitang", "exhausted"),
        ("ann", "yixiu", "won"),
        ("ann", "yixiu", "won"),
        ("ann", "yixiu", "capped"),
        ("bob", "yixiu", "won"),
        ("ann", "yixiu", "exhausted"),
    ]
    rolls = [campaign.roll_for(player, tier, name="小禾") for player, tier, _ in script]
    assert [each["outcome"] for each in rolls] == [outcome for *_, outcome in script]
    assert [bool(each["prize"]) for each in rolls] == [each[2] == "won" for each in script]
    assert rolls[2]["message"].endswith("一秀 (one 4): 小禾 wins 一秀 (Tea), and scores 1")
    assert rolls[-1]["total_points"] == 20
    assert [campaign.get()["prizes"]["yixiu"][each] for each in ("count", "won", "left")] == [
        3,
        3,
        0,
    ]

    assert "only 0 can" in campaign.send("restock", {"tier": "yixiu", "add": -1}).json()["detail"]
    assert campaign.move("restock", tier="对堂", add=1)["count"] == 1
    assert campaign.roll_for("ann", "duitang")["outcome"] == "won"
    assert "/add" in faults(campaign.send("restock", {"tier": "erju", "add": 10_000_000}))


def test_of_equals_whoever_reached_the_total_first_is_ahead(campaign):
    for player, tier in [("ann", "yixiu"), ("bob", "erju"), ("cai", None), ("ann", "yixiu")]:
        campaign.roll_for(player, tier)
    campaign.roll_for("bob", None)
    campaign.move("grant", player="bob", rolls=1)
    assert ranking(campaign) == [(1, "bob", 2), (2, "ann", 2)]
    campaign.roll_for("dee", "sijin")
    assert ranking(campaign, offset=1, limit=1) == [(2, "bob", 2)]
    assert campaign.get("results", offset=9)["total_players"] == 3
    assert [campaign.player(each)["rank"] for each in ("ann", "cai", "nobody")] == [3, None, None]


def test_the_latest_nickname_stands_and_a_ban_hides_it_until_it_is_lifted(api, campaign):
    def public_names():
        pages = (ok(api.get(f"{campaign.path}/{route}")) for route in ("events", "results"))
        events, results = pages
        return [e["name"] for e in events["events"][:3]], [e["name"] for e in results["players"]]

    for name in ("Ann", "Rude", None):
        campaign.roll_for("ann", "yixiu", name=name)
    campaign.roll_for("bob", "erju", name="Bob")
    campaign.roll_for("bob", "yixiu")
    shown = ["Ann", "Rude", "Rude"], ["Rude", "Bob"]
    assert public_names() == shown
    campaign.move("ban", player="ann")
    assert public_names() == ([None] * 3, ["Bob"])
    for route in ("events", "view"):
        assert "Rude" not in api.get(f"{campaign.path}/{route}").text
    assert refusal(campaign.send("roll", {"player": "ann"})) == (409, "player_banned")
    campaign.move("ban", player="ann", banned=False)
    assert public_names() == shown
    assert refusal(campaign.send("ban", {"player": "a typo"})) == (404, "not_found")


def test_a_key_plays_once_and_outlives_a_replaced_token(campaign):
    first = ok(campaign.send("roll", {"player": "ann", "salt": "a"}, key="order-1"))
    former, key = campaign.token, str(uuid4())
    new = ok(campaign.send("token", key=key))["token"]
    assert ok(campaign.send("token", key=key))["token"] == new
    assert refusal(campaign.send("roll", {"player": "ann", "salt": "a"}, key="order-1"))[0] == 401
    assert refusal(campaign.send("token", token=former, key=str(uuid4())))[0] == 401
    campaign.tokens["host"] = new
    again = campaign.send("roll", {"player": "ann", "salt": "a"}, key="order-1")
    assert (ok(again), again.headers["Idempotent-Replayed"]) == (first, "true")
    other_salt = campaign.send("roll", {"player": "ann", "salt": "b"}, key="order-1")
    assert refusal(other_salt) == (422, "idempotency_mismatch")
    assert campaign.get()["seq"] == 1


def test_a_repeated_creation_has_the_tokens_until_the_operators_is_replaced(api):
    key, body = {"Idempotency-Key": str(uuid4())}, {"ends_at": "2099-01-01 00:00"}
    first, again = (api.post("/campaigns", json=body, headers=key) for _ in range(2))
    assert (again.status_code, again.json()["tokens"]) == (201, first.json()["tokens"])
    assert refusal(api.post("/campaigns", json={}, headers=key)) == (422, "idempotency_mismatch")
    operator = {"Authorization": f"Bearer {first.json()['tokens']['operator']}"}
    ok(api.post(f"{again.headers['Location']}/token", headers=operator))
    assert "tokens" not in ok(api.post("/campaigns", json=body, headers=key))


@pytest.mark.parametrize(
    ("body", "pointer", "words"),
    [
        ({"ends_at": "2099-09-30"}, "/ends_at", "with a time"),
        ({"ends_at": "2099-02-30T10:00:00"}, "/ends_at", "with a time"),
        ({"ends_at": "2020-09-30T10:00:00"}, "/ends_at", "in the future"),
        ({"starts_at": "2099-01-02T00:00Z", "ends_at": "2099-01-02T07:00"}, "/ends_at", "after"),
        ({"timezone": "Europe/London", "starts_at": "2030-10-27T01:30"}, "/starts_at", "offset"),
        ({"timezone": "Asia/Beijing"}, "/timezone", "Asia/Shanghai"),
        ({"timezone": "../../etc/passwd"}, "/timezone", "IANA"),
        ({"rolls_per_day": 1_001}, "/rolls_per_day", "0 to 1000"),
        ({"prizes": {"yixu": 1}}, "/prizes/yixu", "yixiu"),
        ({"prizes": {"一秀": 10_000_001}}, "/prizes/一秀", "10000000"),
        ({"points": {"erju": 1_001}}, "/points/erju", "0 to 1000"),
        ({"ranks": [{"to": 10}, {"to": 10}]}, "/ranks/1/to", "above the previous"),
    ],
)
def test_a_bad_campaign_is_refused_by_its_cause(api, body, pointer, words):
    assert words in faults(api.post("/campaigns", json=body))[pointer]
