"""The list of games. The first is the default."""

from service.engine.bobing.game import BoBing
from service.engine.game import Game
from service.engine.playoff.game import Playoff
from service.engine.sanzhang.game import SanZhang
from service.engine.zhajinhua.game import ZhaJinHua

GAMES: dict[str, type[Game]] = {game.name: game for game in (BoBing, ZhaJinHua, Playoff, SanZhang)}
