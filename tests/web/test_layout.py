import re

from service.engine.games import GAMES
from tests.support.servers import ROOT

WEB = ROOT / "service/web"
FOLDERS = {folder.name for folder in (WEB / "games").iterdir() if folder.is_dir()}
# Parties and campaigns are of Bo Bing alone.
OF_GAMES = ["pages/party", "pages/campaign", *(f"games/{name}" for name in FOLDERS)]


def lines_that_match(pattern, but_in):
    exempt = [WEB / folder for folder in ["dist", *but_in]]
    return [
        (path.relative_to(WEB).as_posix(), line)
        for path in sorted(WEB.rglob("*.*"))
        if not any(map(path.is_relative_to, exempt))
        for line in path.read_text("utf-8").splitlines()
        if re.search(pattern, line, re.IGNORECASE)
    ]


def test_outside_its_folder_only_the_list_names_a_game():
    names = "|".join([*(" ?".join(name) for name in GAMES), "博饼", "诈金花"])
    ((path, line),) = lines_that_match(names, but_in=OF_GAMES)
    assert path == "games/index.js"
    assert set(re.findall(r'"(\w+)"', line)) == FOLDERS <= set(GAMES)


def test_only_games_and_their_pieces_know_of_dice_and_cards():
    pieces = r"\b(dice|die|bowl|cards?|suits?|tiers?|keypad|champions?)\b|骰|牌|状元"
    assert lines_that_match(pieces, but_in=["pieces", *OF_GAMES]) == []
