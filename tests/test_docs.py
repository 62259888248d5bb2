"""The manual's commands, run as written."""

import csv
import json
import os
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from service.settings import _READERS
from tests.support.servers import BIN, ROOT, eventually

PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md"), ROOT / "CHANGELOG.md"]


def blocks(page, language, *headings):
    """The page's code in that language: all of it, or only that under the given headings."""
    sections = (ROOT / page).read_text(encoding="utf-8").split("\n## ")
    chosen = [each for each in sections if not headings or each.startswith(headings)]
    return re.findall(f"```{language}\n(.*?)```", "".join(chosen), re.DOTALL)


@pytest.fixture
def follow(server, program, tmp_path):
    """Runs a page's calls to localhost:8000. The test's server gets them, as their proxy."""
    program("curl")

    def follow(page, *headings):
        script = "".join(
            each
            for each in blocks(page, "sh", *headings)
            if re.search(r"curl |host |organiser |operator |verify ", each)
        )
        env = os.environ | {"http_proxy": server.url, "no_proxy": "", "NO_PROXY": ""}
        env["PATH"] = f"{BIN}:{env['PATH']}"
        command = ["bash", "-euo", "pipefail", "-c", script]
        run = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, encoding="utf-8")
        assert run.returncode == 0, run.stdout + run.stderr
        replies = [json.loads(line) for line in run.stdout.splitlines() if line.startswith("{")]
        assert [reply for reply in replies if "code" in reply] == []
        return replies, run.stdout

    return follow


@pytest.mark.parametrize("page", ["README.md", "README.zh.md"])
def test_the_readme_plays_both_games_to_their_results(follow, page):
    roll, so_far, results, deal, verdicts = follow(page)[0]
    assert (roll["type"], so_far["seq"], results["final"]) == ("roll", 1, True)
    assert sum(player["total"] for player in results["players"]) == 25
    assert len(deal["hands"]) == 3
    assert verdicts["rolls"][0]["pattern"] == "chajinhua"


def test_the_table_from_start_to_finish(follow, tmp_path):
    replies, output = follow("docs/hosting.md", "A table from start")
    assert {"roll", "join", "player", "undo", "skip", "end"} <= {
        each.get("type") for each in replies
    }
    end = next(each for each in replies if each.get("type") == "end")
    assert (end["final"], end["end_reason"]) == (True, "prizes_gone")
    assert "OK. " in output
    _, *rows = csv.reader((tmp_path / "prizes.csv").read_text("utf-8-sig").splitlines())
    assert len(rows) == 11
    assert {row[1]: row[9] for row in rows if row[9] != "0"} == {
        "Ann": "1",
        "小明": "1",
        "Zoe": "1",
        "Dee": "1",
    }


def test_the_page_on_the_party_api(follow, tmp_path):
    replies, output = follow("docs/party-api.md")
    sheet = next(each for each in replies if "value_won" in each)
    won = {guest["name"]: guest["value"] for guest in sheet["guests"]}
    assert won == {"Ann": 5300, "Bob": 0, "Zoë": 0, "林小禾": 300}
    assert (sheet["all_final"], sheet["value_left"]) == (True, 26)
    assert "OK. " in output
    assert (tmp_path / "dinner.xlsx").read_bytes().startswith(b"PK")


@pytest.mark.parametrize("page", ["docs/campaign.md", "docs/campaign.zh.md"])
def test_the_guide_to_a_campaign(follow, page, tmp_path):
    (first, repeat, _, _, _, ranking, voucher, redemption, _), output = follow(page)
    assert (first == repeat, first["dice"], first["rolls_left"]) == (True, [1, 2, 4, 1, 3, 1], 0)
    assert [(each["name"], each["points"]) for each in ranking["players"]] == [
        ("大川", 2),
        ("小禾", 1),
    ]
    assert (voucher["prize"]["name"], redemption["type"]) == ("5 元券", "redeem")
    with (tmp_path / "prizes.csv").open(encoding="utf-8-sig") as sheet:
        won = [
            (row["Name"], row["Prize"], bool(row["Redeemed at"])) for row in csv.DictReader(sheet)
        ]
    assert won == [("小禾", "5 元券", True), ("大川", "手机", False), ("小禾", "电饭煲", False)]
    assert "OK. " in output


def test_the_hand_that_is_played_by_curl(follow):
    deal, game, _, look, *_, results = follow("docs/hosting.md", "A hand of San Zhang")[0]
    assert (deal["pot"], game["hand"]["actions"][0]) == (30, {"action": "call", "price": 10})
    assert [each["seat"] for each in look["shown"]] == [2]
    assert [each["chips"] for each in results["players"]] == [960, 950, 1090]


def test_the_api_page(follow):
    first, repeat, page, view = follow("docs/api.md")[0]
    assert [first] == [repeat] == page["events"] == view["events"]


def test_the_guest_list(follow):
    (roster,) = follow("docs/party-api.md", "Reading a guest list")[0]
    assert [roster] == [json.loads(each) for each in blocks("docs/party-api.md", "json")]


def test_the_correction_and_the_change_of_prizes(follow):
    replies = follow("docs/hosting.md", "Correcting a roll", "Prizes and values")[0]
    preview, correction = (each for each in replies if each.get("type") == "correct")
    assert (
        preview["transfers"]
        == correction["transfers"]
        == [{"tier": "erju", "count": 1, "from": 1, "to": 2}]
    )
    assert [each["value"] for each in replies[-1]["players"]] == [0, 12.5]


def test_the_playoff(follow):
    *_, first, deciding, results = follow("docs/hosting.md", "A playoff")[0]
    assert first["message"].endswith("Ann rolls off for place 1")
    assert deciding["message"].endswith("小明 wins the roll-off for place 1")
    won = {each["name"]: each["prize"] and each["prize"]["name"] for each in results["players"]}
    assert won == {"Ann": "Tablet", "Bob": None, "小明": "Phone"}


def test_the_chat_bot(server):
    said, (source,) = [], blocks("docs/hosting.md", "python")
    exec(source.replace("http://localhost:8000", server.url), example := {})
    bot = example["Table"](said.append, timer=1)
    chat = [
        ("u1", "Ann", "/join"),
        ("u2", "Bob", "/join"),
        ("u1", "Ann", "/start"),
        ("u2", "Bob", "/roll"),
    ]
    with bot.api, ThreadPoolExecutor(1) as pool:
        for number, message in [*enumerate(chat), (1, chat[1])]:  # one is delivered twice
            bot.hear(f"message-{number}", *message)
        bot.hear("message-4", "u1", "Ann", "/roll")
        narrating = pool.submit(bot.narrate)
        try:
            eventually(lambda: any("(timed out)" in each for each in said))
        finally:
            bot.hear("message-5", "u1", "Ann", "/end")
        narrating.result()
    assert said[:4] == [
        "It is seat 1's turn. Seat 2 must wait.",
        "Ann joins the table",
        "Bob joins the table",
        "The game begins\nAnn, please roll",
    ]
    assert "Bob" in next(each for each in said if "(timed out)" in each).splitlines()[0]
    assert said[-1].startswith("Ann: ")


def test_the_method_of_drawing_in_another_language(program):
    program("openssl")
    (script,) = blocks("docs/fairness.md", "bash")
    assert subprocess.check_output(["bash", "-c", script], text=True).split() == list("212426")


def test_each_fault_in_the_guarantees_has_its_test():
    table = (ROOT / "docs/guarantees.md").read_text(encoding="utf-8").split("| fault |")[1]
    named = [row.split("`")[-2] for row in table.split("\n\n")[0].splitlines()[2:]]
    source = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("tests/**/test_*.py"))
    assert len(named) > 10
    assert [name for name in named if not re.search(rf"def test_\w*{name}", source)] == []


def test_every_setting_is_in_the_table():
    table = (ROOT / "docs/operation.md").read_text(encoding="utf-8")
    assert [name for name in _READERS if f"| `{name}` |" not in table] == []


def anchors(page):
    """Of its headings, as GitHub makes them."""
    prose = re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    headings = re.findall(r"^#+ (.+)", prose, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    def leads_somewhere(link):
        path, _, anchor = link.partition("#")
        target = page.parent / (path or page.name)
        return target.exists() and (not anchor or anchor in anchors(target))

    links = re.findall(r'(?:\]\(|src=")(?!http)([^)"]+)', page.read_text(encoding="utf-8"))
    assert [link for link in links if not leads_somewhere(link)] == []
