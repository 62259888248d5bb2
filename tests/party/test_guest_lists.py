"""The names in these lists are made up, and the expected readings are model-labelled."""

import csv
import io
import json
import random
import tomllib

import pytest

from service.party.guest_list.grid import Hints
from service.party.guest_list.parser import parse
from tests.support.api import faults, ok
from tests.support.servers import ROOT

SAMPLES = ROOT / "tests/fixtures/rosters"
EXPECTED = json.loads((SAMPLES / "expected.json").read_bytes())
KINDS = tomllib.loads((SAMPLES / "kinds.toml").read_text("utf-8"))
CHINESE = ["林小禾", "陈大川", "欧阳一帆", "王可"]
ENGLISH = ["Ann Lee", "Bo Tan", "Cy Ong", "Dee"]


@pytest.fixture
def read(api):
    def read(content, **query):
        return ok(api.post("/rosters", content=content, params=query))

    return read


def names(roster):
    return [guest["name"] for guest in roster["guests"]]


@pytest.mark.parametrize("sample", EXPECTED)
def test_the_samples(read, sample):
    roster, expected = read((SAMPLES / sample).read_bytes()), EXPECTED[sample]
    pairs = zip(roster["guests"], expected["guests"], strict=True)
    assert [{field: guest[field] for field in wanted} for guest, wanted in pairs] == expected[
        "guests"
    ]
    assert roster["sure"] or (expected["may_ask"] and roster["warnings"])


@pytest.mark.parametrize(("kind", "name"), [(kind, name) for kind in KINDS for name in KINDS[kind]])
def test_each_kind_of_list_gives_its_guests_and_accounts_for_every_cell(kind, name):
    case = KINDS[kind][name]
    parsed = parse(case["text"].encode(), Hints())
    guests = [f"{g.name}|{g.ref or ''}|{g.table or ''}".rstrip("|") for g in parsed.guests]
    assert guests == case["guests"]
    assert case.get("may_ask") or not parsed.doubts
    for index, row in enumerate(json.loads(bytes(parsed.rows))):
        fields = [
            field or "" for guest in parsed.guests if guest.row == index for field in guest[:4]
        ]
        used = set("".join(fields)) | set(" \n、，/&+和")
        for column, cell in enumerate(row):
            is_set_aside = any(
                at in (None, column) and index in (rows or [index])
                for _, rows, at in parsed.set_aside
            )
            is_label = any(guest.table and guest.table in cell for guest in parsed.guests)
            assert set(cell) <= used or is_set_aside or is_label or index == parsed.heading, cell


def test_the_reply_says_what_was_set_aside_and_why(read):
    text = (
        "中秋晚宴名单\n序号,姓名,桌号,是否参加\n1,林小禾,待定,是\n2,陈大川,1,否\n"
        "序号,姓名,桌号,是否参加\n3,,1,\n4,王可,1,是\n合计,3"
    ).encode()
    english, chinese = read(text)["set_aside"], read(text, lang="zh")["set_aside"]
    assert {each["reason"]: (each["rows"], each["column"]) for each in english} == {
        "title": ([0], None),
        "serial": (None, 0),
        "placeholder": ([2], 2),
        "not_coming": ([3], None),
        "heading": ([4], None),
        "no_name": ([5], None),
        "total": ([7], None),
        "other": (None, 3),
    }
    assert all(each["detail"].isascii() for each in english)
    assert not any(each["detail"].isascii() for each in chinese)


def test_everyone_brings_back_those_who_were_set_aside(read):
    for text in (b"Name,RSVP\nAnn,No\nBo,Yes", b"Jean Party\nBo"):
        assert (names(read(text)), read(text)["sure"]) == (["Bo"], False)
        assert len(names(read(text, everyone=True))) == 2


def test_a_column_that_was_left_out_is_asked_about_until_the_query_settles_it(read):
    text = b"Name,Zone\nAnn,4\nBo,4"
    assert [read(text, **query)["sure"] for query in ({}, {"table": 1}, {"table": "none"})] == [
        False,
        True,
        True,
    ]


STAFF = [
    ["序號", "工號", "姓名", "部門 Department", "Table No."],
    ["1", "00017", "林小禾", "財務部", "主桌"],
    ["2", "00102", "Lee, Ann", "Sales; East", "2"],
]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "gb18030", "big5"]
)
@pytest.mark.parametrize("separator", "\t,;|，")
def test_separators_encodings_line_ends_case_empty_rows_and_titles_change_nothing(
    read, encoding, separator
):
    chance, written = random.Random(encoding + separator), io.StringIO()
    heading = [chance.choice([str.upper, str.lower, str])(cell) for cell in STAFF[0]]
    titles = chance.sample(
        [["中秋晚宴名單"], ["Guests"], ["2026-09-25", ""], []], chance.randrange(4)
    )
    rows = [*titles, heading, STAFF[1], [""] * chance.randrange(6), STAFF[2], ["合計", "2"]]
    csv.writer(
        written, delimiter=separator, lineterminator=chance.choice(["\n", "\r\n", "\r"])
    ).writerows(rows)
    roster = read(written.getvalue().encode(encoding))
    fields = ("ref", "name", "group", "table")
    assert [[guest[field] for field in fields] for guest in roster["guests"]] == [
        row[1:] for row in STAFF[1:]
    ]
    assert (roster["sure"], roster["warnings"]) == (True, [])
    assert roster["columns"] == {"name": [2], "ref": 1, "group": 3, "table": 4}
    assert roster["rows"][roster["heading"]] == heading


@pytest.mark.parametrize(
    ("names", "encoding"), [(["吴洋", "高杰"], "utf-16-le"), (["吴杰", "何桂敏"], "utf-16-be")]
)
def test_short_utf_16_with_no_bom_is_read_rightly_or_doubted(read, names, encoding):
    raw = "\r\n".join(names).encode(encoding)
    roster = read(raw)
    assert [guest["name"] for guest in roster["guests"]] == names or not roster["sure"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ann", ["Ann"]),
        (" Ann Lee \r\n\r\nBo Tan\nCy Ong\nDee", ENGLISH),
        ("Ann Lee, Bo Tan;Cy Ong，Dee", ENGLISH),
        ("Ann Lee\tBo Tan\tCy Ong\tDee\t\n", ENGLISH),
        ("林小禾 陈大川；欧阳一帆 王可", CHINESE),
        ("林小禾\n陈大川\n欧阳一帆\n王\u3000可", CHINESE),
        ("中秋博饼名单\n林小禾\n陈大川\n欧阳一帆\n王可\n共4人", CHINESE),
        ("1、林小禾\n2.陈大川\n3）欧阳一帆\n（4）王可", CHINESE),
        ("1,林小禾\n2,陈大川\n3,欧阳一帆\n4,王可", CHINESE),
        ("- Ann Lee\n- Bo Tan\n• Cy Ong\n* Dee", ENGLISH),
        ("姓名 部门\n林小禾 财务部\n陈大川 研发部\n欧阳一帆 研发部\n王 可 研发部", CHINESE),
        ("Name      Team\nAnn Lee   Sales\nBo Tan    Sales\nCy Ong    IT\nDee       IT", ENGLISH),
        ("| Name | Team |\n|---|---|\n| Ann Lee | Sales |\n| Bo Tan | IT |", ENGLISH[:2]),
        ("sep=;\nName;Team\nAnn Lee;Sales", ENGLISH[:1]),
        ("Last name,First name\nLee,Ann\nTan,Bo\nOng,Cy\n,Dee", ENGLISH),
        ("名,姓\n小禾,林\n大川,陈\n一帆,欧阳\n可,王", CHINESE),
        ("Name\nAnn Lee\nBo Tan\nName\nCy Ong\nDee\nTotal: 4", ENGLISH),
        ('Name\n"Lee, Ann"\nO\'Neil\nR2D2', ["Lee, Ann", "O'Neil", "R2D2"]),
        ("序号,姓名（必填）,英文名\n1,林小禾,Ann\n2,陈大川,Bo\n3,,", CHINESE[:2]),
        ("三号桌\n部门\t员工姓名\n财务\t小明\n\t小红", ["小明", "小红"]),
        ("```\nName\nAnn Lee\0\0\n\x1b[32mBo Tan\x1b[0m\n```", ENGLISH[:2]),
        ("Ann\nAnn", ["Ann", "Ann"]),
    ],
)
def test_lists_that_leave_no_doubt(read, text, expected):
    roster = read(text.encode())
    assert (names(roster), roster["sure"]) == (expected, True), roster["warnings"]


@pytest.mark.parametrize(
    ("text", "look_at"),
    [
        ("", "No names"),
        ("Name,Team", "No names"),
        ("Lee, Ann\nTan, Bo\nOng, Cy", "parts of one name"),
        ("Ann\nLee, Bob\nCy\nDee", "Lee, Bob"),
        ("Ann\nBob\nGuest\nCy", '"Ann", "Bob"'),
        ("同事\n林小禾\n陈大川", "同事"),
        ("Sales\nAnn Lee\nBo Tan\nLegal\nCy Ong", "Legal"),
        ("Mary Ann Lee\nName\nBo Tan", "Mary Ann Lee"),
        ("部门,姓名\n合计,林小禾\n财务部,王可", "林小禾"),
        ("Name,login\nAnn Lee,alee\nBo Tan,btan", 'ids: "login"'),
        ("工号,姓名,卡号\n7,林小禾,K201\n8,王可,K207", 'ids: "卡号"'),
        ("Name,Where\nAnn,Rose\nBo,Rose", 'tables: "Where"'),
        ("林小禾,1\n陈大川,2\n王可,3", "tables"),
        ("姓名,桌号\n林小禾,1\n陈大川,随意\n王可,2", "随意"),
        ("姓名\n林小禾\n请大家准时到场", "请大家准时到场"),
        ("Name,RSVP\nAnn,Yes\nBob,Out of town", "Bob"),
        ('Name,Note\nAnn,"tall\nBob,6 ft 2"\nCy,', "Bob"),
        ("1. 林小禾\n2. 陈大川+1\n3. 王可", "陈大川+1"),
        ("1. 林小禾\n2. 陈大川、王可\n3. 欧阳一帆", "陈大川、王可"),
        ("1. 林小禾\n2. 陈大川\n王可", "王可"),
        ("林小禾 财务部\n陈大川 研发部", "column 1"),
        ("序号,姓名,序号,姓名\n1,林小禾,3,王可\n2,陈大川,,", "side by side"),
        ("中文名,英文名\n林小禾,Ann", "英文名"),
        ("工号,姓名\n7,林小禾\n7,陈大川", 'twice: "7"'),
        ("工号,姓名\n1.23E+11,林小禾", "rounded"),
        ("工号,姓名\n7,林小禾\n8,#N/A", "#N/A"),
        ("工号,姓名,部门\n7,林小禾,财务部\n8,,研发部", "8 研发部"),
        ("工号,同学,部门\n7,林小禾,财务部", "column 2"),
        ('Name,Team\n"Ann\nBob",IT', "several guests"),
        ("姓名,部门\n林小禾 陈大川,财务部", "林小禾 陈大川"),
        ("桌号,姓名\n1,林小禾\n,陈大川\n2,王可", "陈大川"),
        ("姓名,是否参加\n林小禾,是\n陈大川,否", "陈大川"),
        ("Name,RSVP\nAnn,Yes\nBob,No", "Bob"),
        ("Ann, Bob and Cy", "Bob and Cy"),
        ("Name\nAnn & Bob Lee\nCy Ong", "Ann & Bob"),
        ("Attendees:\n- Ann Lee\n- Bo Tan (cancelled)\nThanks,\nDee", "Thanks"),
        ("姓名,家属姓名\n林小禾,陈大川\n王可,", "家属姓名"),
        ("ann@example.com\nbo@example.com", "ann@example.com"),
    ],
)
def test_lists_that_could_be_read_another_way_say_what_to_look_at(read, text, look_at):
    roster = read(text.encode())
    assert not roster["sure"]
    assert look_at in " ".join(roster["warnings"])
    assert read(text.encode(), lang="zh")["warnings"] != roster["warnings"]


@pytest.mark.parametrize(
    ("heading", "values", "refs"),
    [
        ("序号", "12", [None, None]),
        ("No.", "12", [None, None]),
        ("编号", "12", [None, None]),
        ("编号", ["A1", "A2"], ["A1", "A2"]),
        ("工号", "12", ["1", "2"]),
        ("Employee ID", ['="007"', "'008"], ["007", "008"]),
    ],
)
def test_a_serial_number_is_not_a_ref(read, heading, values, refs):
    roster = read(f"{heading},Name\n{values[0]},Ann\n{values[1]},Bob".encode())
    assert [guest["ref"] for guest in roster["guests"]] == refs


@pytest.mark.parametrize(
    ("encoding", "surnames", "given"),
    [
        ("gbk", "陆郑谢王李张陈黄林吴", "强伟英芳娜敏静丽磊军洋勇艳杰涛明超秀霞平刚婷鑫喆"),
        ("big5", "陳林黃張李王吳劉蔡許", "怡君雅婷志明家豪淑芬俊傑美玲建宏欣宜冠宇功蓋"),
        ("cp1252", ["José ", "Zoë ", "Renée ", "Ann "], ["Müller", "Peña", "Çelik", "Lee"]),
    ],
)
def test_a_short_list_is_never_sure_of_a_wrong_encoding(encoding, surnames, given):
    chance, sure = random.Random(encoding), 0
    for count in [1, 2, 3, 5] * 25:
        listed = [chance.choice(surnames) + "".join(chance.sample(given, 1)) for _ in range(count)]
        parsed = parse("\r\n".join(listed).encode(encoding), Hints())
        assert [guest.name for guest in parsed.guests] == listed or parsed.doubts
        sure += not parsed.doubts
    assert sure >= 75  # One or two names in Big5 often look like GB18030 too.


@pytest.mark.parametrize("name", ["Leʻa Kim", "Hōkūlani Paʻa", "Jan Dvořák", "Иван Белов", "Zoë"])
def test_valid_utf_8_is_read_as_it_is(read, name):
    roster = read(f"Name\n{name}\nBo Tan".encode())
    assert (names(roster), roster["encoding"], roster["sure"]) == ([name, "Bo Tan"], "utf-8", True)


@pytest.mark.parametrize("encoding", ["utf-8", "gbk", "utf-16"])
@pytest.mark.parametrize("padding", ["\x1a", "\0", "\0" * 7])
def test_the_padding_of_an_old_export_changes_nothing(read, encoding, padding):
    assert names(read(("\r\n".join(CHINESE) + padding).encode(encoding))) == CHINESE


def test_the_query_overrules_the_guess_and_settles_its_doubts(read):
    text = "甲,乙,丙,丁\nU1,林,小禾,3\nU2,陳,大川,3".encode("big5")
    assert not read(text)["sure"]
    roster = read(text, heading=0, name="1,2", ref=0, group="none", table=3, encoding="BIG5")
    assert roster["guests"][1] == {
        "name": "陳大川",
        "ref": "U2",
        "group": None,
        "table": "3",
        "row": 2,
    }
    assert (roster["sure"], roster["encoding"]) == (True, "big5")
    assert names(read(b"Name\nAnn", heading="none")) == ["Name", "Ann"]
    assert names(read(b"Ann,Bob\nCy,Dee", each=True)) == ["Ann", "Bob", "Cy", "Dee"]


@pytest.mark.parametrize(
    "query",
    ["heading=2", "name=0,9", "name=0,0", "ref=x", "table=1", "encoding=utf-8", "encoding=ebcdic"],
)
def test_a_query_that_does_not_fit_the_list_is_refused(api, query):
    refused = faults(api.post(f"/rosters?{query}", content="姓名\n林小禾".encode("gbk")))
    assert [pointer.split("/")[1] for pointer in refused] == [query.partition("=")[0]]


def test_a_file_may_come_as_a_form_field_and_a_declared_charset_is_believed(api):
    for sample in ("excel-gbk.csv", "merged-and-padded.xlsx"):
        files = {"file": ("名单", (SAMPLES / sample).read_bytes())}
        assert names(ok(api.post("/rosters", files=files))) == CHINESE[:3]
    assert "/file" in faults(api.post("/rosters", files={"other": ("a", b"Ann")}))
    headers = {"Content-Type": "text/plain; charset=utf-8"}
    assert names(ok(api.post("/rosters", content="陆强".encode("gbk"), headers=headers))) == ["½ǿ"]
    assert names(ok(api.post("/rosters", content="陆强".encode("gbk")))) == ["陆强"]
