"""`POST /rosters`: its query, its reply and its route."""

from contextlib import suppress
from typing import Annotated, Any

from flask import Response
from marshmallow.fields import String
from msgspec import Meta, Raw

from service.api.context import RequestContext
from service.api.http.responses import json_reply
from service.api.http.upload import read_upload
from service.api.routing import Routes
from service.api.schemas.fields import (
    Boolean,
    Choice,
    Field,
    Integer,
    List,
    Parsed,
    RequestSchema,
    Text,
)
from service.api.schemas.reply import Reply, about
from service.engine.notation import normalize
from service.engine.refusals import InvalidInput
from service.party.guest_list import encodings, sandbox
from service.party.guest_list.grid import MAX_COLUMNS, MAX_ROWS, Hints
from service.party.guest_list.layout import OPTIONAL_FIELDS
from service.party.guest_list.set_aside import REASONS, Reason
from service.store.errors import StoreUnavailable

MAX_BYTES = 2 * 2**20

_GRID = {"type": "array", "items": {"type": "array", "items": {"type": "string"}}}
_ENCODING = Choice(encodings.ENCODINGS, "Of a text.", aliases=encodings.ALIASES)


def _place(count: int, about: str) -> Field:
    index = Integer(0, count - 1)

    def read(value: str) -> Any:
        return "none" if value.lower() == "none" else index.parse(value)

    return Parsed(read, [String()], f"{about}, counted from 0, or `none`.")


def _columns(value: str) -> Any:
    listed = List(Integer(0, MAX_COLUMNS - 1), range(1, MAX_COLUMNS + 1), distinct=True)
    return listed.parse(normalize(value).split(","))


class RosterQuery(RequestSchema):
    heading = _place(MAX_ROWS, "The row of headings")
    name = Parsed(_columns, [String()], "The name's column, or those of its parts: `1,2`.")
    ref = _place(MAX_COLUMNS, "The column of the guests' own ids")
    group = _place(MAX_COLUMNS, "The column of their departments")
    table = _place(MAX_COLUMNS, "The column of their tables")
    each = Boolean("Every cell, or every cell in the `name` columns, is a guest of its own.")
    everyone = Boolean("Nobody is set aside as not coming, or as a total or a title.")
    sheet = Text(100, "Of a workbook.")
    encoding = _ENCODING


class RosterGuest(Reply):
    name: str
    ref: str | None
    group: str | None
    table: str | None
    row: Annotated[int, about("Its index in `rows`.")]


class RosterColumns(Reply):
    name: tuple[int, ...]
    ref: int | None
    group: int | None
    table: int | None


class RosterSetAside(Reply):
    reason: Reason
    detail: Annotated[str, about("The reason in words.")]
    rows: Annotated[list[int] | None, about("Indexes in `rows`, or null for the whole column.")]
    column: Annotated[int | None, about("Null if the whole rows are meant.")]


class Roster(Reply):
    guests: list[RosterGuest]
    sure: Annotated[bool, about("False if a person could fairly read the list another way.")]
    warnings: Annotated[list[str], about("What to look at.")]
    set_aside: Annotated[list[RosterSetAside], about("The cells that were not used, and why.")]
    sheets: list[str]
    sheet: str | None
    encoding: str | None
    rows: Annotated[
        Raw, Meta(description="The grid as read, less empty rows.", extra_json_schema=_GRID)
    ]
    heading: int | None
    columns: RosterColumns
    each: bool


routes = Routes(__name__, tag="parties")


@routes.add(
    "POST", "/rosters", reply=Roster, query=RosterQuery(), takes_a_file=True, rate_limited=True
)
def read_roster(context: RequestContext) -> Response:
    """Read a guest list

    Send xlsx, xls, ods, a web page or text as the raw body, or as the multipart field `file`.
    Nothing is stored. The query overrules what the reply has guessed.
    """
    query, lang = context.query(), context.lang
    raw, charset = read_upload(context.request, MAX_BYTES)
    with suppress(StoreUnavailable):  # a list can be read while Redis is away
        context.count_against_rate_limit(len(raw))
    read = sandbox.parse(raw, Hints(**query, declared=_believed(charset)))
    columns = read.columns
    return json_reply(
        Roster(
            guests=[RosterGuest(*guest) for guest in read.guests],
            sure=not read.doubts,
            warnings=[warning(lang) for warning in read.doubts + read.remarks],
            set_aside=[
                RosterSetAside(reason, REASONS[reason](lang), rows, column)
                for reason, rows, column in read.set_aside
            ],
            sheets=read.sheets,
            sheet=read.sheet,
            encoding=read.encoding,
            rows=read.rows,
            heading=read.heading,
            columns=RosterColumns(columns.names, *map(columns.others.get, OPTIONAL_FIELDS)),
            each=columns.each,
        )
    )


def _believed(charset: str) -> str | None:
    """HTTP libraries declare Latin-1 unasked, so that is not believed."""
    with suppress(InvalidInput):
        known = str(_ENCODING.parse(charset))
        return None if known == "windows-1252" else known
    return None
