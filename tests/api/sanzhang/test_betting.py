import pytest

from tests.support.api import faults, ok, refusal
from tests.support.card_night import CardTable, stack_the_deck

ACES, KINGS, FLUSH, RAGS = "As Ah Ad", "Ks Kh 4d", "2c 7c Jc", "2s 3h 5d"
NOT_NOW = (409, "move_not_allowed")


@pytest.fixture
def dealt(api, monkeypatch):
    def dealt(*hands, **betting):
        stack_the_deck(monkeypatch, hands)
        table = CardTable(api, len(hands), betting=betting)
        table.move("deal")
        return table

    return dealt


def payments(event):
    return [(each["amount"], each["from"], each["to"]) for each in event["payments"]]


def test_a_whole_hand(dealt):
    table = dealt(KINGS, RAGS, FLUSH)
    assert table.hand(1) == {
        **{"number": 1, "dealer": 3, "round": 1, "stake": 10, "pot": 30},
        **{"over": False, "winners": [], "win": None},
        "seats": [
            {"seat": seat, "state": "blind", "paid": 10, "cards": None, "category": None}
            for seat in (1, 2, 3)
        ],
        "actions": [
            {"action": "call", "price": 10},
            {"action": "raise", "min": 11, "max": 100},
            {"action": "look"},
            {"action": "fold"},
        ],
    }
    last = table.play("1 call", "2 look", "2 raise 20", "3 call", "1 compare 3", "2 fold")
    assert [(each["message"], each["pot"]) for each in table.events()] == [
        ("Hand 1: 3 players pay the ante of 10", 30),
        ("Player 1 calls blind for 10", 40),
        ("Player 2 looks", 40),
        ("Player 2 raises to 20, for 40", 80),
        ("Player 3 calls blind for 20", 100),
        ("Player 1 pays 20 to compare with Player 3, and loses", 120),
        ("Player 2 folds. Player 3 takes 120, as the last one in", 0),
    ]
    assert (
        table.get("events", lang="zh")["events"][-1]["message"]
        == "2号玩家弃牌。其他人都已退出，3号玩家赢得 120"
    )
    assert (last["winners"], payments(last), last["turn"]) == ([3], [(120, "pot", 3)], None)
    assert [(each["with"], each["lost"]) for each in table.events()[4:6]] == [(None, []), (3, [1])]
    assert table.chips == [960, 950, 1090]
    assert [table.sees(seat) for seat in (1, 2, 3, None)] == [[1, 3], [2], [1, 3], []]
    assert table.hand(1)["seats"][2]["category"] == "flush"
    assert (
        table.send("results.csv", method="GET").text.splitlines()[2] == "2,Player 2,,950,1000,-50,0"
    )
    assert ok(table.send("deal", token=table.seats[2]))["dealer"] == 3


def test_a_seed_deals_as_the_plain_game_does_but_only_to_those_dealt_in(api):
    table = CardTable(api, 3, seed="中秋", deals=1)
    assert (table.created["source"], table.created["protected"]) == ("seeded", True)
    table.move("deal")
    assert table.act(1, "look")["shown"] == [{"seat": 1, "cards": ["6d", "6c", "2c"]}]
    assert table.get()["fairness"]["server_seed"] is None
    last = table.play("2 fold", "3 fold")
    assert (last["end_reason"], last["final"]) == ("deal_limit", True)
    assert table.get()["reveal"] == {"agreed": [], "waiting_for": [1, 2, 3]}

    table, plain = CardTable(api, 3, seed="x"), api.create(3, game="zhajinhua", seed="x")
    for each in (table, plain):
        each.change(2, away=True)
    table.move("deal")
    assert table.act(3, "look")["shown"][0]["cards"] == plain.move("deal")["hands"][1]["cards"]


def test_a_win_by_folds_shows_no_cards_unless_it_earns_a_bonus(dealt):
    table = dealt(ACES, KINGS, bonus_straight_flush=50)
    event = table.act(2, "fold")
    assert (event["win"]["category"], table.sees(), table.sees(2)) == (None, [], [2])

    table = dealt(ACES, KINGS, FLUSH, bonus_trips=50, chips=70)
    event = table.play("1 call", "2 raise 40", "2 fold", "3 fold")
    assert payments(event) == [(80, "pot", 1), (20, 2, 1), (50, 3, 1)]
    assert (table.sees(), table.chips) == ([1], [200, 0, 10])


def test_the_odd_chip_of_a_split_goes_to_the_first_in_the_hands_order(dealt):
    table = dealt("Ks Kh 4d", "Kd Kc 4s", RAGS, ante=3, max_rounds=1)
    table.play("2 fold", "3 fold")
    table.move("deal")  # seat 1 deals, so seat 2 comes first
    event = table.play("2 call", "3 fold", "1 call")
    assert (event["winners"], payments(event)[1:]) == ([2, 1], [(8, "pot", 2), (7, "pot", 1)])
    assert (sum(table.chips), table.sees()) == (3000, [1, 2])


def test_a_tie_loses_the_challenger_the_compare_and_a_235_wins_it(dealt):
    assert dealt("Ks Kh 4d", "Kd Kc 4s", compare_from=1).play("1 compare 2")["lost"] == [1]
    event = dealt(RAGS, ACES, compare_from=1).play("1 compare 2")
    assert event["message"].endswith("takes 30 with a high card: 2-3-5 beats three of a kind")


def test_an_all_in_with_no_chips_can_win_the_whole_pot(dealt):
    table = dealt(FLUSH, KINGS, RAGS, chips=10, blind_rounds=2)
    assert table.hand(1)["actions"] == [{"action": "all_in", "price": 0}, {"action": "fold"}]
    event = table.act(1, "all_in")
    assert (event["lost"], payments(event), table.sees()) == ([2, 3], [(30, "pot", 1)], [1, 2, 3])
    assert "give one chips" in table.send("deal").json()["detail"]
    assert payments(table.move("players/2/chips", amount=500)) == [(500, "bank", 2)]
    assert table.move("deal")["seats"] == [2, 1]
    assert [each["net"] for each in table.get("results")["players"]] == [10, -20, -10]


def test_a_fold_out_of_turn_never_stalls_the_hand(dealt):
    table = dealt(ACES, KINGS, FLUSH, RAGS)
    assert table.act(2, "fold")["turn"]["seat"] == 1
    assert table.act(1, "call")["turn"]["seat"] == 3
    assert table.act(4, "fold")["turn"]["seat"] == 3
    assert table.act(1, "fold")["winners"] == [3]


def test_a_leaver_takes_nothing_out_of_the_pot(dealt):
    table = dealt(ACES, KINGS, FLUSH)
    table.play("1 raise 50")
    left = table.change(2, away=True)
    assert (left["type"], left["pot"], left["turn"]["seat"]) == ("player", 80, 3)
    left = table.change(3, away=True)
    assert (left["winners"], payments(left), table.chips) == (
        [1],
        [(80, "pot", 1)],
        [1020, 990, 990],
    )
    assert table.change(1, away=True)["payments"] == []


def test_ending_in_mid_hand_gives_back_what_was_paid_and_shows_nothing_new(dealt):
    table = dealt(ACES, KINGS, FLUSH, compare_from=1)
    table.play("1 compare 2")
    assert payments(table.move("players", name="Zoe")) == [(1000, "bank", 4)]
    event = table.move("end")
    assert payments(event) == [(20, "pot", 1), (10, "pot", 2), (10, "pot", 3)]
    assert (event["winners"], table.hand()["over"], table.chips) == ([], True, [1000] * 4)
    assert [table.sees(seat) for seat in (1, 2, 3)] == [[], [2], []]


def test_what_is_not_open_is_refused_with_the_reason_and_costs_nothing(dealt, api):
    table = dealt(ACES, KINGS, FLUSH, blind_rounds=1, max_stake=20)
    before = table.get("view")["game"], table.chips
    for (seat, action, body), code, words in [
        ((2, "call", {}), "not_your_turn", "seat 1's turn"),
        ((2, "raise", {"stake": 999}), "not_your_turn", "seat 1's turn"),
        ((2, "look", {}), "move_not_allowed", "before round 2"),
        ((1, "compare", {"with": 9}), "move_not_allowed", "before round 2"),
        ((1, "all_in", {}), "move_not_allowed", "you can pay 10"),
        ((1, "raise", {"stake": 21}), "invalid_request", "/stake: Give a stake from 11 to 20"),
        ((1, "raise", {}), "invalid_request", "/stake"),
        ((1, "call", {"stake": 20}), "invalid_request", "Only raise"),
        ((1, "check", {}), "invalid_request", "/action"),
        ((1, "call", {"if_seq": 0}), "stale_seq", "seq 1"),
    ]:
        problem = table.try_to(seat, action, **body).json()
        assert (problem["code"], words in problem["detail"]) == (code, True), problem
    for method, route, body in [
        *[("POST", each, {}) for each in ("deal", "undo", "skip", "autoplay", "last-round")],
        ("POST", "correct", {"seq": 1, "dice": "123456"}),
        ("POST", "players/2/chips", {"amount": 1}),
        ("PUT", "order", {"seats": [2, 1, 3]}),
    ]:
        assert refusal(table.send(route, body, method=method)) == NOT_NOW, route
    for token, status in [(table.tokens["host"], 403), (table.tokens["invite"], 403), (None, 401)]:
        assert table.send("act", {"action": "fold"}, token=token).status_code == status
    assert table.send("players/1/chips", {"amount": 1}, token=table.seats[1]).status_code == 403
    assert (table.get("view")["game"], table.chips) == before
    assert refusal(api.create().send("act", {"action": "fold"})) == NOT_NOW


@pytest.mark.parametrize(
    ("setup", "pointer"),
    [
        ({"betting": {"chips": 5}}, "/betting/ante"),
        ({"betting": {"ante": 20, "max_stake": 19}}, "/betting/max_stake"),
        ({"betting": {"blind_rounds": 20}}, "/betting/blind_rounds"),
        ({"betting": {"chips": 10**9 + 1}}, "/betting/chips"),
        ({"betting": {"ante": 2.5}}, "/betting/ante"),
        ({"source": "table"}, "/source"),
        ({"protected": False}, "/protected"),
        ({"timer": {"seconds": 5, "then": "roll"}}, "/timer/then"),
        ({"players": 11, "rules": {"deck": 32}}, "/players"),
        ({"game": "zhajinhua", "betting": {}}, "/betting"),
    ],
)
def test_a_set_up_that_cannot_be_played(api, setup, pointer):
    body = {"game": "sanzhang", "players": 3, **setup}
    assert [*faults(api.post("/games", json=body))] == [pointer]


def test_the_rules_describe_the_options_with_the_defaults_that_a_game_gets(api):
    book = ok(api.get("/rules"))["sanzhang"]
    described = {each["option"]: each["default"] for each in book["betting"]}
    assert described == CardTable(api).created["betting"]
    assert [*described.values()] == [1000, 10, 100, 2, 0, 2, 1, 20, 0, 0]
    assert CardTable(api, betting={"ante": 7}).created["betting"]["max_stake"] == 70


def test_the_game_is_full_when_the_deck_cannot_deal_an_eighteenth_seat(api):
    table = CardTable(api, 16)
    assert not table.get()["full"]
    table.move("players", name="Zoe")
    assert table.get()["full"]
    assert refusal(table.send("players", {"name": "Yan"})) == NOT_NOW


def test_the_game_says_who_is_dealt_in_next_and_what_each_caller_pays(dealt):
    table = dealt(KINGS, RAGS, FLUSH, seen_factor=3)
    table.play("1 look")
    factors = [
        ok(table.send("", method="GET", token=table.seats[seat]))["stake_factor"] for seat in (1, 2)
    ]
    assert factors == [3, 1]
    assert [*table.get()["next_deal"].values()] == [False, [1, 2, 3]]
    table.play("1 fold", "2 fold")
    ok(table.send("players/2", {"away": True}, method="PATCH"))
    assert [*table.get()["next_deal"].values()] == [True, [1, 3]]
