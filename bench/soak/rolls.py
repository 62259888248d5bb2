"""The workload: keyed rolls of Bo Bing, at tables and in campaigns, and the check of the logs."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import count
from typing import Any

import msgspec

from bench.load import request
from bench.rig import ENDLESS
from bench.soak.clients import CLIENTS, Client

_ROLLS_EACH = 250
# The first clients play in pairs, so that some moves conflict. The rest have a game each.
_PAIRS = 2
_SETUP = json.dumps({"players": 10, **ENDLESS})
# The last clients share a campaign, two to each player. Most of its tiers run out.
_IN_CAMPAIGN = 8
_STOCK = {"zhuangyuan": 1, "duitang": 2, "sanhong": 4, "sijin": 8, "erju": 64, "yixiu": 512}
_CAMPAIGN = json.dumps({"rolls_per_day": 2 * _ROLLS_EACH, "prizes": _STOCK})


class Rolls:
    """A roll's salt is its key, so its event in the log names the request that made it."""

    def __init__(self) -> None:
        self._answers: defaultdict[str, dict[str, int]] = defaultdict(dict)
        self._headers: dict[str, list[str]] = {}
        self._refusals: list[bytes] = []

    @property
    def answered(self) -> int:
        return sum(map(len, list(self._answers.values())))

    def play(self, client: Client, number: int) -> Iterator[None]:
        play = self._play_campaign if number >= CLIENTS - _IN_CAMPAIGN else self._play_game
        for game_number in count():
            yield from play(client, number, game_number)
            yield

    def check(self) -> dict[str, int]:
        """Counts what is wrong. Each move was repeated until answered, so a log has no others."""
        found = dict.fromkeys(["lost", "doubled", "changed", "unanswered in a log", "oversold"], 0)
        client = Client()
        for path, answers in self._answers.items():
            logged, won = defaultdict(list), Counter[str]()
            for event in _log(client, path, self._headers[path]):
                logged[event["salt"]].append(_digest(event))
                if prize := event.get("prize"):  # Only a campaign's roll has one.
                    won[prize["tier"]] += 1
            found["oversold"] += (won - Counter(_STOCK)).total()
            for key, answer in answers.items():
                copies = logged.pop(key, [])
                found["lost"] += not copies
                found["doubled"] += len(copies) > 1
                found["changed"] += bool(copies) and answer not in copies
            found["unanswered in a log"] += len(logged)
        for refusal in self._refusals[:5]:
            print(f"Refused: {refusal!r}")
        return found | {"refused": len(self._refusals)}

    def _play_game(self, client: Client, number: int, game_number: int) -> Iterator[None]:
        table = number // 2 if number < 2 * _PAIRS else number
        if game := self._post(client, "/games", _SETUP, f"soak-table-{table}-game-{game_number}"):
            self._headers[path := f"/games/{game['id']}"] = []
            yield from self._roll(client, path, f"{number}-{game_number}")

    def _play_campaign(self, client: Client, number: int, game_number: int) -> Iterator[None]:
        if made := self._post(client, "/campaigns", _CAMPAIGN, f"soak-campaign-{game_number:04}"):
            path = f"/campaigns/{made['id']}"
            self._headers[path] = [f"Authorization: Bearer {made['tokens']['operator']}"]
            yield from self._roll(client, path, f"{number}-{game_number}", player=f"p{number // 2}")

    def _roll(self, client: Client, path: str, prefix: str, **fields: str) -> Iterator[None]:
        answers = self._answers[path]
        for number in range(_ROLLS_EACH):
            key = f"{prefix}-{number}"
            body = json.dumps({"salt": key, **fields})
            if event := self._post(client, f"{path}/roll", body, key, *self._headers[path]):
                answers[key] = _digest(event)
            yield

    def _post(self, client: Client, path: str, body: str, key: str, *headers: str) -> Any:
        status, reply = client.call(
            request("POST", path, body, f"Idempotency-Key: {key}", *headers)
        )
        if status in (200, 201):
            return msgspec.json.decode(reply)
        self._refusals.append(reply)
        return None


def _log(client: Client, path: str, headers: list[str]) -> Iterator[Any]:
    page: dict[str, Any] = {"next_after": 0, "has_more": True}
    while page["has_more"]:
        route = f"{path}/events?after={page['next_after']}&limit=1000"
        status, reply = client.call(request("GET", route, "", *headers))
        if status != 200:  # All of its moves then count as lost.
            return
        page = json.loads(reply)
        yield from page["events"]


def _digest(event: object) -> int:
    return hash(msgspec.json.encode(event, order="sorted"))
