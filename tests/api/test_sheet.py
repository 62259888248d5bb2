import csv

import pytest

from tests.support.api import prizes


def rows(table, **params):
    response = table.api.get(f"{table.path}/results.csv", params=params)
    assert response.content.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(response.content.decode("utf-8-sig").splitlines()))


def test_the_prize_sheet_has_a_row_a_player_and_the_prizes_names(api):
    tiers = prizes(zhuangyuan={"count": 1, "name": "电饭煲"}, erju=5)
    table = api.create([{"name": 'Lee, "Ann"', "ref": "u1"}, {}], source="table", prizes=tiers)
    table.roll("444423", "144356", "144356")
    assert rows(table, lang="zh") == [
        [
            "座位",
            "姓名",
            "编号",
            "状元 (电饭煲)",
            "对堂",
            "三红",
            "四进",
            "二举",
            "一秀",
            "合计",
            "掷骰次数",
            "状元名次",
            "价值",
        ],
        ["1", 'Lee, "Ann"', "u1", "1", "0", "0", "0", "1", "0", "2", "2", "1", ""],
        ["2", "2号玩家", "", "0", "0", "0", "0", "1", "0", "1", "1", "", ""],
    ]
    assert rows(table)[0][:4] == ["Seat", "Name", "Ref", "状元 Champion (电饭煲)"]


def test_several_champions_keep_their_rank(api):
    table = api.create(3, source="table", prizes=prizes(zhuangyuan=3, yixiu=1))
    table.roll("444423", "333336", "112355", "444411")
    ranked = [(each["rank"], each["seat"]) for each in table.get("results")["champions"]]
    assert ranked == [(1, 1), (2, 2), (3, 1)]
    assert [row[11] for row in rows(table)] == ["Rank of 状元", "1 & 3", "2", ""]


def test_the_card_sheet_counts_wins(api):
    table = api.create(["Ann", "Bob"], game="zhajinhua", source="table")
    table.move("deal", hands=["2s3h7d", "AsAhKd"])
    assert rows(table) == [
        ["Seat", "Name", "Ref", "Wins"],
        ["1", "Ann", "", "0"],
        ["2", "Bob", "", "1"],
    ]


@pytest.mark.parametrize(
    "text",
    ["=1+1", "+1", "-1", "@SUM(A1)", "＝1+1", "\t=1+1", "007", "3/4", "1e5", "350203199001011234"],
)
def test_text_that_a_spreadsheet_would_change_stays_text(api, text):
    assert rows(api.create([{"name": text, "ref": text}]))[1][1:3] == [
        f"'{text.strip()}",
        f"'{text}",
    ]


@pytest.mark.parametrize("text", ["1042", "3号桌", "O'Neil"])
def test_other_text_is_left_alone(api, text):
    assert rows(api.create([text]))[1][1] == text
