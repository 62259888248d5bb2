"""Games with chips: a table over the API, and the rules written out again as a plain model."""

from collections import Counter

from service.engine.events import Player
from service.engine.zhajinhua.showdown import show_down
from tests.support.api import Table, ok


class CardTable(Table):
    def __init__(self, api, players=3, **setup):
        super().__init__(api, api.create(players, game="sanzhang", **setup).created)
        self.seats = {each["seat"]: each["token"] for each in self.tokens["seats"]}

    def try_to(self, seat, action, key=None, **body):
        body = {name.rstrip("_"): value for name, value in body.items()}
        return self.send("act", {"action": action, **body}, token=self.seats[seat], key=key)

    def act(self, seat, action, **body):
        return ok(self.try_to(seat, action, **body))

    def play(self, *moves):
        """Each as "2 raise 20" or "1 compare 3". It gives the last event."""
        for move in moves:
            seat, action, *number = move.split()
            body = dict(zip(["stake" if action == "raise" else "with"], number, strict=False))
            event = self.act(int(seat), action, **body)
        return event

    def sit_out(self, seat, away=True, by=None):
        token = self.seats[by or seat]
        return self.send(f"players/{seat}", {"away": away}, method="PATCH", token=token)

    def hand(self, seat=None):
        return ok(self.send("", method="GET", token=self.seats.get(seat)))["hand"]

    def sees(self, seat=None):
        """Whose cards that seat, or anybody, is shown."""
        return sorted(each["seat"] for each in self.hand(seat)["seats"] if each["cards"])

    @property
    def chips(self):
        return [player["chips"] for player in self.get("results")["players"]]


def stack_the_deck(monkeypatch, *deals):
    """Each deal is its hands, lowest seat first. The last is dealt again and again."""
    waiting = [
        tuple(tuple(hand.split()) if isinstance(hand, str) else hand for hand in each)
        for each in deals
    ]

    def deal(seats, *_):
        return (waiting.pop(0) if len(waiting) > 1 else waiting[0])[:seats]

    monkeypatch.setattr("service.engine.zhajinhua.cards.deal", deal)


def random_betting(chance):
    ante, rounds = chance.choice([1, 3, 10]), chance.choice([1, 2, 3, 6])
    return {
        "ante": ante,
        "chips": ante * chance.choice([1, 3, 8, 40]) + chance.randrange(3),
        "max_stake": ante * chance.choice([1, 2, 10]),
        "seen_factor": chance.randint(1, 5),
        "blind_rounds": chance.choice([0, 0, chance.randrange(rounds)]),
        "compare_from": chance.randint(1, 3),
        "compare_factor": chance.randint(1, 2),
        "max_rounds": rounds,
        "bonus_trips": chance.choice([0, 7, 500]),
        "bonus_straight_flush": chance.choice([0, 5]),
    }


def close_hands(chance, seats):
    """From so few ranks that trips and straight flushes are common; some have a 2-3-5 or a tie."""
    ranks = "23456789TJQKA"[: max(4, -(-3 * seats // 4))]
    planted = chance.choice(
        ["4s 4h 4d 2s 3h 5d", "5s 5h 3d 5d 5c 3s", "As Ks Qs Ah Kh Qh", ""]
    ).split()
    rest = [rank + suit for rank in ranks for suit in "cdhs" if rank + suit not in planted]
    cards = planted + chance.sample(rest, len(rest))
    hands = [tuple(cards[first : first + 3]) for first in range(0, 3 * seats, 3)]
    return tuple(chance.sample(hands, seats))


class Model:
    def __init__(self, seats, rules, betting):
        self.rules, self.betting = rules, betting
        self.circle, self.away = list(range(1, seats + 1)), set()
        self.chips = dict.fromkeys(self.circle, betting["chips"])
        self.order, self.turn, self.winners = [], None, []
        self.time_outs = Counter()

    def can_be_dealt_in(self):
        ante = self.betting["ante"]
        return [seat for seat in self.circle if seat not in self.away and self.chips[seat] >= ante]

    def deal(self, hands):
        able = self.can_be_dealt_in()
        self.dealer = self.winners[0] if self.winners else self.circle[-1]
        chair = self.circle.index(self.dealer)
        self.order = sorted(
            able, key=lambda seat: (self.circle.index(seat) - chair - 1) % len(self.circle)
        )
        self.cards = dict(zip(sorted(able), hands, strict=True))
        self.state, self.paid = dict.fromkeys(able, "blind"), dict.fromkeys(able, 0)
        self.stake, self.round, self.turn = self.betting["ante"], 1, self.order[0]
        self.winners, self.pairs, self.public = [], [], set()
        for seat in able:
            self.pay(seat, self.stake)

    @property
    def live(self):
        return [seat for seat in self.order if self.turn and self.state[seat] in ("blind", "seen")]

    def price(self, seat, stake=None):
        factor = self.betting["seen_factor"] if self.state[seat] == "seen" else 1
        return factor * (stake or self.stake)

    def actions(self, seat):
        if seat not in self.live:
            return []
        options, chips, price, found = self.betting, self.chips[seat], self.price(seat), []
        may_look = self.round > options["blind_rounds"]
        if seat == self.turn:
            if chips >= price:
                found.append({"action": "call", "price": price})
            higher = range(self.stake + 1, options["max_stake"] + 1)
            if stakes := [each for each in higher if self.price(seat, each) <= chips]:
                found.append({"action": "raise", "min": stakes[0], "max": stakes[-1]})
            cost = price * options["compare_factor"]
            if may_look and self.round >= options["compare_from"] and chips >= cost:
                others = [each for each in self.live if each != seat]
                found.append({"action": "compare", "price": cost, "with": others})
            if chips < price:
                found.append({"action": "all_in", "price": chips})
        if may_look and self.state[seat] == "blind":
            found.append({"action": "look"})
        return [*found, {"action": "fold"}]

    def pay(self, seat, amount):
        self.chips[seat] -= amount
        self.paid[seat] += amount

    def time_out(self):
        seat, before = self.turn, self.time_outs[self.turn]
        self.act(seat, "fold")
        self.time_outs[seat] = before + 1
        if before:
            self.away.add(seat)

    def change_presence(self, seat):
        if seat in self.live:
            self.act(seat, "fold")
        self.away ^= {seat}
        self.time_outs[seat] = 0

    def act(self, seat, action, stake=None, rival=None):
        self.time_outs[seat] = 0
        rivals = {"compare": [rival], "all_in": [s for s in self.live if s != seat]}.get(action, [])
        self.stake = stake or self.stake
        if action in ("look", "fold"):
            self.state[seat] = {"look": "seen", "fold": "folded"}[action]
        elif action == "all_in":
            self.pay(seat, self.chips[seat])
        else:
            self.pay(seat, self.price(seat) * (self.betting["compare_factor"] if rival else 1))
        if rivals:
            self.pairs += [{seat, each} for each in rivals]
            wins = all(self.first_among([seat, each]) == [seat] for each in rivals)
            self.state |= dict.fromkeys(rivals if wins else [seat], "lost")
        if len(self.live) == 1:
            self.end(self.live, [seat, *rivals] if rivals else [])
        elif seat == self.turn and action != "look":
            later = [each for each in self.order[self.order.index(seat) + 1 :] if each in self.live]
            if not later and self.round == self.betting["max_rounds"]:
                self.end(self.first_among(self.live), self.live)
            else:
                self.turn, self.round = (later or self.live)[0], self.round + (not later)

    def shown_down(self, seats):
        return show_down([*map(Player, seats)], [self.cards[seat] for seat in seats], self.rules)

    def first_among(self, seats):
        return [player.seat for player in self.shown_down(seats).winners]

    def end(self, winners, turned_up):
        self.winners, self.public, self.turn = winners, set(turned_up), None
        for chip in range(sum(self.paid.values())):
            self.chips[winners[chip % len(winners)]] += 1
        category = self.shown_down(winners).hands[0].category
        if len(winners) == 1 and (bonus := self.betting.get(f"bonus_{category}")):
            self.public.update(winners)
            for seat in set(self.order) - set(winners):
                amount = min(bonus, self.chips[seat])
                self.chips[seat] -= amount
                self.chips[winners[0]] += amount

    def visible_to(self, viewer):
        if not self.order:
            return set()
        seats = set(self.public)
        if viewer in self.order and (self.state[viewer] != "blind" or not self.turn):
            seats.add(viewer)
        return seats.union(*(pair for pair in self.pairs if viewer in pair and not self.turn))

    def any_action(self, chance, folding=0.2):
        """Most often the turn's, so that hands come to compares and showdowns."""
        seat = self.turn if chance.random() < 0.85 else chance.choice(self.live)
        offers = self.actions(seat)
        (offer,) = chance.choices(
            offers, [folding if each["action"] == "fold" else 1 for each in offers]
        )
        stake = chance.choice([offer["min"], offer["max"]]) if "min" in offer else None
        return seat, offer["action"], stake, chance.choice(offer.get("with", [None]))
