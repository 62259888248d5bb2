import json

import pytest
from marshmallow import ValidationError

from service.api.party.schemas import NewParty
from tests.support.api import faults, prizes, refusal

FULL_GUEST = {"name": "A", "ref": "1", "group": "g", "table": "1", "row": 1}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_body_is_json_in_utf_8_or_16_whatever_its_content_type(api, encoding):
    body = '\r\n{"players": ["小明"]}\r\n'.encode(encoding)
    headers = {"Content-Type": "application/x-www-form-urlencoded"}
    assert api.post("/games", content=body, headers=headers).json()["players"][0]["name"] == "小明"


@pytest.mark.parametrize("body", [b"", b" \n", b"\xef\xbb\xbf", b'{"salt": null}'])
def test_an_empty_body_is_an_empty_object(api, body):
    assert api.post(f"{api.create().path}/roll", content=body).json()["seq"] == 1


@pytest.mark.parametrize("four", ["4", 4.0, " 4 ", "４", "4.0"])
def test_ways_to_write_4(api, four):
    assert len(api.create(four).created["players"]) == 4


def test_named_values_take_any_case_and_tiers_any_name(api):
    tiers = {
        "Zhuang Yuan": {"count": "2", "name": " Tea "},
        "對堂": 0,
        "san_hong": 1,
        "四进": 2,
        "ERJU": 3,
        "一秀": 4,
    }
    rules = {"preset": "XiaMen", "sweep": "NONE", "take_back": ["二举"]}
    game = api.create(game="BoBing", source="Table", prizes=tiers, rules=rules).created
    assert [prize["total"] for prize in game["prizes"].values()] == [2, 0, 1, 2, 3, 4]
    assert game["prizes"]["zhuangyuan"]["name"] == "Tea"
    assert (
        game["rules"].items()
        >= {"sweep": "none", "standing": "latest", "take_back": ["erju"]}.items()
    )
    assert api.create(rules=game["rules"]).created["rules"] == game["rules"]


def test_a_null_is_left_out_even_if_it_belongs_to_the_other_game(api):
    assert api.create(deals=None, title=None).created["game"] == "bobing"


@pytest.mark.parametrize(
    "headers", [{"Range": "bytes=99999-"}, {"Connection": "Upgrade", "Upgrade": "websocket"}]
)
def test_headers_that_cannot_be_honoured(api, headers):
    assert refusal(api.get("/guide/images/find.en.webp", headers=headers)) == (400, "bad_request")


def test_input_at_every_limit_is_taken(api):
    players = [{"name": "名" * 64, "ref": f"{seat:064}"} for seat in range(100)]
    table = api.create(players, title="t" * 200, prizes=prizes(zhuangyuan=100, yixiu=1000))
    assert table.move("roll", salt="s" * 200)["name"] == "名" * 64
    assert api.post("/games", content=b'{"players": 2}'.ljust(256 * 1024)).status_code == 201


@pytest.mark.parametrize(
    ("body", "pointer", "said"),
    [
        ({"players": None}, "/players", "Say who plays"),
        ({"players": True}, "/players", "true"),
        ({"players": 4.5}, "/players", "4.5"),
        ({"players": 0}, "/players", "1 to 100"),
        ({"players": 101}, "/players", "1 to 100"),
        ({"players": ["A"] * 101}, "/players", "1 to 100"),
        ({"players": ["Ann", " "]}, "/players/1", "blank"),
        ({"players": ["x" * 65]}, "/players/0", "64"),
        ({"players": ["Ann\x1b[2J"]}, "/players/0", "control"),
        ({"players": [{"ref": "a"}, {"ref": "a"}]}, "/players/1/ref", "Seat 1"),
        ({"players": [{"nmae": "Ann"}]}, "/players/0/nmae", '"name"'),
        ({"player": 2}, "/player", '"players"'),
        ({"a/b~": 2}, "/a~1b~0", "Unknown"),
        ({"title": "x" * 201}, "/title", "200"),
        ({"protected": 1}, "/protected", "true"),
        ({"game": "bobin"}, "/game", '"bobing"'),
        ({"deals": 3}, "/deals", "zhajinhua"),
        ({"seed": "s", "source": "table"}, "/seed", "real table"),
        ({"prizes": prizes()}, "/prizes", "at least one"),
        ({"prizes": prizes(erju=None)}, "/prizes/erju", "0 for none, or 16"),
        ({"prizes": prizes(yixiu=1001)}, "/prizes/yixiu", "1000"),
        ({"prizes": prizes(zhuangyuan=101)}, "/prizes/zhuangyuan", "100"),
        ({"prizes": prizes(yixiu=1) | {"一秀": 2}}, "/prizes/一秀", "twice"),
        ({"prizes": prizes(zhuangyuan=3), "rules": "xiamen"}, "/prizes/zhuangyuan", "2 seats"),
        ({"prizes": {"一秀": -1}}, "/prizes/一秀", "-1"),
        ({"rules": "xiaman"}, "/rules", '"xiamen"'),
        ({"rules": {"champions": ["wuzi"]}}, "/rules/champions", "sihong"),
        ({"rules": {"champions": ["wuzi", "sihong", "wuzi"]}}, "/rules/champions/2", "twice"),
        ({"rules": {"preset": "manila", "combos": ["chajinhua"]}}, "/rules/combos", "champions"),
        ({"rules": {"take_back": ["zhuangyuan"]}}, "/rules/take_back/0", "duitang"),
        ({"game": "zhajinhua", "players": 1}, "/players", "2 to 17"),
        ({"game": "zhajinhua", "players": 11, "rules": {"deck": 32}}, "/players", "2 to 10"),
        ({"game": "zhajinhua", "deals": 10_001}, "/deals", "10000"),
        ({"game": "zhajinhua", "prizes": {}}, "/prizes", "bobing"),
        ({"game": "zhajinhua", "rules": {"order": ["trips"]}}, "/rules/order", "pair"),
    ],
)
def test_a_bad_set_up_is_refused_with_its_cause(api, body, pointer, said):
    assert said in faults(api.post("/games", json={"players": 2} | body))[pointer]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (b"players=4", (400, "malformed_json")),
        (b'{"players": NaN}', (400, "malformed_json")),
        (b'{"players": %b}' % (b"1" * 5000), (400, "malformed_json")),
        ('{"players": ["小明"]}'.encode("gbk"), (400, "malformed_json")),
        (b'{"players": 1e999}', (422, "invalid_request")),
        (b"[4]", (422, "invalid_request")),
        (b'{"players": 2, "players": 3}', (422, "invalid_request")),
        (b'{"players": ["\\ud83c"]}', (422, "invalid_request")),
        (b'{"\\ud83c": 1}', (422, "invalid_request")),
        (b'{"\\ud83c": 1, "\\ud83c": 2}', (422, "invalid_request")),
        (b" " * (256 * 1024 + 1), (413, "too_large")),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_body_that_cannot_be_read(api, body, expected):
    assert refusal(api.post("/games", content=body)) == expected


@pytest.mark.parametrize(("depth", "too_deep"), [(16, False), (17, True), (100_000, True)])
def test_nesting_stops_at_16(api, depth, too_deep):
    response = api.post(
        "/games", content=b'{"title": %b%b}' % (b"[" * (depth - 1), b"]" * (depth - 1))
    )
    assert any("nested" in detail for detail in faults(response).values()) == too_deep


def test_a_flood_of_faults_gets_a_short_answer(api):
    body = json.dumps({f"k{number}": 0 for number in range(15_000)})
    assert len(faults(api.post("/games", content=body))) == 20


@pytest.mark.parametrize(
    ("body", "pointer", "said"),
    [
        ({"guests": [{}] * 690_000}, "", "5,000 guests"),
        ({"guests": [[[[]]]] * 100_000}, "", "120,000 keys and values"),
        ({"guests": ["\\"] * 130_000}, "", "120,000 keys and values"),
        (dict.fromkeys(map(str, range(70_000)), 0), "", "120,000 keys and values"),
        ({"guests": [FULL_GUEST] * 10_000}, "/guests/5000", "the list has 10,000"),
        ({"guests": ["A"], "table_size": "10 " * 600_000}, "/table_size", "1,800,000 characters"),
        ({"guests": ["A"], "rules": {"k" * 10_001: 0}}, "/rules", "10,001 characters"),
        ({"guests": ["A"], "source": ["table"] * 100_000}, "/source", "single value"),
    ],
    ids=range(8),
)
def test_a_huge_party_is_refused_with_its_cause(api, body, pointer, said):
    sent = json.dumps(body, separators=(",", ":"))
    assert said in faults(api.post("/parties", content=sent))[pointer]


def test_punctuation_in_a_text_is_not_counted_as_values(api):
    guests = ['"[{,' * 16] * 4_999 + [" "]
    assert list(faults(api.post("/parties", json={"guests": guests}))) == ["/guests/4999"]


def test_a_list_is_read_no_further_than_its_twentieth_fault():
    with pytest.raises(ValidationError) as refused:
        NewParty().load({"guests": [{}] * 5_000})
    assert list(refused.value.messages["guests"]) == list(range(20))


@pytest.mark.parametrize(
    ("route", "body", "pointer"),
    [
        ("roll", {"dice": "123456"}, "/dice"),
        ("roll", {"hands": ["AsKsQs"]}, "/hands"),
        ("roll", {"seat": 9}, "/seat"),
        ("roll", {"salt": "s" * 201}, "/salt"),
        ("roll?lang=fr", {}, "/lang"),
        ("autoplay", {"max_moves": 1001}, "/max_moves"),
    ],
)
def test_a_bad_move_changes_nothing(api, route, body, pointer):
    table = api.create()
    assert list(faults(api.post(f"{table.path}/{route}", json=body))) == [pointer]
    assert table.get()["seq"] == 0


@pytest.mark.parametrize("query", ["limit=1001", "limit=0", "wait=31", "after=-1", "after=x"])
def test_a_bad_query(api, query):
    assert list(faults(api.get(f"{api.create().path}/events?{query}"))) == [
        "/" + query.split("=")[0]
    ]


@pytest.mark.parametrize(
    ("name", "sent_in", "declared"),
    [
        ("陆强", "gbk", "GBK"),  # these bytes are valid UTF-8 too
        ("王喆", "gbk", "gb2312"),
        ("陆强", "gb18030", '"GB18030"'),
        ("許功蓋", "big5", "Big5"),  # each has a backslash for its second byte
        ("Zoë", "latin-1", "ISO-8859-1"),
        ("陆强", "utf-16-le", "UTF-16LE"),
        # A charset that is not known is taken to be Unicode.
        ("陆强", "utf-8", "us-ascii"),
        ("陆强", "utf-8", "utf8mb4"),
        ("陆强", "utf-8", "unicode_escape"),
    ],
)
def test_a_declared_charset_is_honoured(api, name, sent_in, declared):
    body = f'{{"players": ["{name}"]}}'.encode(sent_in)
    headers = {"Content-Type": f"application/json; charset={declared}"}
    assert api.post("/games", content=body, headers=headers).json()["players"][0]["name"] == name


def test_bytes_that_are_not_of_their_charset_are_refused(api):
    headers = {"Content-Type": "application/json; charset=gbk"}
    reply = api.post("/games", content=b'{"players": ["\xff\xff"]}', headers=headers)
    assert refusal(reply) == (400, "malformed_json")
