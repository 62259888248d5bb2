"""Checks a record of 拼三张. It is not played at one terminal, where all would see the cards."""

from collections import Counter

from service.api.wording import display_name
from service.cli.client import Json
from service.cli.game_cli import GameCli
from service.cli.verify.comparison import Mismatch
from service.engine.commands import Command, Play
from service.engine.sanzhang.game import SanZhang
from service.engine.sanzhang.moves import Act, TopUp


def read_command(event: Json, typed_in: bool) -> Command:
    if event["type"] == "deal":
        return Play(salt=event["salt"])
    if event["type"] == "chips":
        return TopUp(seat=event["seat"], amount=event["amount"])
    stake = event["stake"] if event["action"] == "raise" else None
    rival = event["with"] if event["action"] == "compare" else None
    return Act(
        choice=event["action"],
        seat=event["seat"],
        stake=stake,
        rival=rival,
        timed_out=event.get("timed_out", False),
        sits_out=event.get("sat_out", False),
    )


def check_unrevealed(game: Json, events: list[Json], results: Json) -> None:
    dealt_in = {seat for event in events if event["type"] == "deal" for seat in event["seats"]}
    if outsiders := {*game.get("reveal", {}).get("waiting_for", ())} - dealt_in:
        raise Mismatch(f"The seed is withheld for seat {min(outsiders)}, which was never dealt in.")
    _check_payments(game, events, results)


def _check_payments(game: Json, events: list[Json], results: Json) -> None:
    """Checks that nobody pays more than they hold, and that each pot and the results add up."""
    latecomers = {event["seat"] for event in events if event["type"] == "join"}
    first_seats = {player["seat"] for player in game["players"]} - latecomers
    held = Counter[int | str](dict.fromkeys(first_seats, game["betting"]["chips"]))
    bought = held.copy()
    for event in events:
        grants = {"join": game["betting"]["chips"], "chips": event.get("amount")}
        from_bank = sum(each["amount"] for each in event["payments"] if each["from"] == "bank")
        granted = grants.get(event["type"], 0)
        _compare(f"Move {event['seq']}: what the bank pays", max(granted, 0), from_bank)
        to_bank = sum(each["amount"] for each in event["payments"] if each["to"] == "bank")
        _compare(f"Move {event['seq']}: what the bank takes back", max(-granted, 0), to_bank)
        for payment in event["payments"]:
            amount, giver, taker = payment["amount"], payment["from"], payment["to"]
            if amount <= 0 or (giver != "bank" and amount > held[giver]):
                raise Mismatch(f"Move {event['seq']}: {giver} cannot pay {amount}.")
            held.update({giver: -amount, taker: amount})
            bought[taker] += amount if giver == "bank" else 0
            bought[giver] -= amount if taker == "bank" else 0
            if bought[giver] < 0:
                raise Mismatch(f"Move {event['seq']}: {giver} gives back more than it was given.")
        _compare(f"Move {event['seq']}: the pot", event["pot"], held["pot"])
    _compare("The results: the pot", results["pot"], held["pot"])
    by_seat = {player["seat"]: player for player in results["players"]}
    for seat in sorted({*first_seats, *latecomers, *by_seat}):
        expected = {"chips": held[seat], "bought": bought[seat], "net": held[seat] - bought[seat]}
        for field, amount in expected.items():
            _compare(f"The results: seat {seat}'s {field}", by_seat[seat][field], amount)


def hands_just_dealt(game: SanZhang) -> str | None:
    if not (game.hand and game.hand.dealt_at == game.seq):
        return None
    names = {player.seat: display_name(player, "en") for player in game.players}
    hands = (f"{names[each.seat]} {' '.join(each.cards)}" for each in game.hand.holdings)
    return f"Hand {game.hand.number}: {', '.join(hands)}"


def _compare(subject: str, published: int, expected: int) -> None:
    if published != expected:
        raise Mismatch(f"{subject} is {published}, but the payments give {expected}.")


CLI = GameCli(
    SanZhang.name, read_command, check_unrevealed=check_unrevealed, describe_hidden=hands_just_dealt
)
