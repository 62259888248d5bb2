"""`jinhua verify` on campaigns. `eventful_campaign` says what each seq is."""

import json
import re

import pytest

from service.cli.client import Client
from service.cli.verify.campaign import record
from tests.cli.test_verify import url, verify
from tests.support.api import over_http
from tests.support.campaigns import create_campaign, eventful_campaign
from tests.support.servers import ROOT

DAY_1, DAY_2 = "2099-09-01T02:00:00Z", "2099-09-01T16:00:00Z"
TEA = {"tier": "yixiu", "rank": None, "name": "Tea"}


@pytest.fixture(scope="module")
def saved(server, redis_server, tmp_path_factory):
    """One campaign's records while it is live and once it is final, and its players' ids."""
    folder = tmp_path_factory.mktemp("campaign")
    with over_http(server.url) as api:
        campaign = eventful_campaign(api, redis_server.client)
        assert verify(url(campaign), "--save", folder / "live")[0] == 3
        campaign.move("end", force=True)  # 17
        campaign.move("redeem", voucher=campaign.player("ann")["prizes"][-1]["voucher"])  # 18
        campaign.move("ban", player="dee")  # 19, which leaves the ranking as it is
        assert verify(url(campaign), "--save", folder / "final")[0] == 0
        ids = {each: campaign.player(each)["player_id"] for each in ("ann", "bob", "cy", "dee")}
        assert verify(url(campaign), "--save", folder / "ann", "--player", ids["ann"])[0] == 0
    return folder, ids


@pytest.fixture
def tampered(saved, tmp_path):
    """Verifies a record after changes, each at a path. A path from a number is into that event."""
    folder, ids = saved

    def tampered(name, changes):
        head, log = map(json.loads, (folder / name).read_bytes().splitlines())
        whole = head | {str(event["seq"]): event for event in log["events"]}
        for path, value in changes.items():
            *steps, last = path.split("/")
            holder = whole
            for step in steps:
                holder = holder[int(step) if isinstance(holder, list) else step]
            last = int(last) if isinstance(holder, list) else last
            if value is ...:
                del holder[last]
            else:
                holder[last] = ids.get(value, value) if isinstance(value, str) else value
        events = [event for key, event in whole.items() if key.isdigit()]
        (tmp_path / "file").write_text(f"{json.dumps(head)}\n{json.dumps({'events': events})}\n")
        return verify(tmp_path / "file")

    return tampered


def test_it_says_what_it_has_checked_and_what_it_cannot(saved):
    folder, ids = saved
    status, output = verify(folder / "final")
    assert status == 0
    assert f"2. Ann ({ids['ann']}): 3 points\n3. Bob" in output
    assert "OK. The 19 events of 4 players, the stock and the whole ranking follow" in output
    assert "1 grant, 4 bans, 1 restock, 1 change, an end while it was still open." in output
    assert "chose its seed" in output
    assert "UNFINISHED. The 16 events" in verify(folder / "live")[1]
    assert "not the one that you noted" in verify(folder / "live", "--commitment", "ab")[1]
    assert "op_" not in (folder / "final").read_text()


@pytest.mark.parametrize(
    ("name", "changes", "says"),
    [
        ("final", {"campaign/fairness/server_seed": "00" * 32}, "not the one that was committed"),
        ("final", {"campaign/fairness/server_seed": None}, "must be revealed"),
        ("final", {"2/dice": [1, 1, 2, 2, 3, 3]}, "Event 2: /dice"),
        ("final", {"2/salt": "other"}, "Event 2: /dice"),
        ("live", {"2/dice": [1, 1, 2, 2, 3, 7]}, "Event 2 .* six dice"),
        ("live", {"2/number": 3}, "Event 2: /number"),
        ("live", {"2": ...}, "Event 2 is missing"),
        ("live", {"16": ...}, "has 15 events, but should have 16"),
        ("live", {"1/pattern": "erju"}, "Event 1: /pattern"),
        ("live", {"1/points": 2}, "Event 1: /points"),
        ("live", {"6/total_points": 4}, "Event 6: /total_points"),
        ("live", {"2/rolls_left": 1}, "Event 2: /rolls_left"),
        ("live", {"3/rolls": 2}, "Event 3: /rolls_left"),
        ("live", {"3/player_id": "cy", "3/rolls_left": 3}, "Event 6 .* no rolls left"),
        ("live", {"16/player_id": "cy"}, "Event 16 .* banned"),
        ("live", {"12/player_id": "dee"}, "Event 12 .* neither rolled"),
        ("live", {"campaign/starts_at": DAY_2}, "Event 1 .* not started"),
        ("live", {"9/ends_at": DAY_2}, "Event 10 .* is over"),
        ("live", {"9/ends_at": DAY_1}, "Event 9 .* in the future"),
        ("live", {"11/at": DAY_1}, "Event 11 .* its time is before"),
        ("live", {"10/at": DAY_1}, "Event 10: /outcome"),
        ("live", {"campaign/opening/prizes/yixiu/count": 1}, "Event 7: /outcome"),
        ("live", {"campaign/prizes/yixiu/per_day": 1}, "Event 7: /outcome"),
        ("live", {"8/outcome": "won", "8/prize": TEA}, 'Event 8: /outcome .* "exhausted"'),
        ("live", {"10/outcome": "won", "10/prize": TEA}, 'Event 10: /outcome .* "capped"'),
        ("live", {"1/outcome": "exhausted", "1/prize": None}, 'Event 1: /outcome .* "won"'),
        ("live", {"1/prize/name": "Car"}, "Event 1: /prize/name"),
        ("live", {"5/count": 2}, "Event 5: /count"),
        ("live", {"5/tier": "yixiu", "5/add": -9}, "Event 5 .* have been won"),
        ("live", {"11/player_id": "bob"}, "Event 11 .* has not won"),
        ("live", {"12/type": "redeem", "12/prize": TEA}, "Event 12 .* redeemed it already"),
        ("final", {"18/player_id": "cy", "18/prize": TEA}, "Event 18 .* suspended"),
        ("final", {"18/prize/rank": 1}, "Event 18 .* has not won"),
        ("final", {"19/type": "grant", "19/rolls": 1}, "Event 19 .* is over"),
        ("final", {"19/type": "end"}, "Event 19 .* is final"),
        ("live", {"campaign/prizes/yixiu/won": 1}, "campaign: /prizes/yixiu/won"),
        ("live", {"campaign/prizes/erju/left": 1}, "campaign: /prizes/erju/left"),
        ("live", {"campaign/prizes/yixiu/left_today": 0}, "campaign: /prizes/yixiu/left_today"),
        ("live", {"campaign/status": "finished"}, "campaign: /status"),
        ("live", {"campaign/ends_at": None}, "campaign: /ends_at"),
        ("live", {"campaign/now": DAY_1}, "later than the campaign's own time"),
        ("live", {"campaign/seq": 17}, "ranking is older"),
        ("live", {"results/total_players": 4}, "ranking: /total_players"),
        ("live", {"results/players/0/points": 33}, "Rank 1: /points"),
        ("live", {"results/players/2": ...}, "Rank 3 is missing"),
        ("final", {"results/players/1/player_id": "bob"}, "Rank 2: /player_id"),
        ("ann", {"2/salt": "other"}, "Event 2: /dice"),
        ("ann", {"3": ...}, "Event 6 .* no rolls left"),
        ("ann", {"2": ...}, "Event 3: /rolls_left"),
        ("ann", {"6/outcome": "capped", "6/prize": None}, "Event 6: /outcome"),
        ("ann", {"3/seq": 2}, "Event 2 is out of order"),
    ],
)
def test_it_catches(tampered, name, changes, says):
    status, output = tampered(name, changes)
    assert status == 1, output
    assert re.match(f"WRONG. .*{says}", output), output


def test_what_a_later_release_may_add_is_not_called_wrong(tampered):
    assert tampered("final", {"1/new": 1, "1/prize/new": 1})[0] == 0
    for changes in ({"3/type": "gift"}, {"campaign/rules/new": True}):
        status, output = tampered("final", changes)
        assert (status, "Upgrade" in output) == (2, True)


def test_nicknames_stay_text(tampered):
    status, output = tampered("final", {"results/players/1/name": "\x1b[2J\nOK."})
    assert (status, "2. \ufffd[2J\ufffdOK. (" in output) == (0, True)


def test_one_players_rolls_are_listed_from_their_own_record_or_the_whole(saved):
    folder, ids = saved
    status, output = verify(folder / "ann")
    assert (status, output) == verify(folder / "final", "--player", ids["ann"].upper())
    assert re.findall(r"(?m)^(\d)\. \S+  [1-6 ]{11}  (\w+)", output) == [
        ("1", "won"),
        ("2", "nothing"),
        ("3", "won"),
    ]
    assert "OK. The 3 rolls and 3 points of Ann" in output
    assert "cannot show whether the stock had run out" in output
    assert ids["bob"] not in (folder / "ann").read_text()
    assert [verify(folder / "live", "--player", each)[0] for each in ids.values()] == [3] * 4
    assert [verify(folder / "final", "--player", each)[0] for each in ("ann", "0" * 16)] == [2, 2]


def test_it_reads_in_pages_while_rolls_go_on(server, connect, monkeypatch, tmp_path):
    campaign = create_campaign(connect(server), seed="中秋", rolls_per_day=99)
    link, get = f"{server.url}/campaign/{campaign.id}/counter#counter=x", Client.get
    assert verify(link)[0] == 3
    for number in range(8):
        campaign.roll_for(f"p{number}", "yixiu")
    monkeypatch.setattr(record, "_PAGE", 3)
    monkeypatch.setattr(record, "FIRST_RANKS", 2)

    def get_and_roll(api, path, **query):
        campaign.roll_for("p7", "erju")
        return get(api, path, **query)

    with monkeypatch.context() as patch:
        patch.setattr(Client, "get", get_and_roll)
        assert "10 events of 8 players, the stock and the first 2 ranks" in verify(link)[1]
    campaign.move("end", force=True)
    assert "7 rolls" in verify(link, "--player", campaign.player("p7")["player_id"])[1]
    assert "not an ordinary file" in verify(link, "--save", tmp_path)[1]
    file = tmp_path / "file"
    assert verify(link, "--save", file)[0] == 0
    lines = file.read_text().splitlines(keepends=True)
    file.write_text("".join(lines[:-1]))
    assert "Rank 6 is missing" in verify(file)[1]
    file.write_text("".join([*lines, lines[-1]]))
    assert "Rank 9 is one too many" in verify(file)[1]
    file.write_text("".join(lines)[:-9])
    assert verify(file)[0] == 2


def test_the_documented_values_are_what_a_campaign_gives(api):
    campaign, manual = create_campaign(api, seed="中秋"), (ROOT / "docs/fairness.md").read_text()
    for label, salt in [("roll 1", None), ("roll 2, with the salt `luck`", "luck")]:
        roll = campaign.move("roll", player="ann", salt=salt)
        assert f"| their {label} | {' '.join(map(str, roll['dice']))} |" in manual
    assert f"`{roll['player_id']}`" in manual
