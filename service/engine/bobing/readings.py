"""A real roll may be entered by its dice or, unless it is a champion roll, by its pattern."""

from service.engine.bobing.dice import Dice
from service.engine.bobing.rules import Rules
from service.engine.refusals import InvalidInput

# A text is a pattern, and for 四进 perhaps the number of 4s beside it, as in "sijin:2".
Reading = Dice | str

NO_PATTERN = "none"

# Under any rules, each of these wins what every roll of its kind wins.
_EXAMPLES: dict[str, Dice] = {
    NO_PATTERN: (1, 1, 2, 3, 5, 6),
    "yixiu": (4, 1, 1, 2, 3, 5),
    "erju": (4, 4, 1, 2, 3, 5),
    "sanhong": (4, 4, 4, 1, 2, 3),
    "sijin": (2, 2, 2, 2, 1, 3),
    "sijin:0": (2, 2, 2, 2, 1, 3),
    "sijin:1": (2, 2, 2, 2, 4, 3),
    "sijin:2": (2, 2, 2, 2, 4, 4),
    "duitang": (1, 2, 3, 4, 5, 6),
}


def reading_of(dice: Reading | None, pattern: str | None, fours: int | None) -> Reading | None:
    if dice and pattern:
        raise InvalidInput(
            "Send dice or pattern, but not both.", "dice 和 pattern 只能给一个。", "pattern"
        )
    if fours is not None and pattern != "sijin":
        raise InvalidInput(
            "Only the pattern 四进 (sijin) takes fours. Leave it out.",
            "只有 pattern 是四进时才用 fours。请去掉此字段。",
            "fours",
        )
    if pattern and pattern not in _EXAMPLES:
        raise InvalidInput(
            "A champion roll is ranked by its dice. Send all six as dice.",
            "状元要按点数比大小。请用 dice 给出六颗骰子的点数。",
            "pattern",
        )
    return dice or (pattern if fours is None else f"{pattern}:{fours}")


def check_reading(reading: Reading | None, rules: Rules) -> None:
    if reading == "sijin" and "sijin" in rules.combos:
        raise InvalidInput(
            "Under these rules, the 4s beside a 四进 count too. Send fours: 0, 1 or 2.",
            "按本局规则，四进另带的红四也算奖。请用 fours 给出红四的个数：0、1 或 2。",
            "fours",
        )


def as_dice(reading: Reading) -> Dice:
    """Returns dice that are judged as the reading is. They must never be shown as the roll's."""
    return _EXAMPLES[reading] if isinstance(reading, str) else reading


def entered_dice(reading: Reading) -> Dice | None:
    return None if isinstance(reading, str) else reading


def entered_fours(reading: Reading) -> int | None:
    return int(reading[-1]) if isinstance(reading, str) and ":" in reading else None
