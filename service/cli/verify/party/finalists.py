"""Checks that each table sent its best candidate to the playoff.

Without refs, only a name tells that a guest was sent already. A table may therefore either pass
over a candidate who has the name of a finalist, or send them as a namesake.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from service.cli.client import Json
from service.cli.verify.comparison import Mismatch
from service.cli.verify.party.names import has_name, is_unnamed
from service.engine.bobing.game import BoBing
from service.engine.events import Player
from service.engine.playoff.game import Playoff
from service.party.finalists import candidates
from service.party.party import table_title


class _Choice(NamedTuple):
    player: Player | None = None
    by: str | None = None

    @property
    def seat(self) -> int | None:
        return self.player.seat if self.player else None

    def __str__(self) -> str:
        return f"{self.player.name} (seat {self.seat})" if self.player else "nobody"


def check_finalists(
    party: Json, tables: Mapping[str, Mapping[int, BoBing]], playoff: Sequence[Playoff]
) -> list[str]:
    """Returns what to say of the choice. `tables` has each table's states by `seq`."""
    if not (sent := party.get("sent")):
        return [
            "The finalists are not checked: the organiser chose them, "
            "or a release that did not record the tables' choice made the playoff."
        ]
    listed = [each["table"] for each in sent if each["table"] in tables]
    if listed != [label for label in tables if label in listed]:
        raise Mismatch("The overview's sent does not list each table once, and in order.")
    opening = playoff[0].players
    notes = list(_check_choice(sent, tables, opening))
    notes += _changes_since(party, tables)
    if added := len(playoff[-1].players) - len(opening):
        notes.append(f"The organiser added {added} to the playoff after it was made.")
    return ["Each table sent its best candidate, and the playoff opened with them.", *notes]


def _check_choice(
    sent: list[Json], tables: Mapping[str, Mapping[int, BoBing]], opening: Sequence[Player]
) -> Iterator[str]:
    if (count := sum(each["seat"] is not None for each in sent)) != len(opening):
        raise Mismatch(f"The tables sent {count}, but the playoff opened with {len(opening)}.")
    finalists, taken = iter(opening), set[str | None]()
    for each in sent:
        title = table_title(each["table"])
        finalist = None if each["seat"] is None else next(finalists)
        if states := tables.get(each["table"]):
            yield from _check_table(each, states.get(each["seq"]), finalist, taken)
        elif finalist:
            yield f"{title} has been removed, so its choice of {finalist.name} is not checked."
        if finalist:
            taken.add(_identity(finalist))


def _check_table(
    sent: Json, game: BoBing | None, finalist: Player | None, taken: Collection[str | None]
) -> Iterator[str]:
    title, seat, by = table_title(sent["table"]), sent["seat"], sent["by"]
    if not (game and game.final):
        raise Mismatch(f"{title} was not final at move {sent['seq']}, when it chose its finalist.")
    choices = _choices(game, taken)
    chosen = next((each for each in choices if (each.seat, each.by) == (seat, by)), None)
    if chosen is None:
        says = f"seat {seat} (by {by})" if finalist else "nobody"
        raise Mismatch(f"{title} sent {says}, but its best candidate was {choices[-1]}.")
    if finalist and chosen.player and not _is_same(chosen.player, finalist):
        raise Mismatch(f"{title} sent {chosen}, but the playoff seated {finalist.name}.")
    if chosen is not choices[0]:
        yield (
            f"{title} passed over {choices[0]} as a guest who had been sent already. "
            "Only --sheet can tell that from a namesake."
        )


def _changes_since(party: Json, tables: Mapping[str, Mapping[int, BoBing]]) -> Iterator[str]:
    sent, taken = {each["table"]: each["seat"] for each in party["sent"]}, set[str | None]()
    for row in party["tables"]:
        label, game = row["table"], tables[row["table"]][row["seq"]]
        choices = _choices(game, taken)
        # A table that was opened after the playoff is not in `sent`, and would send its best.
        stands = (each for each in choices if label not in sent or each.seat == sent[label])
        now = next(stands, choices[-1])
        if now.seat != sent.get(label):
            then = _Choice(next((p for p in game.players if p.seat == sent.get(label)), None))
            yield f"{table_title(label)} would now send {now}, but it sent {then}."
        if now.player:
            taken.add(_identity(now.player))


def _choices(game: BoBing, taken: Collection[str | None]) -> list[_Choice]:
    """Lists whom the table may send, best first. Only the last was certainly not sent before."""
    choices: list[_Choice] = []
    for player, by in candidates(game):
        is_unknown = not player.ref and is_unnamed(player)
        if _identity(player) not in taken and not (taken and is_unknown):
            return [*choices, _Choice(player, by)]
        if not player.ref:
            choices.append(_Choice(player, by))
    return [*choices, _Choice()]


def _identity(player: Player) -> str | None:
    return player.ref or player.name


def _is_same(player: Player, finalist: Player) -> bool:
    return player.ref == finalist.ref and has_name(player, finalist.name or "")
