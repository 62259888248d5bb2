"""Change the cards that a caller may not see, and no byte that is sent to that caller changes."""

import random
import time
from itertools import cycle
from uuid import uuid4

import pytest

from service.engine.zhajinhua.rules import PRESETS
from tests.support.api import ok, refusal
from tests.support.card_night import CardTable, Model, close_hands, random_betting, stack_the_deck
from tests.support.clock import time_out

SEATS, HANDS = 4, 2
READS = [
    "",
    "results",
    "results.csv",
    "events",
    "view",
    "moves",
    "tokens?lang=zh",
    "events?lang=zh",
]
WRONG_MOVES = [
    ("act", {"action": "compare", "with": 9}),
    ("act", {"action": "raise"}),
    ("undo", {}),
    ("players/1/chips", {"amount": -(10**9)}),
    ("timer", {"paused": False}),
]


def recorded(chance, betting):
    """Hands of random play: for each its deal and its actions."""
    model, hands = Model(SEATS, PRESETS["common"], betting), []
    while len(hands) < HANDS and len(model.can_be_dealt_in()) > 1:
        model.deal(cards := close_hands(chance, len(model.can_be_dealt_in())))
        hands.append((cards, actions := []))
        while model.turn:
            actions.append(model.any_action(chance, folding=1))
            model.act(*actions[-1])
    return hands


def outcome(betting, hands):
    """All that the caller is meant to learn but the cards, and the model at the end."""
    model, facts = Model(SEATS, PRESETS["common"], betting), []
    for cards, actions in hands:
        model.deal(cards)
        for action in actions:
            if action[0] not in model.live:
                return None, model
            model.act(*action)
            facts.append(repr((model.state, model.chips, model.winners, sorted(model.public))))
    return facts, model


def with_other_cards(chance, betting, hands, seat):
    """The same play and the same winners, but each hand that the seat never sees is another."""
    twin = []
    for number, (cards, actions) in enumerate(hands, 1):
        facts, model = outcome(betting, hands[:number])
        hidden = [
            n for n, each in enumerate(sorted(model.order)) if each not in model.visible_to(seat)
        ]
        for place in hidden:
            deck = [
                r + s for r in "23456789TJQKA" for s in "cdhs" if not any(r + s in h for h in cards)
            ]
            for _ in range(60):
                other = (*cards[:place], tuple(chance.sample(deck, 3)), *cards[place + 1 :])
                if outcome(betting, [*twin, (other, actions)])[0] == facts:
                    cards = other
                    break
        twin.append((cards, actions))
    return twin


def all_that_is_sent(api, monkeypatch, betting, hands, caller, key):
    stack_the_deck(monkeypatch, *(cards for cards, _ in hands))
    api.headers["Idempotency-Key"] = key  # for the same id
    table = CardTable(api, SEATS, betting=betting, rules="common", seed="s", timer=60)
    del api.headers["Idempotency-Key"]
    token, sent = {**table.seats, **table.tokens, "viewer": None}[caller], []

    def send(route, body=None, method="POST", **request):
        answer = table.send(route, body, method=method, token=token, **request)
        headers = sorted(each for each in answer.headers.items() if each[0] != "x-request-id")
        sent.append((route, answer.status_code, headers, answer.content))

    def leave(seat, way):
        """A seat also folds by timing out, by sitting out, or by the host's marking it away."""
        if way == "timer" and table.get()["turn"]["seat"] == seat:
            time_out(table)
        elif way == "own" and seat == caller:
            send(f"players/{seat}", {"away": True}, method="PATCH")
        else:
            table.change(seat, away=True)
        ok(table.sit_out(seat, away=False))

    ways_out = cycle(["timer", "own", "act", "timer", "host"])
    for _, actions in hands:
        send("deal") if caller not in ("viewer", "invite") else table.move("deal")
        for seat, action, stake, rival in actions:
            body = {"action": action, "stake": stake, "with": rival}
            before = table.get()["seq"]
            if action == "fold" and (way := next(ways_out)) != "act":
                leave(seat, way)
            elif seat == caller:
                send("act", body, key=(again := str(uuid4())))
                send("act", body, key=again)
            else:
                ok(table.send("act", body, token=table.seats[seat]))
            send("view", method="GET", params={"after": before})
        for route, body in WRONG_MOVES:
            send(route, body)
    table.move("end")
    send("reveal")
    for route in READS:
        if not (route.startswith("tokens") and caller == "host"):  # which are random
            send(route, method="GET")
    api.headers["Accept"] = "text/event-stream"
    for route in ("stream", "view"):
        send(route, method="GET")
    api.headers["Accept"] = "*/*"
    assert table.send("", method="DELETE").status_code == 204
    return sent


@pytest.mark.parametrize("caller", [1, 2, 3, 4, "host", "invite", "viewer"])
def test_no_byte_depends_on_a_card_that_the_caller_may_not_see(api_with, monkeypatch, caller):
    api, now, changed = api_with(), time.time_ns(), 0
    monkeypatch.setattr(time, "time", lambda: now / 1e9)
    monkeypatch.setattr(time, "time_ns", lambda: now)
    for seed in range(6):
        chance = random.Random(f"{caller} {seed}")
        betting = random_betting(chance) | {"chips": 60}
        hands = recorded(chance, betting)
        twin = with_other_cards(chance, betting, hands, caller)
        changed += sum(
            a != b
            for (x, _), (y, _) in zip(hands, twin, strict=True)
            for a, b in zip(x, y, strict=True)
        )
        key = str(uuid4())
        first, second = (
            all_that_is_sent(api, monkeypatch, betting, each, caller, key) for each in (hands, twin)
        )
        assert first == second
    assert changed > 10


def test_a_bad_token_is_refused_on_every_read(api):
    table = CardTable(api)
    for route in ("", "results", "results.csv", "events", "events?wait=5", "stream", "view"):
        assert refusal(table.send(route, method="GET", token="s1_guess")) == (401, "unauthorized")


@pytest.mark.parametrize("by", ["claim", "token"])
def test_a_seat_changes_hands_only_between_hands_and_forgets_its_cards(api, by):
    table = CardTable(api, betting={"compare_from": 1})

    def hand_over():
        token = table.tokens["invite" if by == "claim" else "host"]
        return table.send(f"players/1/{by}", token=token)

    def shown():
        events = ok(table.send("events", method="GET", token=table.seats[1]))["events"]
        return [each["seat"] for event in events for each in event["shown"]]

    table.move("deal")
    table.play("1 look", "1 fold")
    assert refusal(hand_over()) == (409, "move_not_allowed")
    table.play("2 fold")
    assert (table.sees(1), shown()) == ([1], [1])

    former, table.seats[1] = table.seats[1], ok(hand_over())["token"]
    assert refusal(table.send("", method="GET", token=former)) == (401, "unauthorized")
    assert (table.sees(1), shown()) == ([], [])
    table.move("deal")
    table.play("1 look")
    assert (table.sees(1), shown()) == ([1], [1])
