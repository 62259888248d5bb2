"""Finds the guests in a list of any form."""

from msgspec import Raw, Struct, json

from service.engine.refusals import InvalidInput
from service.party.guest_list import doubts, layout, text, workbook
from service.party.guest_list.grid import MAX_ROWS, Hints, ParsedGuest, Row, too_many_cells
from service.party.guest_list.layout import OPTIONAL_FIELDS, Columns
from service.party.guest_list.reading import Reading, settled_fields
from service.party.guest_list.set_aside import SetAside
from service.phrase import Phrase

_NOBODY = Phrase("No names were found.", "没有找到名字。")


class ParsedList(Struct, kw_only=True):
    guests: list[ParsedGuest]
    doubts: list[Phrase]
    remarks: list[Phrase]  # Unlike doubts, these do not make the result unsure.
    set_aside: list[SetAside]
    rows: Raw  # They stay as JSON, since there may be a million cells.
    heading: int | None
    columns: Columns
    encoding: str | None
    sheet: str | None
    sheets: list[str]


def parse(raw: bytes, hints: Hints) -> ParsedList:
    grid = (workbook if workbook.is_workbook(raw) else text).read(raw, hints)
    _check_indexes(grid.rows, hints)
    heading = layout.find_heading(grid.rows) if hints.heading is None else hints.heading
    heading = None if heading == "none" else heading
    reading = Reading(grid, heading, hints)
    guests, columns = reading.guests, reading.columns
    if len(guests) > MAX_ROWS:
        raise too_many_cells()
    unused = layout.unused_columns(reading.titles, list(reading.body.values()), columns)
    set_aside = [SetAside(reason, rows, at) for (reason, at), rows in reading.skipped.items()]
    set_aside.sort(key=lambda each: each.rows or [])
    set_aside += [
        SetAside("serial" if "serial" in unused[at] else "other", None, at) for at in unused
    ]
    is_labelled = hints.name is not None or (heading is not None and "name" not in columns.doubts)
    found = [*grid.doubts, *columns.doubts.values()]
    found += doubts.about_unused_columns(unused, reading.titles, settled_fields(hints))
    found += doubts.about_skipped_cells(set_aside, grid.rows, columns.names, hints)
    found += doubts.about_names(guests, reading.body, columns.names, is_labelled)
    found += doubts.warn(
        reading.shared, "These were read as several guests", "这些被读成了几位宾客"
    )
    found += [] if hints.everyone else doubts.about_answers(guests, reading.body, reading.titles)
    found += doubts.about_tables_and_refs(guests)
    if grid.sheet:
        found += doubts.about_merged_rows(guests)
    return ParsedList(
        guests=guests,
        doubts=found if guests else [_NOBODY],
        remarks=doubts.about_namesakes(guests),
        set_aside=set_aside,
        rows=Raw(json.encode(grid.rows)),
        heading=heading,
        columns=columns,
        encoding=grid.encoding,
        sheet=grid.sheet,
        sheets=list(grid.sheets),
    )


def _check_indexes(rows: list[Row], hints: Hints) -> None:
    indexes = [("name", index) for index in hints.name or ()]
    indexes += [(field, getattr(hints, field)) for field in ("heading", *OPTIONAL_FIELDS)]
    for field, index in indexes:
        size = len(rows if field == "heading" or not rows else rows[0])
        if isinstance(index, int) and index >= size:
            en = f"There is no {index}: the list has {size}, counted from 0."
            raise InvalidInput(en, f"没有 {index}：名单只有 {size} 个，从 0 数起。", field)
