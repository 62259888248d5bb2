"""The table of games that the API offers."""

from typing import Any

from marshmallow import ValidationError

from service.api.bobing import views as bobing
from service.api.schemas.fields import choice
from service.api.zhajinhua import views as zhajinhua
from service.engine.refusals import InvalidInput

PRESENTERS = {"bobing": bobing.PRESENTER, "zhajinhua": zhajinhua.PRESENTER}

_GAME = choice(PRESENTERS, aliases={"博饼": "bobing", "诈金花": "zhajinhua", "炸金花": "zhajinhua"})


def load_new_game(body: dict[str, Any]) -> dict[str, Any]:
    """The body, loaded by the schema of the game that it names."""
    try:
        game = "bobing" if body.get("game") is None else _GAME.deserialize(body["game"])
    except ValidationError as error:
        raise ValidationError({"game": error.messages}) from None
    schema, body = PRESENTERS[game].new_game, {**body, "game": game}
    for other, presenter in PRESENTERS.items():
        for field in presenter.new_game.fields.keys() - schema.fields.keys():
            if body.pop(field, None) is not None:
                detail = f'This field is not for {game}. Leave it out, or set "game": "{other}".'
                raise InvalidInput(detail, field)
    loaded: dict[str, Any] = schema.load(body)
    return loaded
