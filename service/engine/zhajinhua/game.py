"""A game of Zha Jin Hua: deal after deal, with a count of each seat's wins."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple, Self, cast

from msgspec.structs import replace

from service.engine import roster
from service.engine.chance import Chance
from service.engine.commands import Play, Skip
from service.engine.events import Event, Move, Player
from service.engine.game import Game, Source
from service.engine.refusals import InvalidInput, MoveNotAllowed
from service.engine.zhajinhua.cards import check_one_deck, deal
from service.engine.zhajinhua.rules import MAX_DEALS, Rules
from service.engine.zhajinhua.showdown import Showdown, show_down


class Dealt(Move):
    type = "deal"
    showdown: Showdown
    salt: str | None


class LastDeal(NamedTuple):
    seq: int
    showdown: Showdown


class ZhaJinHua(Game, kw_only=True):
    name = "zhajinhua"
    own_events = (Dealt,)
    takes_turns = False

    rules: Rules
    deals: int | None
    dealt: int = 0
    wins: Mapping[int, int] = {}
    last_deal: LastDeal | None = None

    @classmethod
    def open(
        cls, source: Source, players: tuple[Player, ...], rules: Rules, deals: int | None
    ) -> Self:
        game = cls(source=source, players=players, rules=rules, deals=deals)
        roster.check_opening(game)
        return game

    @property
    def seat_counts(self) -> range:
        return self.rules.seat_counts

    @property
    def present(self) -> list[Player]:
        return sorted(player for player in self.players if not player.away)

    @property
    def leaders(self) -> list[int]:
        most = max(self.wins.values(), default=0)
        return sorted(seat for seat, wins in self.wins.items() if wins == most)

    def check(self, command: Play | Skip) -> None:
        if isinstance(command, Skip):
            raise MoveNotAllowed("A deal has no turn to skip. Mark the player away instead.")
        if command.seat is not None:
            raise InvalidInput("A deal is for the whole table. Leave seat out.", "seat")
        if command.dice is not None:
            raise InvalidInput("Zha Jin Hua is played with cards. Leave dice out.", "dice")
        self.check_typed_in("hands", command.hands)
        if command.hands is None:
            return
        if len(command.hands) != len(self.present):
            seats = ", ".join(str(player.seat) for player in self.present)
            detail = f"Send one hand each for seats {seats}, in that order."
            raise InvalidInput(f"{detail} There are {len(command.hands)} here.", "hands")
        check_one_deck(command.hands, self.rules.deck)

    def decide(self, command: Play | Skip, chance: Chance) -> Dealt:
        play = cast(Play, command)  # `check` refused a skip
        players = self.present
        hands = play.hands or deal(len(players), self.rules.deck, chance)
        return Dealt(show_down(players, hands, self.rules), play.salt)

    def apply(self, event: Event) -> Self:
        showdown = cast(Dealt, event).showdown
        return replace(
            self,
            seq=self.seq + 1,
            dealt=self.dealt + 1,
            wins=dict(Counter(self.wins) + Counter(player.seat for player in showdown.winners)),
            last_deal=LastDeal(self.seq + 1, showdown),
            end_reason="deal_limit" if self.dealt + 1 == (self.deals or MAX_DEALS) else None,
        )
