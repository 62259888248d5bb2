"""How rolls rank, and so how seats do."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from service.engine.bobing.patterns import ORDINARY_TIERS, judge
from service.engine.bobing.readings import Reading, as_dice
from service.engine.bobing.rules import Rules

_SCORES = {pattern: score for score, pattern in enumerate((None, *reversed(ORDINARY_TIERS)))}


class Throw(NamedTuple):
    seq: int
    dice: Reading
    pattern: str | None
    score: int  # Higher is better, and 0 is no pattern.

    @property
    def is_champion(self) -> bool:
        return self.pattern not in _SCORES


def throw(seq: int, dice: Reading, rules: Rules) -> Throw:
    pattern, _, strength = judge(as_dice(dice), rules)  # A champion's strength is 100 or more.
    return Throw(seq, dice, pattern, strength or _SCORES[pattern])


def score(thrown: Throw | None) -> int:
    """A skip, or no roll yet, counts as no pattern."""
    return thrown.score if thrown else 0


def outranked_by(scores: Mapping[int, int]) -> dict[int, int]:
    """Counts, for each seat, how many have a higher score."""
    ahead: dict[int, int] = {}
    for count, each in enumerate(sorted(scores.values(), reverse=True)):
        ahead.setdefault(each, count)
    return {seat: ahead[each] for seat, each in scores.items()}


class RollOff(NamedTuple):
    place: int
    seats: tuple[int, ...]  # They are in turn order.


def next_roll_off(ranks: Mapping[int, int], prizes: int) -> RollOff | None:
    """Finds the best place that is shared and has a prize. `ranks` must be in turn order."""
    shared = [place for place, seats in Counter(ranks.values()).items() if seats > 1]
    if not shared or (best := min(shared)) > prizes:
        return None
    return RollOff(best, tuple(seat for seat, place in ranks.items() if place == best))
