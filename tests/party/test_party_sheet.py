import csv
import io
import json
import random
import re
import zipfile
from collections import Counter, defaultdict
from decimal import Decimal

import openpyxl
import pytest

from tests.support.api import TIERS, prizes
from tests.support.parties import create_party, staff

PRICES = [None, "0", "0.01", "0.1", "6.5", "19.99", "333.33", "999999999.99"]
SLY = ["=1+1", "+SUM(A1)", "@x", "-2", "007", "http://x.example/", "<r>&</r>", "{=A1}", "_x0041_"]


def exact(party):
    return json.loads(party.send("results", method="GET").text, parse_float=Decimal)


def book(party, **params):
    answer = party.send("results.xlsx", method="GET", params=params)
    assert answer.headers["Content-Disposition"].endswith('.xlsx"')
    return openpyxl.load_workbook(io.BytesIO(answer.content)), answer.content


def play_at_random(party, chance):
    refs = [guest["ref"] for guest in party.get("results")["guests"]]
    for _ in range(6):
        label, table = chance.choice(list(party.tables.items()))
        for _ in range(8):
            dice = chance.choices([1, 2, 3, 4, 5, 6], [1, 1, 1, 3, 1, 1], k=6)
            table.send("roll", {"dice": dice})
        table.send("undo")
        table.send("correct", {"seq": chance.randint(1, 6), "dice": "444411", "drop": True})
        party.send("move", {"ref": chance.choice(refs), "table": chance.choice([label, "new"])})
        chance.choice([table, party]).send(chance.choice(["players", "guests"]), {"name": "Zoe"})


@pytest.mark.parametrize("seed", range(8))
def test_the_sheet_equals_the_tables_and_won_plus_left_is_what_was_bought(api, seed):
    chance = random.Random(seed)
    guests = [guest | {"group": chance.choice(["A", "B", None])} for guest in staff(9)]
    stock = {
        tier: chance.randint(0, 1 if tier == "zhuangyuan" else 6) + (tier == "yixiu")
        for tier in TIERS
    }
    rules = chance.choice(["classic", "xiamen", "manila", {"take_back": ["duitang", "sanhong"]}])
    party = create_party(api, guests, table_size=3, source="table", prizes=stock, rules=rules)
    play_at_random(party, chance)
    party.move("end", force=True)
    price = {tier: chance.choice(PRICES) for tier in TIERS}
    party.change_prizes(**{tier: {"value": price[tier] or ""} for tier in TIERS})
    places = [{"value": chance.choice(PRICES[1:])} for _ in range(3)]
    party.move("playoff", players=["00001", "00002", "00003"], places=places, rolls=1)
    party.playoff.move("players", ref="00004")
    party.playoff.roll("112235", "112235", "411235", "444423")
    if seed % 2:
        party.playoff.move("end")  # two are level, so the third prize is left

    held, value, bought = defaultdict(Counter), Counter(), sum(Decimal(p["value"]) for p in places)
    sheet, worth = exact(party), {tier: Decimal(price[tier] or 0) for tier in TIERS}
    for table, row in zip(party.tables_in_full.values(), sheet["tables"], strict=True):
        results, _ = table.assert_books_balance()
        bought += sum(stock[tier] * worth[tier] for tier in TIERS)
        won = {p["ref"]: sum(p["prizes"][t] * worth[t] for t in TIERS) for p in results["players"]}
        assert row["left"] == {tier: results["prizes"][tier]["left"] for tier in TIERS}
        assert row["value"] == sum(won.values())
        value.update(won)
        for player in results["players"]:
            held[player["ref"]].update(player["prizes"])
    placed = {"00004": 1, "00003": 2} if seed % 2 else {}
    value.update({ref: Decimal(places[place - 1]["value"]) for ref, place in placed.items()})

    rows = {guest["ref"]: guest for guest in sheet["guests"]}
    assert len(rows) == len(sheet["guests"])
    assert {ref: row["value"] for ref, row in rows.items()} == dict(value)
    assert all(row["prizes"] == prizes(**held[ref]) for ref, row in rows.items())
    assert {ref: row["playoff"]["place"] for ref, row in rows.items() if row["playoff"]} == placed
    for group in sheet["groups"]:
        members = [row["value"] for row in rows.values() if row["group"] == group["group"]]
        assert (group["guests"], group["value"]) == (len(members), sum(members))
    assert sum(group["guests"] for group in sheet["groups"]) == len(rows)
    assert sheet["value_won"] == sum(value.values())
    assert sheet["value_won"] + sheet["value_left"] == bought
    assert sheet["all_final"] == bool(seed % 2)


def test_sums_are_exact_beyond_a_floats_digits(api):
    dearest = {"count": 999, "value": "999999999.99"}
    party = create_party(api, 299, table_size=1, prizes=prizes(erju=dearest, yixiu=dearest))
    assert exact(party)["value_left"] == Decimal("597401999994025.98")


@pytest.fixture(scope="module")
def dinner(api):
    guests = [{"name": "林小禾", "ref": "00017", "group": "财务部"}, "Bob", *staff(2, group="IT")]
    stock = prizes(
        zhuangyuan={"count": 1, "name": "Cooker", "value": 300},
        yixiu={"count": 4, "name": "Tea", "value": 6.5},
    )
    party = create_party(api, guests, table_size=2, prizes=stock, source="table", title="R&D")
    party.tables["1"].roll("444423", "411235", "411235")
    party.tables["2"].roll("411235")
    party.move("end", force=True)
    party.move("playoff", places=[{"name": "Phone", "value": 5000}], rolls=1)
    party.playoff.roll("411235", "123456")
    party.playoff.move("end")
    party.move("collect", ref="00001")
    return party


def test_the_workbook_is_ready_to_print(dinner):
    workbook, _ = book(dinner)
    pages = {page.title: [list(row) for row in page.values] for page in workbook}
    assert list(pages) == ["Guests", "Tables", "Groups", "Prizes", "Playoff"]
    headings, first, _, third, _ = pages["Guests"]
    assert (headings[4], headings[-1]) == ("状元 Champion (Cooker)", "Signature")
    assert first == ["1", "林小禾", "00017", "财务部", 1, 0, 0, 0, 0, 1, None, 306.5, *[None] * 3]
    assert third[-5:] == ["Phone", 5006.5, "yes", None, None]
    assert pages["Tables"][1:] == [
        ["1", 2, "林小禾", "yes", 0, 0, 0, 0, 0, 2, 313, 13],
        ["2", 2, None, "yes", 1, 0, 0, 0, 0, 3, 6.5, 319.5],
        ["Playoff", 0, None, "yes", 0, 0, 0, 0, 0, 0, 5000, 0],
        ["Total", 4, None, None, 1, 0, 0, 0, 0, 5, 5319.5, 332.5],
    ]
    assert pages["Groups"][1:] == [
        *(["IT", 2, 5006.5], ["财务部", 1, 306.5], ["(no group)", 1, 6.5], ["Total", 4, 5319.5])
    ]
    assert pages["Prizes"][-3:] == [
        ["一秀 One 4", "Tea", 6.5, 8, 3, 5, 52, 19.5, 32.5],
        ["Playoff, place 1", "Phone", 5000, 1, 1, 0, 5000, 5000, 0],
        ["Total", None, None, 11, 5, 6, 5652, 5319.5, 332.5],
    ]
    assert pages["Playoff"][1] == [
        *(1, "2", "Guest 1", "00001", "IT", "Straight (1 2 3 4 5 6)", "Phone", 5000)
    ]
    for page in workbook:
        assert (page.freeze_panes, page.print_title_rows) == ("A2", "$1:$1")
        assert page.oddHeader.left.text == "R＆D"
    assert book(dinner, lang="zh")[0].sheetnames == ["来宾", "各桌", "部门", "奖品", "王中王"]


def test_the_csv_has_a_row_for_each_guest(dinner):
    content = dinner.send("results.csv", method="GET", params={"lang": "zh"}).content
    headings, first, _, third, _ = content.decode().splitlines()
    tiers = "状元 (Cooker),对堂,三红,四进,二举,一秀 (Tea)"
    assert headings == f"\ufeff桌号,姓名,编号,部门,{tiers},王中王,价值,已领取,备注"
    assert first == "1,林小禾,'00017,财务部,1,0,0,0,0,1,,306.5,,"
    assert third.endswith(",Phone,5006.5,是,")


def test_users_text_stays_text_in_every_cell(api):
    guests = [dict.fromkeys(["name", "ref", "group", "table"], text) for text in SLY]
    stock = prizes(zhuangyuan={"count": 1, "name": "=A1"}, yixiu=1)
    party = create_party(api, guests, source="table", prizes=stock, title="&G&[Picture]" * 16)
    party.tables[SLY[0]].roll("444423")
    assert book(party)[0]["Guests"].oddHeader.right.text.endswith("Not final")
    party.move("end", force=True)
    party.move("playoff", players=SLY, places=SLY)

    workbook, content = book(party)
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = b"".join(map(archive.read, archive.namelist()))
    assert not re.search(b"<f[ >]|hyperlink", parts)
    cells = [cell for page in workbook for row in page.iter_rows() for cell in row]
    assert {cell.data_type for cell in cells} <= {"s", "n", "inlineStr"}
    read = [
        [openpyxl.utils.escape.unescape(each) for each in row[:4]]
        for row in workbook["Guests"].values
    ]
    assert sorted(read[1:]) == sorted([text] * 4 for text in SLY)

    rows = csv.reader(io.StringIO(party.send("results.csv", method="GET").text))
    assert [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))] == []
