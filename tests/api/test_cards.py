import pytest

from tests.support.api import faults, refusal


@pytest.fixture
def table(api):
    return api.create(3, game="zhajinhua", source="table", deals=2)


def test_a_deal_shows_every_hand_and_names_the_winner(table):
    deal = table.move("deal", hands=["As 10h 3d", "7s7h7d", ["2s", "3h", "5d"]])
    assert [(hand["seat"], hand["category"], hand["place"]) for hand in deal["hands"]] == [
        (1, "high_card", 3),
        (2, "trips", 2),
        (3, "high_card", 1),
    ]
    first = deal["hands"][0]
    assert (first["cards"], first["label"]) == (["As", "Th", "3d"], "黑桃 A, 红桃 10, 方块 3")
    assert (deal["type"], deal["winners"], deal["special_235"]) == ("deal", [3], True)
    assert not {"prizes", "turn", "transfers", "left"} & {*deal, *table.get()}


def test_wins_are_kept_until_the_last_deal_and_can_be_undone(table):
    table.move("deal", hands=["AsKh9d", "AhKd9s", "2s3h7d"])
    assert table.get("results")["leaders"] == [1, 2]
    assert table.move("deal", hands=["2s3h7d", "AhKd9s", "2c3d8d"])["end_reason"] == "deal_limit"
    results = table.get("results")
    assert ([p["wins"] for p in results["players"]], results["leaders"]) == ([1, 2, 0], [2])
    assert table.move("undo")["status"] == "playing"
    results = table.get("results")
    assert ([p["wins"] for p in results["players"]], results["last_deal"]["seq"]) == ([1, 1, 0], 1)


def test_without_deals_a_game_runs_until_it_is_ended(api):
    table = api.create(17, game="zhajinhua")
    assert (table.get("results")["leaders"], table.get("results")["last_deal"]) == ([], None)
    assert table.move("autoplay", max_moves=30)["status"] == "playing"
    assert table.move("end")["end_reason"] == "host"


def test_a_game_stops_at_10000_deals(api):
    table = api.create(2, game="zhajinhua")
    assert [table.move("autoplay")["end_reason"] for _ in range(10)] == [None] * 9 + ["deal_limit"]


def test_a_page_of_very_large_deals_is_cut_short(api):
    table = api.create(["名" * 64] * 17, game="zhajinhua")
    table.move("autoplay", max_moves=400)
    assert table.get("events", limit=1000)["has_more"]
    assert [event["seq"] for event in table.events()] == list(range(1, 401))


def test_the_lowest_seat_present_has_the_first_cards(api):
    table = api.create(2, game="zhajinhua")
    table.move("players", after=1)
    table.change(1, away=True)
    assert [hand["seat"] for hand in table.move("roll")["hands"]] == [2, 3]
    assert refusal(table.send("players/2", {"away": True}, method="PATCH")) == (
        409,
        "move_not_allowed",
    )


def test_deck_32_runs_from_7_and_seats_ten(api):
    table = api.create(10, game="zhajinhua", rules={"deck": 32})
    assert {card[0] for hand in table.move("deal")["hands"] for card in hand["cards"]} == set(
        "789TJQKA"
    )
    assert refusal(table.send("players")) == (409, "move_not_allowed")


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ({}, "/hands"),
        ({"hands": ["AsKsQs", "AhKhQh"]}, "/hands"),
        ({"hands": ["AsKsQs", "AhKhQh", ["Ad", "黑桃K", "Qd"]]}, "/hands/2/1"),
        ({"dice": "123456"}, "/dice"),
        ({"seat": 1}, "/seat"),
    ],
)
def test_a_deal_that_does_not_fit_the_table(table, body, pointer):
    assert list(faults(table.send("deal", body))) == [pointer]
    assert table.get()["seq"] == 0


def test_long_names_are_not_stored_again_for_each_deal_of_an_autoplay(api, redis_server):
    names = ["".join(chr(0x4E00 + 64 * seat + place) for place in range(64)) for seat in range(17)]
    stepwise, at_once = (api.create(names, game="zhajinhua", seed="s") for _ in range(2))
    deals = [stepwise.move("deal") | {"at": ""} for _ in range(30)]
    for _ in range(2):
        at_once.move("autoplay", max_moves=15)
    assert [event | {"at": ""} for event in at_once.get("events", after=7)["events"]] == deals[7:]
    plain, packed = (
        redis_server.client.memory_usage(f"jinhua:{{{table.id}}}:log", 0)
        for table in (stepwise, at_once)
    )
    assert packed < plain / 3
