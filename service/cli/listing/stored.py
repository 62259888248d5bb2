"""Reads a listing of each stored game, party and campaign. It migrates and writes nothing."""

import time
from collections.abc import Iterator
from datetime import UTC, datetime

from msgspec.structs import replace

from service.campaign.record import decode_campaign
from service.cli.admin_connection import AdminConnection
from service.cli.listing.rows import Listing
from service.engine.game import Game
from service.party.party import table_title
from service.party.reader import PartyReader, decode_party
from service.party.refusals import NoSuchParty
from service.referee.record import Record, decode_record
from service.store.archive import PARTY
from service.store.campaign_archive import CampaignArchive, is_campaign
from service.store.games import Store, UnreadableData
from service.store.keys import game_keys


def read_all(admin: AdminConnection, base_url: str | None) -> Iterator[Listing]:
    """With a `base_url`, each listing has the links of its host, organiser or operator."""
    catalogue, in_parties = admin.retrying(admin.archive.catalogue), set[str]()
    for party_id in (each for each, parts in catalogue.items() if PARTY in parts):
        if party := admin.retrying(_read_party, admin.parties, party_id, base_url):
            in_parties.update(game.id for game in party.games or ())
            yield party
    for each in catalogue.keys() - in_parties:
        if is_campaign(catalogue[each]):
            listing = admin.retrying(_read_campaign, admin.campaigns, each, base_url)
        else:
            listing = admin.retrying(_read_game, admin.store, each, base_url)
        if listing:
            yield listing


def _read_game(store: Store, game_id: str, base_url: str | None) -> Listing | None:
    try:
        if not (stored := store.load(game_keys(game_id))):
            return None
        record = decode_record(stored.snapshot)
    except UnreadableData as error:
        return Listing(id=game_id, state="unknown_format", problem=str(error))
    listing = _listing_of(record)
    if base_url:
        listing.host_link = f"{base_url}/table/{game_id}#host={record.host_token}"
    return listing


def _read_party(reader: PartyReader, party_id: str, base_url: str | None) -> Listing | None:
    """A party that cannot be read is listed without its games."""
    listing = Listing(id=party_id, game="party", state="unknown_format")
    try:
        party = decode_party(reader.load(party_id).snapshot)
        listing.title = party.title
        listing.created_at = datetime.fromtimestamp(party.created_at, UTC)
        snapshot = reader.peek(party_id)
    except NoSuchParty:
        return None
    except UnreadableData as error:
        return replace(listing, problem=str(error))
    listing.players = [guest.display_name for guest in snapshot.guests_in_order]
    listing.state = _state_of(*snapshot.games)
    game_ids = snapshot.party.games
    listing.games = [
        replace(_listing_of(snapshot.loaded[each].record), table=label, title=table_title(label))
        for label in (*snapshot.tables, None)
        if (each := game_ids.get(label))
    ]
    if base_url:
        listing.host_link = f"{base_url}/party/{party_id}/desk#organiser={party.organiser}"
    return listing


def _read_campaign(archive: CampaignArchive, id: str, base_url: str | None) -> Listing | None:
    try:
        if not (outline := archive.outline(id)):
            return None
        campaign = decode_campaign(outline.snapshot)
    except UnreadableData as error:
        return Listing(id=id, game="campaign", state="unknown_format", problem=str(error))
    terms, now = campaign.terms, max(int(time.time()), outline.clock)
    listing = Listing(
        id=id,
        title=terms.title,
        game="campaign",
        state="final" if terms.final else terms.status(now),
        created_at=datetime.fromtimestamp(campaign.created_at, UTC),
        player_count=outline.players,
    )
    if base_url:
        listing.ranking_link = page = f"{base_url}/campaign/{id}"
        listing.counter_link = f"{page}/counter#counter={campaign.tokens['counter']}"
        listing.operator_token = campaign.tokens["operator"]
    return listing


def _listing_of(record: Record[Game]) -> Listing:
    return Listing(
        id=record.id,
        title=record.title,
        game=record.game,
        players=[player.name for player in record.state.players],
        state=_state_of(record.state),
        created_at=datetime.fromtimestamp(record.created_at, UTC),
    )


def _state_of(*games: Game) -> str:
    if all(game.finished for game in games):
        return "final" if all(game.final for game in games) else "finished"
    return "waiting" if all(game.waiting for game in games) else "playing"
