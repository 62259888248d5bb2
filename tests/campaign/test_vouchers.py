import csv
import io

import pytest

from tests.support.api import faults, ok, refusal, streamed
from tests.support.campaigns import create_campaign

RANKS = [{"to": 1, "name": "Phone", "value": 5000}, {"to": 3, "name": "Cooker", "value": 299.99}]


@pytest.fixture
def campaign(api):
    stock = {"yixiu": {"count": 9, "name": "Tea", "value": 6.5}}
    return create_campaign(api, seed="中秋", rolls_per_day=9, prizes=stock, ranks=RANKS)


def win(campaign, player="ann", **body):
    return campaign.roll_for(player, "yixiu", **body)["prize"]["voucher"]


def look_up(campaign, voucher):
    return campaign.send(f"vouchers/{voucher}", method="GET", token=campaign.counter)


def redeem(campaign, voucher, **request):
    return campaign.send("redeem", {"voucher": voucher}, token=campaign.counter, **request)


def test_a_voucher_is_redeemed_once_and_keeps_the_name_that_it_was_won_with(campaign):
    voucher = win(campaign, name="小禾")
    ok(campaign.send("", {"prizes": {"yixiu": {"name": "Mug", "value": 9}}}, method="PATCH"))
    assert campaign.roll_for("ann", "yixiu")["prize"]["name"] == "Mug"
    shown = ok(look_up(campaign, voucher.lower().replace("-", " ")))
    assert (shown["name"], shown["suspended"], shown["redeemed_at"]) == ("小禾", False, None)
    assert shown["prize"] == {
        "tier": "yixiu",
        "rank": None,
        "name": "Tea",
        "value": None,
        "voucher": None,
    }

    first = ok(redeem(campaign, voucher.replace("-", ""), key="scan-1"))
    assert ok(redeem(campaign, voucher, key="scan-1")) == first
    second = redeem(campaign, voucher, key="scan-2")
    assert (refusal(second), second.json()["redeemed_at"]) == (
        (409, "already_redeemed"),
        first["at"],
    )
    assert ok(look_up(campaign, voucher))["redeemed_at"] == first["at"]
    held = [
        (each["name"], each["value"], each["redeemed_at"])
        for each in campaign.player("ann")["prizes"]
    ]
    assert held == [("Tea", 6.5, first["at"]), ("Mug", 9, None)]


def test_an_unknown_foreign_or_suspended_voucher_is_refused(api, campaign):
    voucher = win(campaign)
    for answer in (look_up(campaign, "0000-0000-0000"), redeem(create_campaign(api), voucher)):
        assert refusal(answer) == (404, "not_found")
    assert "has 3" in faults(look_up(campaign, "ABC"))["/code"]
    campaign.move("ban", player="ann")
    assert ok(look_up(campaign, voucher))["suspended"]
    assert refusal(redeem(campaign, voucher)) == (409, "player_banned")
    campaign.move("ban", player="ann", banned=False)
    ok(redeem(campaign, voucher))


def test_the_end_fixes_the_ranking_and_gives_each_ranks_prize_a_voucher(campaign):
    players = ["cheat", "ann", "bob", "cai", "dee"]
    for player, tier in zip(
        players, ["zhuangyuan", "duitang", "sanhong", "sijin", "erju"], strict=True
    ):
        campaign.roll_for(player, tier)
    campaign.move("ban", player="cheat")
    renamed = [RANKS[0] | {"name": "Tablet"}, RANKS[1]]
    assert "/ranks" in faults(campaign.send("", {"ranks": renamed[:1]}, method="PATCH"))
    ok(campaign.send("", {"ranks": renamed}, method="PATCH"))
    assert campaign.player("ann")["prizes"] == []
    campaign.move("end", force=True)
    campaign.move("ban", player="cheat", banned=False)
    campaign.move("ban", player="bob")

    assert [each["player"] for each in campaign.get("results")["players"]] == players[1:]
    held = [campaign.player(each)["prizes"] for each in players]
    names = [[(prize["rank"], prize["name"]) for prize in each] for each in held]
    assert names == [[], [(1, "Tablet")], [(2, "Cooker")], [(3, "Cooker")], []]
    first, second, third = (each[0]["voucher"] for each in held[1:4])
    assert ok(redeem(campaign, first))["prize"]["rank"] == 1
    assert refusal(redeem(campaign, first)) == (409, "already_redeemed")
    assert refusal(redeem(campaign, second)) == (409, "player_banned")
    assert ok(look_up(campaign, third))["prize"]["name"] == "Cooker"
    for route, body in [
        ("end", {}),
        ("roll", {"player": "ann"}),
        ("restock", {"tier": "erju", "add": 1}),
    ]:
        assert refusal(campaign.send(route, body)) == (409, "game_over")
    assert "redeemed: 2" in campaign.send("", method="DELETE").json()["detail"]
    assert campaign.send("", method="DELETE", params={"force": "true"}).status_code == 204
    assert refusal(look_up(campaign, third)) == (404, "not_found")


def test_the_sheet_has_every_prize_and_users_text_stays_text(campaign):
    redeemed = win(campaign, "=cmd|x", name="@SUM(A1)")
    campaign.roll_for("007", "erju", name='a,"b"')
    win(campaign, "007")
    ok(redeem(campaign, redeemed))
    campaign.move("end", force=True)
    campaign.move("ban", player="007")
    text = campaign.send("results.csv", method="GET").text
    rows = list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))
    columns = "Player", "Name", "Tier", "Rank", "Prize", "Value", "Suspended"
    assert [tuple(row[each] for each in columns) for row in rows] == [
        ("'=cmd|x", "'@SUM(A1)", "一秀", "", "Tea", "6.5", ""),
        ("'007", 'a,"b"', "一秀", "", "Tea", "6.5", "yes"),
        ("'007", 'a,"b"', "", "1", "Phone", "5000", "yes"),
        ("'=cmd|x", "'@SUM(A1)", "", "2", "Cooker", "299.99", ""),
    ]
    assert [row["Redeemed at"][-6:] for row in rows] == ["+08:00", "", "", ""]
    assert rows[0]["Voucher"].lstrip("'") == redeemed


def test_the_stream_and_a_wait_go_on_after_the_end(campaign, server, connect):
    voucher, remote = win(campaign), connect(server)
    campaign.move("end", force=True)
    with remote.stream("GET", f"{campaign.path}/stream", headers={"Last-Event-ID": "1"}) as stream:
        events = streamed(stream.iter_lines())
        assert next(events)["type"] == "end"
        ok(redeem(campaign, voucher))
        assert next(events)["prize"]["voucher"] is None
        waited = ok(remote.get(f"{campaign.path}/events?after=3&wait=1"))
        assert waited == {"events": [], "next_after": 3, "has_more": False}
        campaign.send("", method="DELETE", params={"force": "true"})
        assert list(events) == []


def test_a_change_to_a_ranks_prize_keeps_what_it_does_not_name(api):
    ranks = [{"to": 1, "name": "Phone", "value": 4999}, {"to": 10, "name": "Tea", "value": 20}]
    campaign = create_campaign(api, ranks=ranks)
    changes = [{"to": 1, "name": "Tablet"}, {"to": 10, "value": ""}]
    ok(campaign.send("", {"ranks": changes}, method="PATCH"))
    assert campaign.get()["ranks"] == [ranks[0] | {"name": "Tablet"}, ranks[1] | {"value": None}]
