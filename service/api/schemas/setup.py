"""What every game's set-up and house rules have in common."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar

from marshmallow import post_load
from msgspec.structs import replace

from service.api.schemas.fields import (
    NAME_LENGTH,
    TEXT_LENGTH,
    Form,
    Lenient,
    choice,
    flag,
    form,
    line,
    refuse,
    required,
    several,
    text,
    whole,
)
from service.engine.events import Player
from service.engine.game import Game, Source
from service.engine.refusals import InvalidInput
from service.engine.roster import with_namesakes
from service.phrase import Phrase
from service.referee.referee import Setup


class NewPlayer(Form):
    name = line(NAME_LENGTH, 'Without one, the seat reads "Player 1" or "1号玩家".')
    ref = text(NAME_LENGTH, "Your own id for the player, unique in the game.")


def players(counts: range) -> Lenient:
    advice = Phrase(
        'Say who plays: a count such as 4, or a list such as ["Ann", "小明"].',
        '请给出玩家：人数（如 4），或名单（如 ["Ann", "小明"]）。',
    )
    count = whole(counts[0], counts[-1])
    listed = several(form(NewPlayer, short="name"), counts)

    def read(value: object) -> tuple[Player, ...]:
        try:
            given = listed.read(value) if isinstance(value, list) else [{}] * count.read(value)
        except InvalidInput as error:
            raise InvalidInput(f"{error} {advice.en}", error.said.zh + advice.zh) from None
        return with_namesakes([Player(seat, **player) for seat, player in enumerate(given, 1)])

    shape = {"anyOf": [count.shape, listed.shape]}
    about = "A count, or the players in turn order."
    return Lenient(read, shape, about, **required(advice))


class HouseRules(Form):
    """Options over a preset."""

    presets: ClassVar[Mapping[str, Any]]

    @post_load
    def _resolve(self, options: dict[str, Any], **_: object) -> Any:
        rules = replace(self.presets[options.get("preset", "classic")], **options)
        try:
            rules.check()
        except InvalidInput as error:
            refuse(error)
        return rules


def house_rules(schema: type[HouseRules]) -> Lenient:
    about = "A preset's name, or options over a preset. `GET /rules` explains them."
    return form(schema, about, short="preset", load_default=lambda: schema.presets["classic"])


class NewGame(Form):
    name: ClassVar[str]  # the game's

    title = line(TEXT_LENGTH, blank=True)
    source = choice(("server", "table"), "`server` draws; at a `table`, real ones are typed in.")
    seed = text(TEXT_LENGTH, "Makes a repeatable game, whose `source` reads `seeded`.")
    protected = flag("The id then only reads, and moves need a token.")

    @abstractmethod
    def open(self, source: Source, given: Mapping[str, Any]) -> Game: ...

    def setup(self, given: Mapping[str, Any]) -> Setup:
        source, seed = given.get("source", "server"), given.get("seed")
        if seed is not None and source == "table":
            raise InvalidInput(
                "A real table draws nothing. Leave out the seed or source.",
                "实物对局不需要随机数。请去掉 seed 或 source。",
                "seed",
            )
        state = self.open(source if seed is None else "seeded", given)
        return Setup(state, given.get("title"), given.get("protected", False), seed)
