"""Example replies for the OpenAPI document, made by the real views from a seeded game."""

from typing import Any

import msgspec
from msgspec.structs import replace

from service.api import views
from service.api.bobing import views as bobing
from service.api.games import PRESENTERS, load_new_game
from service.api.zhajinhua import views as zhajinhua
from service.engine import moves, steps
from service.engine.bobing.rules import PRESETS as DICE_PRESETS
from service.engine.chance import seed_from
from service.engine.commands import Play
from service.engine.zhajinhua.rules import PRESETS as CARD_PRESETS
from service.referee.reader import Page
from service.referee.record import Record, entry_of

_MID_AUTUMN = 1_790_337_600


def example_replies() -> dict[str, Any]:
    """By the name of the reply's schema."""
    seed = seed_from("中秋")
    given = load_new_game({"players": ["Ann", "小明"], "seed": "中秋"})
    new = Record(
        id="5f0c1e7a9b3d4c2e8a6f1d0b7c9e3a54",
        game="bobing",
        title=None,
        protected=True,
        created_at=_MID_AUTUMN,
        expires_at=_MID_AUTUMN + 90 * 86_400,
        state=PRESENTERS["bobing"].new_game.setup(given).state,
        server_seed=seed.hex(),
        host_token="h_example",
        reissues={},
    )
    event = moves.decide(new.state, Play(), seed)
    played = replace(new, state=steps.apply(new.state, event))
    entry = entry_of(steps.Step(event, played.state), _MID_AUTUMN, commit="")
    hands = [("As", "Ah", "Ad"), ("2s", "3h", "5d")]
    replies = {
        "CreatedGame": views.game(new, "en") | {"tokens": views.tokens(new)},
        "Game": views.game(played, "en"),
        "Event": views.event("bobing", entry, "en"),
        "EventPage": views.events(Page(played, [entry], 1), "en"),
        "Results": views.results(played, "en"),
        "Verdicts": bobing.verdicts([(4, 4, 4, 4, 1, 1)], DICE_PRESETS["xiamen"]),
        "Showdown": zhajinhua.verdicts(hands, CARD_PRESETS["classic"], "en"),
    }
    return msgspec.json.decode(msgspec.json.encode(replies), type=dict[str, Any])
