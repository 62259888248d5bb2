"""Random options and play, held after every step to the rules as the model writes them out."""

import random
from collections import Counter

import msgspec
import pytest
from msgspec.structs import replace

from service.api.sanzhang import views
from service.engine import moves
from service.engine.commands import ChangePlayer, End, Join, Play, Reorder
from service.engine.refusals import InvalidInput, MoveNotAllowed, NotYourTurn
from service.engine.sanzhang.betting import Betting
from service.engine.sanzhang.game import SanZhang
from service.engine.sanzhang.moves import Act, Dealt, TopUp
from service.engine.zhajinhua.rules import PRESETS
from tests.support.card_night import Model, close_hands, random_betting, stack_the_deck
from tests.support.tables import Table, seats

BETS = ["call", "raise", "compare", "all_in"]


class Night:
    def __init__(self, seed, monkeypatch):
        self.chance, self.monkeypatch = random.Random(seed), monkeypatch
        count, betting = self.chance.choice([2, 3, 3, 4, 6]), random_betting(self.chance)
        ties = self.chance.choice(["split", "split", "suit", "seat"])
        rules = replace(self.chance.choice([*PRESETS.values()]), ties=ties)
        self.table = Table(SanZhang.open("server", seats(count), rules, Betting(**betting), None))
        self.model, self.wins = Model(count, rules, betting), Counter()
        self.ledger, self.told = Counter(self.model.chips), {}
        self.bought = dict(self.model.chips)

    def do(self, command, *, is_allowed=True):
        if not is_allowed:
            with pytest.raises(MoveNotAllowed):
                self.table.do(command)
            return False
        event = self.table.do(command)
        for amount, giver, taker in getattr(event, "effect", [()])[0]:
            self.ledger.update({giver: -amount, taker: amount})
            assert amount > 0
            assert giver == "bank" or self.ledger[giver] >= 0
        for viewer in [None, *self.model.circle] if hasattr(event, "effect") else ():
            shown = self.table.game.seen(event, viewer or "viewer").effect.shown
            self.told.setdefault(viewer, []).extend(each.seat for each in shown)
        return True

    def step(self):
        chance, model = self.chance, self.model
        seat, is_under_way = chance.choice(model.circle), bool(model.turn)
        kinds = {"play": 16, "time out": 2.5, "away": 1, "top up": 2, "join": 0.3, "order": 0.5}
        match chance.choices([*kinds], [*kinds.values()])[0]:
            case "play" if is_under_way:
                seat, action, stake, rival = model.any_action(chance)
                self.do(Act(seat=seat, choice=action, stake=stake, rival=rival))
                model.act(seat, action, stake, rival)
            case "time out" if is_under_way:
                self.do(self.table.game.on_time_out("fold"))
                model.time_out()
            case "play" | "time out":
                hands = close_hands(chance, len(model.can_be_dealt_in()))
                stack_the_deck(self.monkeypatch, hands)
                if self.do(Play(), is_allowed=len(hands) > 1):
                    self.told = {}
                    model.deal(hands)
            case "away":
                self.do(ChangePlayer(seat=seat, away=seat not in model.away))
                model.change_presence(seat)
            case "top up":
                most = min(model.chips[seat], self.bought[seat])
                amount = chance.choice([25, 25, -1, -most or 1, -most - 1])
                is_allowed = -amount <= most and not (model.turn and seat in model.order)
                if self.do(TopUp(seat=seat, amount=amount), is_allowed=is_allowed):
                    model.chips[seat] += amount
                    self.bought[seat] += amount
            case "join" if len(model.circle) < 17:
                self.do(Join(after=seat))
                model.circle.insert(model.circle.index(seat) + 1, new := len(model.circle) + 1)
                model.chips[new] = self.bought[new] = model.betting["chips"]
                self.told[new] = [*self.told.get(None, [])]
            case "order":
                order = chance.sample(model.circle, len(model.circle))
                if self.do(Reorder(seats=tuple(order)), is_allowed=not model.turn):
                    model.circle = order
        if is_under_way and not model.turn:
            self.wins.update(model.winners)
            return self.table.game.hand.result
        return None

    def check(self):
        game, model = self.table.game, self.model
        pot = sum(model.paid.values()) if model.turn else 0
        assert game.chips == model.chips == {seat: self.ledger[seat] for seat in model.circle}
        assert sum(game.chips.values()) + pot == sum(game.bought.values())
        assert game.bought == self.bought
        assert {each.seat for each in game.players if each.away} == model.away
        assert [(each.seat, each.timed_out) for each in views.game(game, "en").sitting_out] == [
            (seat, model.time_outs[seat] == 2) for seat in sorted(model.away)
        ]
        assert (self.ledger["pot"], game.wins) == (pot, self.wins)
        for viewer in [None, *model.circle] if model.order else ():
            shown = views.game(game.seen(game, viewer or "viewer"), "en")
            hand = msgspec.json.decode(msgspec.json.encode(shown.hand))
            visible = model.visible_to(viewer)
            assert sorted(self.told.get(viewer, [])) == sorted(visible)
            assert [tuple(each.values())[:4] for each in hand["seats"]] == [
                (
                    seat,
                    model.state[seat],
                    model.paid[seat],
                    [*model.cards[seat]] if seat in visible else None,
                )
                for seat in model.order
            ]
            assert hand["actions"] == model.actions(viewer)
            facts = [hand[name] for name in ("dealer", "round", "stake", "pot", "winners")]
            assert facts == [model.dealer, model.round, model.stake, pot, model.winners]
            assert (shown.turn and shown.turn.seat) == model.turn

    def check_that_only_the_listed_actions_are_accepted(self):
        model, seat = self.model, self.chance.choice([*self.model.circle, self.model.turn or 1])
        allowed_actions = {each["action"]: each for each in model.actions(seat)}
        least, most = (allowed_actions.get("raise", {}).get(end, 2) for end in ("min", "max"))
        tries = [{"choice": each} for each in [*BETS, "look", "fold"]]
        tries += [{"choice": "raise", "stake": each} for each in (least - 1, least, most, most + 1)]
        tries += [{"choice": "compare", "rival": each} for each in [*model.circle, 0, 99]]
        for body in tries:
            if not (allowed := allowed_actions.get(body["choice"])):
                waits = seat in model.live and seat != model.turn and body["choice"] in BETS
                refusal = NotYourTurn if waits else MoveNotAllowed
            elif "min" in allowed:
                refusal = None if least <= body.get("stake", 0) <= most else InvalidInput
            else:
                refusal = None if body.get("rival") in allowed.get("with", [None]) else InvalidInput
            steps = moves.play(self.table.game, Act(seat=seat, **body), b"", self.table.log)
            if refusal:
                with pytest.raises(refusal):
                    next(steps)
            else:
                assert next(steps).event.choice == body["choice"]


def test_chips_cards_and_actions_follow_the_rules_and_every_hand_ends(monkeypatch):
    results, sat_out = [], 0
    for seed in range(120):
        night = Night(seed, monkeypatch)
        for _ in range(50):
            results.append(night.step())
            night.check()
            night.check_that_only_the_listed_actions_are_accepted()
        model = night.model
        sat_out += 2 in model.time_outs.values()
        if seed % 2:
            for _ in range(model.betting["max_rounds"] * len(model.order) * bool(model.turn)):
                if seat := model.turn:  # the longest way: always the first that is open
                    action = next(each for each in model.actions(seat))["action"]
                    night.do(Act(seat=seat, choice=action))
                    model.act(seat, action)
            assert night.table.game.under_way is None
        before = {seat: model.visible_to(seat) for seat in model.circle}
        night.do(End())
        deals = [event for event in night.table.log.events if isinstance(event, Dealt)]
        assert night.table.game.yet_to_agree == sorted({s for each in deals for s in each.seats})
        refunds = model.paid if model.turn else {}
        assert night.table.game.chips == {s: n + refunds.get(s, 0) for s, n in model.chips.items()}
        assert {seat: set(night.told.get(seat, [])) for seat in model.circle} == before

    assert sat_out > 5
    results = [each for each in results if each]
    assert {each.won_by for each in results} == {"folds", "compare", "all_in", "showdown"}
    assert any(each.special_235 for each in results)
    assert any(each.bonus and each.won_by == "folds" for each in results)
    assert any(each.pot % len(each.winners) for each in results)


def test_the_last_move_that_a_game_has_room_for_empties_the_pot():
    opening = SanZhang.open("server", seats(2), PRESETS["classic"], Betting(), None)
    table = Table(replace(opening, seq=99_998))
    (dealt,) = moves.play(table.game, Play(), b"seed", table.log)
    assert (dealt.game.timed_turn(), dealt.game.seen(dealt.game, 1).allowed_actions) == (None, [])
    with pytest.raises(MoveNotAllowed, match="End it"):
        next(moves.play(dealt.game, Act(seat=1, choice="call"), b"", table.log))
    (ended,) = moves.play(dealt.game, End(), b"", table.log)
    assert (ended.game.final, ended.game.chips) == (True, {1: 1000, 2: 1000})
