"""Makes and deletes a party's playoff."""

from collections.abc import Sequence

from msgspec.structs import replace

from service.engine.events import Player
from service.engine.playoff.awards import Award
from service.engine.playoff.game import Playoff
from service.engine.refusals import GameOver, MoveNotAllowed
from service.engine.seating import with_namesakes
from service.party.commands.guests import require_guest
from service.party.finalists import finalists
from service.party.party import Sent
from service.party.refusals import TablesNotReady
from service.party.register import Guest
from service.party.transaction import Transaction
from service.phrase import Phrase
from service.referee.reader import NoSuchGame

_NOT_FINAL = Phrase(
    "Not final yet: table {tables}. End or confirm them first.",
    "{tables} 桌的结果还没有确认。请先结束或确认。",
)


def make_playoff(
    transaction: Transaction,
    rolls: int,
    until_champion: bool,
    places: tuple[Award, ...] = (),
    players: Sequence[str] | None = None,
) -> None:
    party, tables = transaction.party, transaction.before.tables.values()
    if party.playoff:
        if transaction.half_done:
            return
        raise MoveNotAllowed(
            "This party has its playoff. To make another, delete that game first.",
            "本场活动已经有王中王了。要重新安排，请先删除那一局。",
        )
    if waiting := [table.label for table in tables if not table.game.final]:
        raise TablesNotReady(_NOT_FINAL, waiting)
    if players is None:
        guests, sent = _chosen_by_tables(transaction)
    else:
        guests = [require_guest(transaction, ref, "players", n) for n, ref in enumerate(players)]
        sent = None
    seats = with_namesakes(
        [Player(n, each.display_name, each.ref) for n, each in enumerate(guests, 1)]
    )
    places, settings = places or party.places or (Award(),), party.settings
    game = Playoff.open(settings.source, seats, settings.rules, places, rolls, until_champion)
    transaction.party = replace(party, places=places, sent=sent)
    transaction.open_game(None, game)


def delete_playoff(transaction: Transaction, game_id: str) -> None:
    if not (playoff := transaction.before.playoff) or transaction.party.playoff != game_id:
        raise NoSuchGame
    if playoff.final:
        raise GameOver(
            "The playoff's result is final, so it stays on the sheet.",
            "王中王的结果已经确认，不能删除。",
        )
    if playoff.source != "table" and (playoff.best or any(playoff.tiebreaks.values())):
        raise MoveNotAllowed(
            "The server has drawn dice for this game, and it never draws them again.",
            "服务器已为本局掷过骰子，结果不能重来。",
        )
    transaction.delete_game(None)


def _chosen_by_tables(transaction: Transaction) -> tuple[list[Guest], tuple[Sent, ...]]:
    if len(chosen := finalists(transaction.before)) < 2:
        raise MoveNotAllowed(
            f"A playoff takes at least 2, and the tables send {len(chosen)}. "
            "Say who plays, in players.",
            f"王中王至少要有 2 人，而各桌只选出 {len(chosen)} 人。请在 players 中指定人选。",
        )
    by_table = {each.seat.table: (each.seat.number, each.by) for each in chosen}
    sent = tuple(
        Sent(label, table.game.seq, *by_table.get(label, (None, None)))
        for label, table in transaction.before.tables.items()
    )
    return [each.guest for each in chosen], sent
