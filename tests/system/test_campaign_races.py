"""Another process writes at the worst moment: after a decision, or after a reply is lost."""

import pytest

from service.store.campaigns import CampaignStore
from tests.support.api import ok, refusal
from tests.support.campaign_model import assert_follows_the_rules
from tests.support.campaigns import create_campaign
from tests.support.lossy import WriteCutter
from tests.support.servers import RedisServer

SETUP = {
    "seed": "中秋",
    "rolls_per_day": 2,
    "prizes": {
        "yixiu": {"count": 1},
        "erju": {"count": 9, "per_day": 1},
        "sanhong": {"count": 2, "per_player": 1},
        "sijin": {"count": 9, "per_player": 1},
    },
}


def opened(api):
    """Ann has won a 三红, and has one roll left."""
    campaign = create_campaign(api, **SETUP)
    campaign.voucher = campaign.roll_for("ann", "sanhong")["prize"]["voucher"]
    return campaign


def request(campaign, words):
    """Returns the route and the body of a request such as "roll ann yixiu"."""
    match words.split():
        case "roll", player, tier:
            return "roll", {"player": player, "salt": campaign.salt_for(player, tier)}
        case "grant", player:
            return "grant", {"player": player, "rolls": 1}
        case "ban", player:
            return "ban", {"player": player}
        case "restock", tier, add:
            return "restock", {"tier": tier, "add": int(add)}
        case ["redeem"]:
            return "redeem", {"voucher": campaign.voucher}
        case ["end"]:
            return "end", {"force": True}


@pytest.fixture
def overtake(monkeypatch):
    """Makes a call between the next write's decision and its script."""
    write = CampaignStore.write

    def arrange(rival):
        def overtaken(*args):
            monkeypatch.setattr(CampaignStore, "write", write)
            rival()
            return write(*args)

        monkeypatch.setattr(CampaignStore, "write", overtaken)

    return arrange


@pytest.mark.parametrize(
    ("slow", "quick", "expected"),
    [
        ("roll bo yixiu", "roll cy yixiu", "exhausted"),
        ("roll bo erju", "roll cy erju", "exhausted"),
        ("roll ann sanhong", "roll cy sanhong", "exhausted"),
        ("roll ann sijin", "roll ann sijin", "no_rolls_left"),
        ("roll ann yixiu", "grant ann", "won"),
        ("roll ann yixiu", "ban ann", "player_banned"),
        ("roll bo yixiu", "restock yixiu -1", "exhausted"),
        ("roll bo duitang", "restock duitang 1", "won"),
        ("roll bo yixiu", "end", "game_over"),
        ("restock yixiu -1", "roll bo yixiu", "move_not_allowed"),
        ("restock yixiu 1", "restock yixiu 2", "restock"),
        ("ban ann", "roll ann yixiu", "ban"),
        ("ban ann", "end", "ban"),
        ("redeem", "redeem", "already_redeemed"),
        ("redeem", "ban ann", "player_banned"),
    ],
)
def test_an_overtaken_write_is_decided_again(api, api_with, overtake, slow, quick, expected):
    campaign = opened(api)
    elsewhere, rival = campaign.via(api_with()), request(campaign, quick)
    overtake(lambda: ok(elsewhere.send(*rival)))
    answer = campaign.send(*request(campaign, slow)).json()
    assert (answer.get("code") or answer.get("outcome") or answer["type"]) == expected
    assert_follows_the_rules(campaign, SETUP)


def test_one_key_sent_twice_at_once_plays_once(api, api_with, overtake):
    campaign, replies = opened(api), []
    elsewhere = campaign.via(api_with())
    overtake(lambda: replies.append(ok(elsewhere.send("roll", {"player": "bo"}, key="k"))))
    assert [ok(campaign.send("roll", {"player": "bo"}, key="k"))] == replies

    overtake(lambda: ok(elsewhere.send("roll", {"player": "cy"}, key="shared")))
    reused = campaign.send("roll", {"player": "di"}, key="shared")
    assert refusal(reused) == (422, "idempotency_mismatch")
    assert [each["player"] for each in campaign.events()] == ["ann", "bo", "cy"]


def test_a_deletion_does_not_void_a_voucher_that_is_won_meanwhile(api, api_with, monkeypatch):
    campaign, delete = create_campaign(api, **SETUP), CampaignStore.delete

    def overtaken(*args):
        campaign.roll_for("ann", "yixiu")
        return delete(*args)

    monkeypatch.setattr(CampaignStore, "delete", overtaken)
    assert refusal(campaign.send("", method="DELETE")) == (409, "move_not_allowed")
    assert campaign.get()["prizes"]["yixiu"]["won"] == 1


@pytest.fixture(scope="module")
def own_redis():
    with RedisServer() as redis:
        yield redis


@pytest.mark.parametrize(
    ("resent", "meanwhile"),
    [
        ("roll bo yixiu", "roll bo yixiu"),
        ("roll ann yixiu", "end"),
        ("grant bo", "grant bo"),
        ("ban ann", "grant ann"),
        ("redeem", "ban ann"),
        ("restock yixiu 1", "restock yixiu 1"),
        ("end", "redeem"),
    ],
)
def test_a_resent_write_with_no_key_plays_once(own_redis, stack, api_with, resent, meanwhile):
    campaign, cutter = opened(api_with(own_redis.url)), stack.enter_context(WriteCutter(own_redis))
    lossy, answers = campaign.via(api_with(cutter.url)), []
    ours, theirs = request(campaign, resent), request(campaign, meanwhile)
    cutter.meanwhile = lambda: answers.append(ok(campaign.send(*theirs)))
    was_cut, reply = cutter.cut(1, lambda: lossy.send(*ours))
    assert was_cut
    assert campaign.events()[1:] == [ok(reply), *answers]
    assert_follows_the_rules(campaign, SETUP)
