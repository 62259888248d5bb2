"""The objects that serve requests, and the one place where they are wired together."""

from dataclasses import dataclass

from service.api.campaign.view_cache import ViewCache
from service.campaign.lifecycle import CampaignLifecycle
from service.campaign.log import CampaignLog
from service.campaign.reader import CampaignReader
from service.campaign.referee import CampaignReferee
from service.party.commands.at_table import TableSeating
from service.party.index import PartyIndex
from service.party.lifecycle import PartyLifecycle
from service.party.reader import PartyReader
from service.party.runner import CommandRunner
from service.referee.access import Authenticator
from service.referee.game_log import GameLog
from service.referee.lifecycle import GameLifecycle, Retention
from service.referee.reader import Reader
from service.referee.referee import Referee
from service.referee.subscriptions import Subscriptions
from service.settings import Settings
from service.store.archive import Archive
from service.store.campaigns import CampaignStore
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
    game_log: GameLog
    party_reader: PartyReader
    party_index: PartyIndex
    party_runner: CommandRunner
    party_lifecycle: PartyLifecycle
    campaign_reader: CampaignReader
    campaign_log: CampaignLog
    campaign_referee: CampaignReferee
    campaign_lifecycle: CampaignLifecycle
    campaign_views: ViewCache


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
    campaign_store = CampaignStore(connection)
    campaign_reader = CampaignReader(campaign_store)
    campaign_referee = CampaignReferee(store, campaign_store, campaign_reader, retention)
    return Services(
        settings=settings,
        connection=connection,
        store=store,
        reader=reader,
        authenticator=authenticator,
        lifecycle=lifecycle,
        referee=referee,
        subscriptions=Subscriptions(Feed(connection), settings.heartbeat_seconds),
        game_log=GameLog(reader, referee, authenticator),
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
        campaign_reader=campaign_reader,
        campaign_log=CampaignLog(campaign_store, campaign_reader),
        campaign_referee=campaign_referee,
        campaign_lifecycle=CampaignLifecycle(
            games=store,
            game_lifecycle=lifecycle,
            store=campaign_store,
            reader=campaign_reader,
            referee=campaign_referee,
        ),
        campaign_views=ViewCache(),
    )
