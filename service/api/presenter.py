"""What the API needs from each game, and the pieces that their views share."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from msgspec.structs import asdict

from service.api.schemas.setup import NewGame
from service.api.wording import Lang, Option, Phrase, Term, name_of
from service.engine.events import Player
from service.referee.record import Entry

View = dict[str, Any]
Rows = list[list[str | int]]


class Presenter(NamedTuple):
    """`game`, `event` and `results` give the fields that a game adds to those replies."""

    new_game: NewGame
    game: Callable[[Any, Lang], View]
    event: Callable[[Entry, Lang], View]
    results: Callable[[Any, Lang], View]
    sheet_columns: Callable[[Any, Lang], Rows]  # the headings, then a row for each seat
    rulebook: Callable[[Lang], View]


def who(player: Player, lang: Lang) -> View:
    return {"seat": player.seat, "name": name_of(player, lang), "ref": player.ref}


def preset_view(term: Term, rules: Any, odds: Mapping[Any, int], lang: Lang) -> View:
    total = sum(odds.values())
    return {
        "preset": rules.preset,
        "name": term.name(lang),
        "description": term.description(lang),
        "rules": asdict(rules),
        "out_of": total,
        "odds": [
            {"result": result, "count": count, "probability": count / total}
            for result, count in odds.items()
        ],
    }


def options_view(options: Mapping[str, Option], lang: Lang) -> list[View]:
    return [
        {
            "option": key,
            "kind": option.kind,
            "name": option.name(lang),
            "description": option.description(lang),
            "values": named_values(option.values.items(), lang),
        }
        for key, option in options.items()
    ]


def named_values(values: Iterable[tuple[str | int, Phrase]], lang: Lang) -> list[View]:
    return [{"value": value, "name": name(lang)} for value, name in values]
