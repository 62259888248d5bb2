"""`POST /plan`, against a simulation and against the engine."""

import json
from decimal import Decimal

import pytest
from msgspec.structs import replace

from service.engine import moves
from service.engine.commands import Autoplay
from service.party.forecast import Forecast
from tests.support.api import TIERS, faults, ok, prizes
from tests.support.parties import create_party
from tests.support.tables import bobing

STANDARD, LARGEST = (1, 2, 4, 8, 16, 32), (100, 1_000, 1_000, 1_000, 1_000, 1_000)

# Prizes, rules, players and tables; then the median, p90 and last table in rolls. Those are from a
# C program, written from docs/bobing.md, that played each row roll by roll: a million games, or at
# least 50,000 where most take over 1,000 rolls. The slowest tier has the most prizes for its odds.
SIMULATED = [
    (STANDARD, "classic", 10, 24, (216, 328, 405), "sijin"),
    (STANDARD, "xiamen", 10, 24, (220, 330, 410), "sijin"),
    (STANDARD, "manila", 12, 300, (206, 309, 522), "sijin"),
    (STANDARD, {"ending": "extra_lap"}, 40, 2, (256, 367, 298), "sijin"),
    (STANDARD, {"max_rounds": 30, "take_back": ["erju"]}, 10, 24, (216, 300, 300), "sijin"),
    ((0, 0, 0, 0, 1, 2), "classic", 1, 300, (7, 12, 28), "yixiu"),
    ((0, 0, 1, 1, 5, 9), {"combos": ["sijin", "wuzi"]}, 1, 24, (35, 65, 93), "sijin"),
    ((0, 0, 0, 0, 0, 300), {"combos": ["sijin"]}, 1, 24, (776, 823, 846), "yixiu"),
    ((0, 5, 0, 0, 0, 0), {"two_triples": True}, 1, 24, (213, 363, 456), "duitang"),
    ((0, 60, 0, 0, 0, 0), {"combos": ["chajinhua"]}, 4, 24, (2_019, 4_002, 4_448), "duitang"),
    ((6, 0, 4, 0, 0, 0), {"standing": "every"}, 6, 24, (471, 769, 948), "zhuangyuan"),
    ((6, 0, 4, 0, 0, 0), {"standing": "best"}, 6, 24, (1_082, 1_974, 2_604), "zhuangyuan"),
    ((6, 9, 4, 0, 0, 0), "xiamen", 8, 24, (800, 1_272, 1_600), "zhuangyuan"),
    (LARGEST, "classic", 10, 24, (32_284, 65_284, 67_155), "duitang"),
    (LARGEST, {"sweep": "none"}, 10, 24, (64_772, 67_406, 68_701), "duitang"),
]


@pytest.fixture
def plan(api_with, tmp_path):
    without_redis = api_with(f"unix://{tmp_path}/none")
    return lambda **body: without_redis.post("/plan", json=body)


def test_lengths_are_within_5_percent_or_a_round_of_a_simulation(plan):
    for counts, rules, players, tables, rolls, slowest in SIMULATED:
        pool = dict(zip(TIERS, counts, strict=True))
        planned = ok(plan(prizes=pool, rules=rules, players=players, tables=tables))
        expected = dict(zip(("median", "p90", "last_table"), rolls, strict=True))
        assert planned["rolls"] == pytest.approx(expected, rel=0.05, abs=players), (counts, rules)
        assert planned["slowest_tier"] == slowest, (counts, rules)


def test_the_engines_games_end_as_often_as_forecast():
    table = bobing(3, {"sanhong": 1, "erju": 3, "yixiu": 6}, "xiamen", ending="extra_lap")
    game, lengths = replace(table.game, source="server"), []
    for seed in range(400):
        *_, last = moves.play(game, Autoplay(), b"%d" % seed, table.log)
        lengths.append(last.game.seq)
    for chance in (0.1, 0.5, 0.9):
        rolls = Forecast(game).rolls(chance, tables=1)
        before, by = (sum(n <= most for n in lengths) / 400 for most in (rolls - 1, rolls))
        assert before - 0.05 < chance < by + 0.05


def test_defaults_minutes_and_a_budget_that_is_exact_to_the_cent(plan):
    usual = ok(plan())
    assert usual == ok(plan(rules="classic", players=10, tables=1, seconds_per_roll=8))
    assert (usual["minutes"]["median"], usual["value"]) == (
        29,
        {"table": 0, "all": 0, "playoff": 0},
    )
    assert ok(plan(places=[{"value": 0.1}, {"value": 0.2}, "Mug"]))["value"]["all"] == 0.3
    assert ok(plan(seconds_per_roll=2.5))["minutes"]["median"] == 9
    dear = {"count": 999, "value": 999_999_999.99}
    pool = prizes(yixiu=dear, erju=dear, sijin={"count": 3, "value": 0.1}, sanhong=4)
    assert json.loads(plan(prizes=pool, tables=299).text, parse_float=Decimal)["value"] == {
        "playoff": 0,
        "table": Decimal("1997999999980.32"),
        "all": Decimal("597401999994115.68"),
    }


def test_what_a_game_would_refuse_is_refused(plan):
    assert "Every count is 0" in faults(plan(prizes=prizes()))["/prizes"]
    unholdable = plan(prizes=prizes(zhuangyuan=11), rules="xiamen")
    assert "10 seats cannot hold 11" in faults(unholdable)["/prizes/zhuangyuan"]
    for seconds in (0, "nan", True, 3_601):
        said = faults(plan(players=101, tables=301, seconds_per_roll=seconds))
        assert said.keys() == {"/players", "/tables", "/seconds_per_roll"}


def test_guests_are_seated_as_the_party_would_seat_them(plan, api):
    guests = [{"name": "Ann", "table": "主桌"}, {"name": "Bo", "table": "2"}, *"CDEFG"]
    planned = ok(plan(guests=guests, table_size=3))
    seating = planned.pop("seating")
    assert [tuple(table.values()) for table in seating] == [
        ("主桌", True, ["Ann"]),
        ("1", False, ["C", "D", "E"]),
        ("2", True, ["Bo"]),
        ("3", False, ["F", "G"]),
    ]
    created = create_party(api, guests, table_size=3).seating()
    assert created == {table["table"]: table["guests"] for table in seating}
    assert planned == ok(plan(players=2, tables=4))
    crowd = [{"name": "Ann", "table": "7"}] * 101
    assert "table 7 has 101" in faults(plan(guests=crowd))["/guests/100/table"]
