import pytest


@pytest.mark.parametrize(
    ("pasted", "players"),
    [
        ("１２", 12),
        (" Ann \r\n\r\nLee, Bob\r\n", ["Ann", "Lee, Bob"]),
        ("Ann，小明、Bob", ["Ann", "小明", "Bob"]),
        ("Ann\tBob\t\n", ["Ann", "Bob"]),
        ("1\tAnn\tSales\n2\tBob\tIT", ["Ann", "Bob"]),
        ("三号桌\n部门\t员工姓名\n财务\t小明\n\t小红", ["小明", "小红"]),
        ("1. Ann\n2、小明\n3.小红", ["Ann", "小明", "小红"]),
        ("张三 李四；王五", ["张三", "李四", "王五"]),
        ("10人", 10),
    ],
)
def test_names_are_read_from_whatever_was_pasted(visit, site, pasted, players):
    read = "async (text) => (await import('./web/pages/setup/names.js')).readPlayers(text)"
    assert visit(site).evaluate(read, pasted) == players
