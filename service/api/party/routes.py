"""Create, watch and delete a party, and read its sheet."""

import hashlib
from typing import Any

from flask import Response
from msgspec.json import encode
from msgspec.structs import asdict
from werkzeug.urls import iri_to_uri

from service.api.bobing.schemas import prizes_in
from service.api.context import RequestContext
from service.api.csv_export import as_csv
from service.api.http.compression import compressed
from service.api.http.responses import file_reply, json_reply
from service.api.party import guest_views, replies, views, worksheets
from service.api.party.schemas import (
    MAX_LIST_BYTES,
    MAX_PARTY_BYTES,
    CodeRequest,
    GuestQuery,
    Names,
    NewParty,
    RunQuery,
)
from service.api.party.workbook import workbook
from service.api.routing import Routes
from service.api.schemas.setup import check_timer
from service.cooperative import cooperative
from service.party.arrangement import assign_tables
from service.party.finalists import finalists
from service.party.lifecycle import PartySetup
from service.party.logo import LOGO_FIELD
from service.party.party import TableSettings
from service.party.refusals import require_organiser
from service.party.sheet import Sheet, build_sheet
from service.party.snapshot import PartySnapshot

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

routes = Routes(__name__, tag="parties", credential="token")


@routes.add(
    "POST",
    "/parties",
    status=201,
    reply=replies.CreatedParty,
    body=NewParty(),
    credential="api_key",
    rate_limited=True,
    other_success=(200, "A repeat, with no `tokens`: the organiser's is replaced.", replies.Party),
    headers=("key",),
    examples={
        "dinner": {
            "title": "中秋晚宴",
            "guests": [{"name": "林小禾", "ref": "00017", "group": "财务部", "table": "3"}, "Bob"],
            "rules": "xiamen",
            "source": "table",
        }
    },
)
def create_party(context: RequestContext) -> Response:
    """Create a party: many tables of Bo Bing, from one guest list

    The body may have 4 MiB. Keep `tokens.organiser`. A repeat by `Idempotency-Key` has the tokens
    too, so the key must be random and at least 16 characters long.
    """
    api_key, _ = context.api_key(), context.lang  # A bad `lang` must create nothing.
    given: dict[str, Any] = context.load(MAX_PARTY_BYTES)
    settings = TableSettings(
        given.get("source", "server"), given["rules"], prizes_in(given), given.get("timer")
    )
    check_timer(settings.source, given)
    seating = assign_tables(given["guests"], given["table_size"])
    caller = context.caller(api_key, given, shortest_key=16)
    setup = PartySetup(
        given.get("title"),
        seating,
        settings,
        given["table_size"],
        given.get("places", ()),
        given.get("logo"),
    )
    snapshot, replayed = context.services.party_lifecycle.create(setup, caller)
    has_token = snapshot.party.has_original_token
    reply, status = overview(context, snapshot, in_full=has_token), 200
    if has_token:
        reply, status = (
            replies.CreatedParty(**asdict(reply), tokens=_tokens(context, snapshot)),
            201,
        )
    response = json_reply(reply, status, replayed=replayed)
    response.location = iri_to_uri(f"{context.request.root_path}/parties/{snapshot.party.id}")
    return response


@routes.add(
    "GET",
    "/parties/<id>",
    reply=replies.Party,
    credential="if_needed",
    headers=("etag",),
    other_success=(304, "Nothing has changed.", None),
)
def get_party(context: RequestContext, id: str) -> Response:
    """Read every table's progress

    Anybody with the id may, and can then watch every table. It is at most a second old; with the
    organiser's token it is never stale, and has the refs and values.
    """
    snapshot = context.services.party_reader.read_as_viewer(id, context.token)
    audience = context.lang, bool(context.token)
    if audience not in snapshot.rendered:
        body = encode(overview(context, snapshot, in_full=bool(context.token)))
        snapshot.rendered[audience] = body, hashlib.sha256(body).hexdigest()[:32]
    body, tag = snapshot.rendered[audience]
    # A proxy that compresses a reply makes its ETag weak.
    is_known = context.request.if_none_match.contains_weak(tag)
    response = Response(status=304) if is_known else compressed(json_reply(body))
    response.set_etag(tag)
    return response


@routes.add("DELETE", "/parties/<id>", status=204)
def delete_party(context: RequestContext, id: str) -> Response:
    """Delete a party, with all its games"""
    context.services.party_lifecycle.delete(id, context.token)
    return Response(status=204)


@routes.add(
    "GET", "/parties/<id>/guests", reply=replies.Guests, credential="if_needed", query=GuestQuery()
)
def find_guests(context: RequestContext, id: str) -> Response:
    """Find up to 20 guests and their tables or, with no `q`, read the whole register

    Anybody with the party's id may search by name. The rest is the organiser's.
    """
    if "q" not in context.request.args:
        snapshot = _snapshot(context, id)
        register = guest_views.guests_in_full(snapshot, snapshot.guests_in_order)
        return compressed(json_reply(replies.Guests(register)))
    words, token = context.query()["q"], context.token
    snapshot = context.services.party_reader.read_as_viewer(id, token)
    found = snapshot.find(words, by_ref=bool(token))
    if token:
        return json_reply(replies.Guests(guest_views.guests_in_full(snapshot, found)))
    return json_reply(replies.Guests([guest_views.public_guest(snapshot, each) for each in found]))


@routes.add(
    "POST",
    "/parties/<id>/match-names",
    reply=replies.ListedNames,
    body=Names(),
    examples={"latecomers": {"names": ["Zoe", "林小禾"]}},
)
def match_names(context: RequestContext, id: str) -> Response:
    """Find which of these names are in the register already, however they are written

    It changes nothing.
    """
    snapshot, names = _snapshot(context, id), context.load(MAX_LIST_BYTES)["names"]
    return json_reply(replies.ListedNames(list(filter(snapshot.named, cooperative(names)))))


@routes.add("GET", "/parties/<id>/tokens", reply=replies.PartyTokens)
def get_party_tokens(context: RequestContext, id: str) -> Response:
    """Read the tokens again, with every captain's, every invite and every code"""
    return json_reply(_tokens(context, _snapshot(context, id)))


@routes.add(
    "POST",
    "/codes",
    reply=replies.Access,
    body=CodeRequest(),
    credential=None,
    rate_limited=True,
    other_errors=(404,),
    examples={"typed": {"code": "7k2m 9x4q p1zd"}},
)
def exchange_code(context: RequestContext) -> Response:
    """Exchange a typed code for a captain's or an organiser's token"""
    code = context.load()["code"]
    context.count_against_rate_limit(0)
    return json_reply(replies.Access(*context.services.party_index.look_up(code)))


@routes.add("GET", "/parties/<id>/setup", reply=replies.PartySetup)
def get_party_setup(context: RequestContext, id: str) -> Response:
    """Read a body for `POST /parties` that makes this party again, with its present guests"""
    snapshot, logo = context.services.party_reader.read_with_field(id, LOGO_FIELD)
    require_organiser(snapshot.party.organiser, context.token)
    return json_reply(views.setup(snapshot, logo))


@routes.add("GET", "/parties/<id>/finalists", reply=replies.Finalists)
def get_finalists(context: RequestContext, id: str) -> Response:
    """Read whom the tables would now send to the playoff, in their order"""
    snapshot = _snapshot(context, id)
    return json_reply(replies.Finalists(guest_views.finalists(snapshot, finalists(snapshot))))


@routes.add("GET", "/parties/<id>/results", reply=replies.PartyResults, query=RunQuery())
def get_party_results(context: RequestContext, id: str) -> Response:
    """Read the sheet: what each guest, group and table has won, and what is left"""
    return compressed(json_reply(guest_views.results(_sheet(context, id))))


@routes.add("GET", "/parties/<id>/results.csv", media_types=("text/csv",), query=RunQuery())
def get_party_results_csv(context: RequestContext, id: str) -> Response:
    """Download the sheet's guests

    Text that looks like a formula, or like digits that a spreadsheet would change, starts with an
    apostrophe.
    """
    page = worksheets.guests(sheet := _sheet(context, id), context.lang)
    headings = [column.heading for column in page.columns]
    return file_reply(as_csv([headings, *page.rows]), "text/csv", _file_name(sheet, "csv"))


@routes.add("GET", "/parties/<id>/results.xlsx", media_types=(_XLSX,), query=RunQuery())
def get_party_workbook(context: RequestContext, id: str) -> Response:
    """Download the workbook for finance and the prize desk"""
    sheet = _sheet(context, id)
    return file_reply(workbook(sheet, context.lang), _XLSX, _file_name(sheet, "xlsx"))


def overview(context: RequestContext, snapshot: PartySnapshot, *, in_full: bool) -> replies.Party:
    best = context.services.party_reader.best_rolls(snapshot)
    return views.party(snapshot, best, context.lang, in_full=in_full)


def _snapshot(context: RequestContext, id: str) -> PartySnapshot:
    return context.services.party_reader.read_as_organiser(id, context.token)


def _tokens(context: RequestContext, snapshot: PartySnapshot) -> replies.PartyTokens:
    """Only this reply shows codes, so it first makes sure that each of them leads to the party."""
    context.services.party_index.write(snapshot)
    return views.tokens(snapshot)


def _sheet(context: RequestContext, id: str) -> Sheet:
    present, run = _snapshot(context, id), context.query().get("run")
    return build_sheet(context.services.party_reader.read_run(present, run))


def _file_name(sheet: Sheet, extension: str) -> str:
    party = sheet.snapshot.party
    return f"party-{party.id[:8]}{f'-run-{party.run}' if party.run > 1 else ''}.{extension}"
