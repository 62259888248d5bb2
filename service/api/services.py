"""The objects that serve requests, and the one place where they are wired together."""

from dataclasses import dataclass

from service.party.commands.at_table import TableSeating
from service.party.index import PartyIndex
from service.party.lifecycle import PartyLifecycle
from service.party.reader import PartyReader
from service.party.runner import CommandRunner
from service.referee.access import Authenticator
from service.referee.lifecycle import GameLifecycle, Retention
from service.referee.reader import Reader
from service.referee.referee import Referee
from service.referee.subscriptions import Subscriptions
from service.settings import Settings
from service.store.archive import Archive
from service.store.connection import Connection
from service.store.durability import checked_connection
from service.store.feed import Feed
from service.store.games import Store


@dataclass(frozen=True, kw_only=True)
class Services:
    settings: Settings
    connection: Connection
    store: Store
    reader: Reader
    authenticator: Authenticator
    lifecycle: GameLifecycle
    referee: Referee
    subscriptions: Subscriptions
    party_reader: PartyReader
    party_index: PartyIndex
    party_runner: CommandRunner
    party_lifecycle: PartyLifecycle


def bootstrap(settings: Settings) -> Services:
    connection = checked_connection(settings)
    store = Store(connection)
    reader = Reader(store, Archive(connection))
    authenticator = Authenticator(store)
    retention = Retention.of(settings.keep_days)
    lifecycle = GameLifecycle(store, reader, retention)
    party_reader = PartyReader(store, reader)
    party_index = PartyIndex(store, party_reader)
    party_runner = CommandRunner(store, reader, party_reader, party_index)
    party_seating = TableSeating(reader, party_reader).play
    referee = Referee(store, reader, authenticator, retention, party_seating)
    return Services(
        settings=settings,
        connection=connection,
        store=store,
        reader=reader,
        authenticator=authenticator,
        lifecycle=lifecycle,
        referee=referee,
        subscriptions=Subscriptions(
            reader, referee, authenticator, Feed(connection), settings.heartbeat_seconds
        ),
        party_reader=party_reader,
        party_index=party_index,
        party_runner=party_runner,
        party_lifecycle=PartyLifecycle(
            store=store,
            games=reader,
            game_lifecycle=lifecycle,
            reader=party_reader,
            index=party_index,
            runner=party_runner,
            retention=retention,
        ),
    )
