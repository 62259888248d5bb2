"""The rules of every game, as pure functions of immutable states."""

from service.engine.bobing.game import BoBing
from service.engine.game import Game
from service.engine.zhajinhua.game import ZhaJinHua

GAMES: dict[str, type[Game]] = {BoBing.name: BoBing, ZhaJinHua.name: ZhaJinHua}
