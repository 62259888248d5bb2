import io
import resource
import zipfile
from unittest.mock import ANY

import openpyxl
import pytest
import xlwt

from service.engine.refusals import InvalidInput
from service.party.guest_list.grid import Hints
from service.party.guest_list.parser import parse
from tests.support.api import faults, ok, refusal
from tests.support.servers import Gunicorn, RedisServer


def xlsx(sheets, change=lambda sheet: None):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    change(sheet)
    book.save(saved)
    return saved.getvalue()


def repacked(workbook, change, part="sheet1"):
    saved = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook)) as old,
        zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if part in name else old.read(name))
    return saved.getvalue()


def guests(roster):
    return [[guest[field] for field in ("name", "ref", "table")] for guest in roster["guests"]]


def read(raw):
    """Reads in this process, which is far quicker than a request. Returns the guests and doubts."""
    parsed = parse(raw, Hints())
    return [[guest.name, guest.ref, guest.table] for guest in parsed.guests], parsed.doubts


def ods(rows, more=""):
    prefixes = ("office", "table", "text", "style")
    names = " ".join(f'xmlns:{p}="urn:oasis:names:tc:opendocument:xmlns:{p}:1.0"' for p in prefixes)
    with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(
            "content.xml",
            f"<office:document-content {names}><office:automatic-styles>"
            '<style:style style:name="off"><style:table-properties table:display="false"/>'
            "</style:style></office:automatic-styles>"
            f'<office:body><office:spreadsheet><table:table table:name="名单">{rows}</table:table>'
            f"{more}</office:spreadsheet></office:body></office:document-content>",
        )
    return saved.getvalue()


def ods_row(*cells, attribute=""):
    return f"<table:table-row {attribute}>{''.join(cells)}</table:table-row>"


def ods_cell(text, attribute="", note=""):
    return f"<table:table-cell {attribute}>{note}<text:p>{text}</text:p></table:table-cell>"


LIST = [["姓名", "工号", "桌号"], ["林小禾", 17, 3.0], ["陈大川", 102, None]]
SMALL = xlsx({"名单": LIST})


def test_cells_are_read_as_a_spreadsheet_shows_them():
    shown = {
        "00000": "00017",
        '"E"-0000': "E-0017",
        '0"号"': "17号",
        "0_);(0)": "17",
        "0.00": "17",
        "@": "17",
    }

    def formats(sheet):
        for row, number_format in enumerate(shown, 2):
            sheet.cell(row, 2).number_format = number_format
        sheet["CZ20000"].number_format = "0"  # far off, but with nothing in it

    rows = [LIST[0], *([f"林小{name}", 17, 3.0] for name in "禾苗草木花果")]
    assert read(xlsx({"名单": rows}, formats))[0] == [[ANY, ref, "3"] for ref in shown.values()]


def test_an_xls_with_a_title_formats_and_merged_cells(api):
    book, saved = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("名单")
    sheet.write_merge(0, 0, 0, 2, "中秋晚宴")
    for column, heading in enumerate(LIST[0]):
        sheet.write(2, column, heading)
    for row, (name, ref, _) in enumerate(LIST[1:], 3):
        sheet.write(row, 0, name)
        sheet.write(row, 1, ref, xlwt.easyxf(num_format_str="00000"))
    sheet.write_merge(3, 4, 2, 2, 3)
    book.save(saved)
    roster = ok(api.post("/rosters", content=saved.getvalue()))
    assert guests(roster) == [["林小禾", "00017", "3"], ["陈大川", "00102", "3"]]
    assert (roster["sure"], roster["sheets"]) == (True, ["名单"])


def test_strict_ooxml_with_an_empty_fill_and_an_escaped_return():
    def strict(part):
        part = part.replace(b"<fill><patternFill/></fill>", b"<fill/>")
        part = part.replace(b"<fill><patternFill /></fill>", b"<fill/>")
        for area in (b"spreadsheetml", b"officeDocument"):
            old = b"schemas.openxmlformats.org/%s/2006" % area
            part = part.replace(old, b"purl.oclc.org/ooxml/" + area)
        return part

    def pad(sheet):
        sheet["B2"].number_format = "00000"

    book = repacked(xlsx({"名单": [LIST[0], ["林小禾_x000D_", 17, 3]]}, pad), strict, part="")
    assert b"<fill/>" in zipfile.ZipFile(io.BytesIO(book)).read("xl/styles.xml")
    assert read(book) == ([["林小禾", "00017", "3"]], [])


def test_an_ods_with_formats_repeats_merged_cells_a_comment_and_a_hidden_sheet():
    comment = "<office:annotation><text:p>Ask her</text:p></office:annotation>"
    rows = [
        ods_row(*map(ods_cell, LIST[0]), ods_cell("", 'table:number-columns-repeated="16381"')),
        ods_row(
            ods_cell("Ann<text:s/><text:span>Lee</text:span>", note=comment),
            ods_cell("00017", 'office:value-type="float" office:value="17"'),
            ods_cell("3", 'table:number-rows-spanned="2"'),
        ),
        ods_row(ods_cell("陈大川"), ods_cell("102"), "<table:covered-table-cell/>"),
        ods_row(ods_cell("王可"), ods_cell("4", 'table:number-columns-repeated="2"')),
        ods_row(ods_cell(""), attribute='table:number-rows-repeated="1048572"'),
    ]
    hidden = f'<table:table table:name="旧" table:style-name="off">{rows[0]}</table:table>'
    expected = [["Ann Lee", "00017", "3"], ["陈大川", "102", "3"], ["王可", "4", "4"]]
    assert read(ods("".join(rows), hidden)) == (expected, [])


@pytest.mark.parametrize("encoding", ["gb2312", "utf-8", "utf-16"])
def test_a_web_page_is_read_in_its_own_encoding(encoding):
    page = f'<html><meta content="text/html; charset={encoding}"><table><tr><td>陆强</table>'
    assert read(page.encode(encoding)) == ([["陆强", None, None]], [])


@pytest.mark.parametrize(
    ("raw", "said"),
    [
        (ods(ods_row(ods_cell("x"), attribute='table:number-rows-repeated="999999999"')), "10,000"),
        (ods(ods_row(ods_cell("x", 'table:number-columns-repeated="999999999"'))), "100 columns"),
        (ods("<table:table-row>"), "damaged"),
        (b"<table><tr><td colspan=99999>Ann<td>Bo", "100 columns"),
        (b"<table>" + b"<tr><td>Ann" * 10_001, "10,000 rows"),
    ],
    ids=["ods rows", "ods columns", "ods broken", "page columns", "page rows"],
)
def test_an_ods_and_a_web_page_have_the_same_limits(raw, said):
    with pytest.raises(InvalidInput, match=said):
        read(raw)


def test_another_sheet_or_a_hidden_row_is_a_reason_to_look(api):
    def hide(sheet):
        sheet.row_dimensions[3].hidden = True

    all_seated = [*LIST[:2], ["陈大川", 102, 4]]
    book = xlsx({"说明": [["请勿修改"]], "空": [], "名单": all_seated}, hide)
    roster = ok(api.post("/rosters", content=book))
    assert (roster["sheet"], roster["sure"], len(roster["warnings"])) == ("名单", False, 2)
    assert ok(api.post("/rosters?sheet=名单", content=book))["warnings"] == roster["warnings"][1:]
    assert "说明, 空, 名单" in faults(api.post("/rosters?sheet=none", content=book))["/sheet"]


@pytest.fixture(scope="module")
def capped(redis_server):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (400 * 2**20, 400 * 2**20))

    with Gunicorn(redis_server.url, options={"preexec_fn": cap}) as server:
        yield server


def far_off(cell):
    return xlsx({"名单": LIST}, lambda sheet: sheet.__setitem__(cell, "x"))


def after_the_cells(xml):
    return repacked(SMALL, lambda sheet: sheet.replace(b"</sheetData>", b"</sheetData>" + xml))


HOSTILE = {
    "too many rows": (lambda: b"Ann\n" * 10_001, "over 10,000 rows"),
    "too many columns": (lambda: b"Ann,Bob\n" + b"Ann," * 101, "100 columns"),
    "too many guests": (
        lambda: "".join(f"林{chr(n)}、陈{chr(n)}\n" for n in range(0x5000, 0x6400)).encode(),
        "over 10,000",
    ),
    "one endless cell": (lambda: b'Name\n"' + b"x" * 2_000_000, "damaged"),
    "a far-off cell": (lambda: far_off("XFD1048576"), "Cell XFD1048576"),
    "a far-down cell": (lambda: far_off("A10001"), "Cell A10001"),
    "unpacks huge": (lambda: after_the_cells(b" " * 60_000_000), "unpacks to far more"),
    "all cells merged": (
        lambda: after_the_cells(b'<mergeCells><mergeCell ref="A5:XFD1048576"/></mergeCells>'),
        "unpacks to far more",
    ),
    "more merged than memory holds": (
        lambda: after_the_cells(b'<mergeCells><mergeCell ref="A5:XFD9999"/></mergeCells>'),
        "unpacks to far more",
    ),
    "cut short": (lambda: SMALL[:-500], "damaged"),
    "broken inside": (lambda: repacked(SMALL, lambda sheet: sheet[:300]), "damaged"),
    "a damaged xls": (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), "damaged"),
    "a picture": (lambda: b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "another kind"),
    "a web page with no table": (lambda: b"<html><p>Ann", "another kind"),
}


@pytest.mark.parametrize("kind", HOSTILE)
def test_a_file_that_cannot_be_read_gets_a_clear_answer_under_a_memory_cap(capped, connect, kind):
    (make, said), workers = HOSTILE[kind], capped.workers
    assert said in faults(connect(capped).post("/rosters", content=make()))[""]
    assert capped.workers == workers


def test_the_largest_list_is_read_and_a_larger_file_is_not(capped, connect):
    api = connect(capped)
    rows = [LIST[0], *([f"林{chr(0x4E00 + n)}", n + 1, n // 10] for n in range(9_999))]
    assert len(ok(api.post("/rosters", content=xlsx({"名单": rows})))["guests"]) == 9_999
    assert refusal(api.post("/rosters", content=b"x" * (2 * 2**20 + 1))) == (413, "too_large")


def test_reading_counts_against_the_rate_limit_and_stores_nothing_else(stack, api_with):
    redis = stack.enter_context(RedisServer())
    api = api_with(redis.url, rate_limit=2)
    assert [api.post("/rosters", content=b"Ann").status_code for _ in range(3)] == [200, 200, 429]
    assert redis.client.dbsize() == 1
