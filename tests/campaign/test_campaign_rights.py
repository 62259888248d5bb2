import json

from tests.support.api import SPEC, ok, refusal
from tests.support.campaigns import create_campaign

PUBLIC = {("GET", each) for each in ("", "results", "view", "events", "stream")}
COUNTERS = {("GET", "vouchers/{code}"), ("POST", "redeem")}
ROUTES = {
    (method.upper(), path.removeprefix("/campaigns/{id}").lstrip("/"))
    for path, operations in SPEC["paths"].items()
    for method in operations
    if path.startswith("/campaigns/")
}
BODIES = {
    "": {"title": "Mine"},
    "roll": {"player": "ann"},
    "grant": {"player": "ann", "rolls": 1},
    "ban": {"player": "ann"},
    "restock": {"tier": "erju", "add": 1},
    "redeem": {"voucher": "0000-0000-0000"},
    "end": {"force": True},
}


def test_only_the_operator_does_more_than_watch_and_redeem(api):
    campaign, other = create_campaign(api), create_campaign(api)
    former_counter, counter = campaign.counter, campaign.move("counter-token")["token"]
    assert len(ROUTES - PUBLIC) > 12
    for method, route in ROUTES - PUBLIC:
        request = {"method": method, "params": {"player": "ann"}}
        path, body = (
            route.format(code="0000-0000-0000"),
            BODIES.get(route) if method != "GET" else None,
        )
        for token in (None, "op_guess", other.token, other.counter, former_counter):
            assert refusal(campaign.send(path, body, token=token, **request))[0] == 401, route
        expected = 404 if (method, route) in COUNTERS else 403
        assert refusal(campaign.send(path, body, token=counter, **request))[0] == expected, route
    assert campaign.get("tokens") == {"operator": campaign.token, "counter": counter}
    assert campaign.get()["seq"] == 0


def play(api, secret, value):
    """Every kind of event. Nothing public may depend on `value`, or show an id with `secret`."""
    stock = {"yixiu": {"count": 9, "name": "Tea", "value": value}}
    ranks = [{"to": 2, "name": "Phone", "value": value}]
    campaign = create_campaign(api, seed="x", prizes=stock, ranks=ranks)
    campaign.move("grant", player=f"{secret}-1", rolls=1)
    for number in (1, 2):
        campaign.roll_for(f"{secret}-{number}", "yixiu", name="Ann")
    campaign.move("restock", tier="yixiu", add=1)
    ok(campaign.send("", {"prizes": {"erju": {"value": value}}, "ranks": ranks}, method="PATCH"))
    campaign.move("end", force=True)
    campaign.move("ban", player=f"{secret}-2")
    vouchers = [each["voucher"] for each in campaign.player(f"{secret}-1")["prizes"]]
    seen = [
        campaign.send(f"vouchers/{each}", method="GET", token=campaign.counter) for each in vouchers
    ]
    seen += [
        campaign.send("redeem", {"voucher": each}, token=campaign.counter) for each in vouchers * 2
    ]
    own = f"events?player_id={campaign.events()[0]['player_id']}"
    for token in (None, campaign.counter, "op_stale"):
        for route in ("", "results", "view", "events", "events?lang=zh", own):
            seen.append(campaign.send(route, method="GET", token=token))
    return campaign, vouchers, "".join(each.text for each in seen)


def test_no_byte_for_the_public_or_the_counter_gives_a_player_a_value_or_a_voucher(api_with, capfd):
    campaign, vouchers, seen = play(api_with(log_level="info"), "openid", 777.25)
    log = capfd.readouterr().err
    operators = json.dumps([campaign.events(), campaign.get("results")])
    assert (len(vouchers), "/vouchers/<code>" in log) == (2, True)
    for secret in ("openid", "777.25", *vouchers):
        assert (secret in operators, secret in seen, secret in log) == (True, False, False)
    assert campaign.token not in seen + log
