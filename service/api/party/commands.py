"""The organiser's commands. Each happens whole or not at all."""

from collections.abc import Callable, Mapping
from typing import Any

from flask import Response
from msgspec.structs import asdict

from service.api.context import RequestContext
from service.api.http.responses import json_reply
from service.api.party import guest_views, replies, schemas
from service.api.party.routes import overview
from service.api.routing import Handler, Routes
from service.api.schemas.fields import RequestSchema
from service.api.schemas.replies import Token
from service.api.timestamps import timestamp
from service.engine.playoff.awards import Award
from service.party.arrangement import ListedGuest
from service.party.commands import guests, playoff, seating, tables
from service.party.receipt import Receipt

_LATECOMER, _LATECOMERS = schemas.Latecomer(), schemas.Latecomers()

routes = Routes(__name__, tag="parties", credential="token", headers=("key",), rate_limited=True)


def _command(
    method: str, path: str, body: RequestSchema, examples: object
) -> Callable[[Handler], Handler]:
    return routes.add(method, path, body=body, examples=examples, reply=replies.PartyAfterCommand)


@routes.add(
    "POST",
    "/parties/<id>/guests",
    body_choices=(_LATECOMER, _LATECOMERS),
    reply=replies.PartyAfterCommand,
    other_errors=(409,),
    examples={
        "latecomer": {"name": "Zoe", "group": "Sales"},
        "several": {"guests": ["Yan", {"name": "Xiu", "table": "3"}]},
    },
)
def seat_guest(context: RequestContext, id: str) -> Response:
    """Seat a latecomer, or a list of them

    With no `table`, at the smallest one that is still playing. A label that is new opens a table.
    """
    body = context.read_body(schemas.MAX_LIST_BYTES)
    if "guests" in body:
        given = _LATECOMERS.load(body)
        return run_command(context, id, given, seating.seat_latecomers, given["guests"])
    given = _LATECOMER.load(body)
    guest = ListedGuest(*(given[name] for name in ListedGuest._fields))
    return run_command(context, id, given, seating.seat_latecomer, guest)


@_command(
    "POST",
    "/parties/<id>/move",
    schemas.GuestMove(),
    {"to_the_top_table": {"ref": "00017", "table": "主桌"}},
)
def move_guest(context: RequestContext, id: str) -> Response:
    """Move a guest to another table, or back to their old seat

    They are marked away where they were. What they won stays theirs.
    """
    given = context.load()
    return run_command(context, id, given, seating.move_guest, given["ref"], given["table"])


@_command(
    "POST",
    "/parties/<id>/edit-guest",
    schemas.GuestEdit(),
    {"misspelt": {"ref": "00017", "name": "林晓禾"}},
)
def edit_guest(context: RequestContext, id: str) -> Response:
    """Put a guest's name, group or ref right everywhere, at any time"""
    given = context.load()
    return run_command(context, id, given, guests.edit_guest, given["ref"], _without(given, "ref"))


@_command(
    "POST",
    "/parties/<id>/merge",
    schemas.GuestMerge(),
    {"walk_in": {"ref": "g-7k2m9x4qp1", "into": "00017"}},
)
def merge_guests(context: RequestContext, id: str) -> Response:
    """Make two entries one guest

    `into` has the prizes of both, and sits where either of them was seated last.
    """
    given = context.load()
    return run_command(context, id, given, guests.merge, given["ref"], given["into"])


@_command("POST", "/parties/<id>/collect", schemas.GuestCollection(), {"tick": {"ref": "00017"}})
def collect_prizes(context: RequestContext, id: str) -> Response:
    """Tick off a guest's prizes, as they now are, as handed over"""
    given = context.load()
    return run_command(context, id, given, guests.collect, given["ref"], given["collected"])


@_command(
    "POST", "/parties/<id>/remove-table", schemas.TableRemoval(), {"mistyped": {"table": "22"}}
)
def remove_table(context: RequestContext, id: str) -> Response:
    """Take away a table, with its prizes, that has no rolls and whose guests have all moved"""
    given = context.load()
    return run_command(context, id, given, seating.remove_table, given["table"])


@_command(
    "PATCH",
    "/parties/<id>/prizes",
    schemas.PartyPrizeChanges(),
    {"tea": {"yixiu": {"name": "Tea", "value": 6.5}}},
)
def change_party_prizes(context: RequestContext, id: str) -> Response:
    """Change every table's prizes, or the playoff's

    The sheet takes names and values from the party, so they can be put right at any time, even
    when the tables are final and refuse. A change of counts reaches all tables, or is a 409 that
    lists those that refuse in `tables`.
    """
    given = context.load()
    return run_command(
        context, id, given, tables.change_prizes, given["changes"], given.get("places")
    )


@_command("POST", "/parties/<id>/last-round", schemas.PartyLastRound(), {"call": {}})
def call_party_last_round(context: RequestContext, id: str) -> Response:
    """Call the last round at every table that is still playing"""
    given = context.load()
    return run_command(context, id, given, tables.call_last_round, given["cancel"])


@_command("POST", "/parties/<id>/end", schemas.PartyEnd(), {"confirm": {}})
def end_party(context: RequestContext, id: str) -> Response:
    """Confirm every table

    While some are playing it is a 409 that lists them in `tables`, unless it has `force`.
    """
    given = context.load()
    return run_command(context, id, given, tables.end, given["force"])


@_command(
    "POST",
    "/parties/<id>/playoff",
    schemas.PartyPlayoff(),
    {"two_prizes": {"places": [{"name": "Phone", "value": 5000}, "Tablet"]}},
)
def make_playoff(context: RequestContext, id: str) -> Response:
    """Make the playoff (王中王), once every table is final

    There is one. Until it is final the organiser may delete that game and make another, but with
    drawn dice only before its first roll.
    """
    given = context.load()
    terms = _without(given)
    request = {"places": (Award(),), **given}  # Format 2's retry records have this default.
    return run_command(context, id, request, lambda each: playoff.make_playoff(each, **terms))


@_command("POST", "/parties/<id>/reset", schemas.PartyCommand(), {"after_a_rehearsal": {"run": 1}})
def reset_party(context: RequestContext, id: str) -> Response:
    """Start the next run, with full pools, no rolls, no playoff and new seeds

    The guests, the tables and every link, token and code stay. `results?run=` still has the sheet
    of each earlier run.
    """
    return run_command(context, id, context.load(), tables.reset)


@_command(
    "PATCH",
    "/parties/<id>",
    schemas.PartyAddresses(),
    {"at_the_venue": {"shown_address": "http://192.168.1.20:8000/"}},
)
def set_party_addresses(context: RequestContext, id: str) -> Response:
    """Note the address on the printed cards, or put one on the big screen"""
    given = context.load()
    return run_command(context, id, given, tables.set_addresses, _without(given))


@routes.add("POST", "/parties/<id>/token", reply=Token)
def replace_organiser_token(context: RequestContext, id: str) -> Response:
    """Replace the organiser's token and code; the tables' own go on working

    Send an `Idempotency-Key`, random and at least 16 characters long: the former token may repeat
    this request by it, and do nothing else.
    """
    caller = context.caller(context.token, {}, shortest_key=16)
    receipt, replayed = context.services.party_runner.run(id, caller, tables.replace_token)
    return json_reply(Token(receipt.token or ""), replayed=replayed)


def _without(given: Mapping[str, Any], *names: str) -> dict[str, Any]:
    return {name: value for name, value in given.items() if name not in ("run", *names)}


def run_command(
    context: RequestContext,
    id: str,
    given: Mapping[str, Any],
    command: Callable[..., Receipt | None],
    *arguments: object,
) -> Response:
    services, caller = context.services, context.caller(context.token, given)
    receipt, replayed = services.party_runner.run(
        id, caller, lambda transaction: command(transaction, *arguments), given.get("run")
    )
    snapshot = services.party_reader.read(id)
    refused = [
        replies.TableRefusal(each.table, each.code, each.said(caller.lang))
        for each in receipt.refused
    ]
    party = asdict(overview(context, snapshot, in_full=True))
    reply = replies.PartyAfterCommand(**party, refused=refused)
    named = filter(None, map(snapshot.guests.get, receipt.refs or [receipt.ref]))
    entries = guest_views.guests_in_full(snapshot, named) if receipt.ref or receipt.refs else []
    if receipt.collected_before:
        reply.collected_before = timestamp(receipt.collected_before)
    if receipt.refs:
        reply.guests = entries
    elif receipt.ref:
        # In format 2, a table that refused a guest was passed over.
        is_refused = any(each.table == receipt.table for each in refused)
        reply.guest = entries[0] if entries and not is_refused else None
    return json_reply(reply, replayed=replayed)
