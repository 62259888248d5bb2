"""A game's entry in `GET /rules`."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any

from msgspec.structs import asdict

from service.api import wording
from service.api.schemas.reply import Reply, about, named
from service.phrase import Lang, Phrase


class NamedValue(Reply):
    value: Any
    name: str


class Odds(Reply):
    result: Annotated[str | None, about("One of the rulebook's `results`; null for none.")]
    count: int
    probability: float


class Preset(Reply):
    preset: str
    name: str
    description: str
    rules: dict[str, Any]
    out_of: Annotated[int, about("The number of possible rolls or hands.")]
    odds: Annotated[list[Odds], about("Best first, counted exactly.")]


class Option(Reply):
    option: str
    kind: Annotated[str, named(["choice", "flag", "set", "ranking", "number"])]
    name: str
    description: str
    values: list[NamedValue]


class Rulebook(Reply):
    name: str
    description: str
    min_players: int
    max_players: int
    results: Annotated[list[NamedValue], about("The names of the patterns or categories.")]
    presets: list[Preset]
    options: list[Option]


def preset(term: wording.Term, rules: Any, counts: Mapping[Any, int], lang: Lang) -> Preset:
    total = sum(counts.values())
    odds = [Odds(result, count, count / total) for result, count in counts.items()]
    return Preset(rules.preset, *term.into(lang), asdict(rules), total, odds)


def options(worded: Mapping[str, wording.Option], lang: Lang) -> list[Option]:
    return [
        Option(key, kind, name(lang), description(lang), named_values(values.items(), lang))
        for key, (kind, name, description, values) in worded.items()
    ]


def named_values(values: Iterable[tuple[str | int, Phrase]], lang: Lang) -> list[NamedValue]:
    return [NamedValue(value, name(lang)) for value, name in values]
