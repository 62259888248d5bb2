"""Random playoffs, against a model that reads the rules from top to bottom."""

from collections import Counter
from random import Random

import pytest

from service.engine.bobing.moves import Roll, Skip
from service.engine.bobing.rules import PRESETS
from service.engine.commands import Correct, End, Reorder, Undo
from service.engine.playoff.awards import Award
from service.engine.playoff.game import Playoff
from tests.support.tables import Table, dice, seats

# Worst first, and "/" joins rolls that are level. "-" is a skip, and "|" begins the champions.
LADDERS = {
    "classic": "-/112355/222555 412255 441235 222235/666644 444123 123456"
    "| 444423/444466 333336/444441/111111 444411 444444",
    "manila": "-/112355 412255 441235 666644 444123 123456/222555"
    "| 444411 444423/444432 444466 666661 333336 444441 111111 444444",
}


class Model:
    def __init__(self, order, prizes, rolls, until_champion, ladder):
        self.order, self.prizes, self.rolls, self.until = order, prizes, rolls, until_champion
        levels = ladder.replace("|", "").split()
        self.level = {roll: n for n, level in enumerate(levels) for roll in level.split("/")}
        self.champion = len(ladder.split("|")[0].split())

    def turns(self):
        """Yields each turn as (seat, the place of its roll-off), and is sent what fell."""
        self.best, self.rounds = {}, 0
        self.marks = {seat: [0] for seat in self.order}
        while self.rounds < self.rolls or (
            self.until and max(self.marks.values())[0] < self.champion
        ):
            for seat in self.order:
                roll = yield seat, None
                if roll != "-" and (seat not in self.best or [self.level[roll]] > self.marks[seat]):
                    self.best[seat], self.marks[seat] = roll, [self.level[roll]]
            self.rounds += 1
        while ties := [place for place in range(1, self.prizes + 1) if len(self.at(place)) > 1]:
            fell = {}
            for seat in self.at(ties[0]):
                fell[seat] = yield seat, ties[0]
            for seat, roll in fell.items():
                self.marks[seat].append(self.level[roll])
        yield None

    def place(self, seat):
        return 1 + sum(marks > self.marks[seat] for marks in self.marks.values())

    def at(self, place):
        return [seat for seat in self.order if self.place(seat) == place]

    def play(self, moves):
        """The moves that fit, from the first, and the turn after them."""
        turns = self.turns()
        turn = next(turns)
        for count, (_, seat, in_roll_off, roll) in enumerate(moves):
            if not turn or (turn[0], bool(turn[1])) != (seat, in_roll_off):
                return moves[:count], turn
            turn = turns.send(roll)
        return moves, turn

    def results(self, is_over):
        def result(seat):
            place = self.place(seat)
            wins = is_over and self.rounds and self.at(place) == [seat] and place <= self.prizes
            return place, self.best.get(seat), place if wins else None

        return [result(seat) for seat in sorted(self.order)]


def results(game):
    return [
        (
            each.place,
            each.best and "".join(map(str, each.best.dice)),
            each.prize and each.prize.cents,
        )
        for each in game.standings()
    ]


def play_at_random(random, preset, seen):
    count = random.randint(2, 6)
    order, prizes = random.sample(range(1, count + 1), count), random.randint(1, count)
    terms = random.randint(1, 3), random.random() < 0.3
    model = Model(order, prizes, *terms, LADDERS[preset])
    places = tuple(Award(cents=place) for place in range(1, prizes + 1))
    table = Table(Playoff.open("table", seats(count), PRESETS[preset], places, *terms))
    table.do(Reorder(seats=tuple(order)))
    likely = random.choices(list(model.level), k=random.randint(2, 7))  # few, so that they tie
    moves, turn = model.play([])
    for _ in range(random.randint(1, 60)):
        luck, roll = random.random(), random.choice(likely)
        rolled = [index for index, move in enumerate(moves) if move[3] != "-"]
        if luck < 0.1 and moves:
            assert table.do(Undo()).undoes == moves.pop()[0]
        elif (luck < 0.2 or not turn) and rolled and roll != "-":
            seq, *where, _ = moves[index := random.choice(rolled)]
            moves[index] = seq, *where, roll
            dropped = tuple(move[0] for move in moves[len(model.play(moves)[0]) :])
            assert table.do(Correct(seq=seq, dice=dice(roll), drop=True)).dropped == dropped
            seen["dropped"] += bool(dropped)
        elif turn:
            table.do(Skip() if roll == "-" else Roll(dice=dice(roll)))
            moves.append((table.game.seq, turn[0], bool(turn[1]), roll))
            seen["lower roll-off"] += (turn[1] or 0) > 1
        moves, turn = model.play(moves)
        next_up, _, for_place = table.game.position()
        assert (next_up and (next_up.seat, for_place)) == turn
        assert results(table.game) == model.results(is_over=not turn)
    table.do(End())
    assert results(table.game) == model.results(is_over=True)
    assert table.game.end_reason == ("host" if turn else "decided")
    seen[table.game.end_reason] += 1


@pytest.mark.parametrize("preset", LADDERS)
def test_every_moment_of_a_playoff_is_as_the_rules_say(preset):
    random, seen = Random(preset), Counter()
    for _ in range(120):
        play_at_random(random, preset, seen)
    assert all(seen[each] > 10 for each in ("dropped", "lower roll-off", "host", "decided")), seen
