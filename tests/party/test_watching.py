import time

from tests.support.api import ok, prizes, refusal
from tests.support.parties import create_party, staff
from tests.support.servers import eventually

NOTHING = "112235"


def test_the_overview_follows_the_tables(api):
    party = create_party(api, 5, table_size=3, source="table")
    one, two = party.tables.values()
    one.roll("412356", "444423")
    last = one.roll("442356")
    one.change(3, away=True)
    party.move("last-round")

    first, second = (overview := party.get())["tables"]
    champion = {"seat": 2, "name": "Guest 2", "ref": "00002", "dice": [4, 4, 4, 4, 2, 3]}
    champion |= {"pattern": "sihong", "pattern_name": "状元", "seq": 2}
    assert first == {
        **{"table": "1", "game": one.id, "players": 2, "status": "playing", "final": False},
        **{"seq": 5, "round": 2, "last_round": True, "prizes_left": 60, "prizes_total": 63},
        **{"last_move_at": last["at"], "champion": champion, "timer_state": None},
    }
    assert (second["last_move_at"], second["champion"]) == (None, None)
    assert overview["best"] == [
        champion | {"table": "1", "game": one.id, "at": one.events()[1]["at"]}
    ]

    def state():
        return (now := party.get())["status"], now["all_final"]

    one.roll(NOTHING, NOTHING)
    assert state() == ("playing", False)
    two.roll(NOTHING, NOTHING)
    assert state() == ("finished", False)
    party.move("end")
    assert state() == ("finished", True)
    party.move("playoff", rolls=1)
    assert state() == ("playing", False)
    party.playoff.roll("444423", NOTHING)
    assert state() == ("finished", False)
    party.playoff.move("end")
    assert state() == ("finished", True)


def test_the_best_are_ten_rolls_that_hold_a_prize_and_the_earlier_of_equals_leads(api):
    terms = {
        "source": "table",
        "prizes": prizes(zhuangyuan=2, yixiu=9),
        "rules": {"sweep": "unclaimed"},
    }
    party = create_party(api, 16, table_size=2, **terms)
    tables = party.tables
    tables["8"].roll("444423", "444425", "444411")  # the second holds nothing
    time.sleep(1.05)
    for label in "765321":
        tables[label].roll("444423", "222223" if label == "5" else "444426")
    tables["4"].roll("444444")  # one roll, though it holds both
    best = [(each["table"], each["seq"]) for each in party.get()["best"]]
    assert best[:4] == [("4", 1), ("8", 3), ("5", 2), ("8", 1)]
    assert len(set(best)) == 10

    tables["4"].move("correct", seq=1, dice=NOTHING)
    assert party.get()["best"][0]["pattern"] == "chajinhua"


def test_viewers_share_a_read_and_an_etag_but_the_organiser_is_never_stale(api, redis_server):
    party = create_party(api, 4, table_size=2)
    table = party.tables["1"]
    first = api.get(party.path)
    known = {"If-None-Match": first.headers["ETag"]}
    unchanged = api.get(party.path, headers={"If-None-Match": f"W/{first.headers['ETag']}"})
    assert (unchanged.status_code, unchanged.content) == (304, b"")

    def reads():
        return redis_server.client.info("commandstats")["cmdstat_hmget"]["calls"]

    before, began = reads(), time.monotonic()
    for _ in range(30):
        api.get(party.path)
    assert reads() - before <= 4 * (1 + (time.monotonic() - began) // 0.9)

    table.move("roll")
    assert party.get()["tables"][0]["seq"] == 1
    assert eventually(lambda: api.get(party.path, headers=known).status_code == 200)
    assert ok(api.get(party.path)) == party.get()


def test_a_guest_finds_their_table(api):
    named = ["林小禾", "小禾", "王　芳", "Zoë O'Neil", "<b>x</b>"]
    guests = [*({"name": name, "group": "财务部", "table": 7} for name in named), *staff(30)]
    party = create_party(api, guests)

    def found(words):
        return [
            each["name"]
            for each in ok(api.get(f"{party.path}/guests", params={"q": words}))["guests"]
        ]

    assert found("小禾") == ["小禾", "林小禾"]
    assert found("王芳") == ["王　芳"]
    assert found(" ＺＯë ") == ["Zoë O'Neil"]
    assert [each["name"] for each in party.get("guests", q="00017")["guests"]] == ["Guest 17"]
    assert party.get("guests", q="00170")["guests"] == []
    assert found("00017") == found("") == found(" ") == found(".*") == []
    assert len(found("guest")) == 20
    public = {"name": "林小禾", "group": None, "table": "7", "game": party.tables["7"].id}
    assert api.get(f"{party.path}/guests?q=林").json() == {"guests": [public]}

    party.move("move", ref="00017", table=7)
    (moved,) = party.get("guests", q="guest 17")["guests"]
    assert (moved["table"], moved["ref"], moved["seat"]) == ("7", "00017", 6)
    assert refusal(api.get(f"/parties/{'0' * 32}/guests?q=a")) == (404, "not_found")


def test_anybody_reads_the_table_of_each_playoff_seat_though_names_repeat(api):
    guests = [{"name": "王伟", "ref": f"staff-{label}", "table": label} for label in "123"]
    party = create_party(api, guests)
    assert party.get()["playoff_tables"] == []
    party.move("end", force=True)
    party.move("playoff", players=["staff-3", "staff-1"])
    public = api.get(party.path)
    assert ok(public)["playoff_tables"] == ["3", "1"]
    assert "staff-" not in public.text
