"""The prize for each place, and its correction."""

from typing import NamedTuple

from service.engine.commands import Command
from service.engine.events import Event
from service.engine.privacy import Private
from service.phrase import Phrase


class Award(NamedTuple):
    name: str | None = None
    cents: Private[int] = None


class ChangePlaces(Command, kw_only=True):
    """Only a party gives this command, to put the prizes' names and values right."""

    action = "places"
    places: tuple[Award, ...]

    @property
    def is_allowed_when_final(self) -> bool:
        return True


class PlacesChanged(Event):
    type = "places"
    places: tuple[Award, ...]
    former: tuple[Award, ...]


def too_many(places: tuple[Award, ...], seats: int) -> Phrase | None:
    if len(places) <= seats:
        return None
    return Phrase(
        f"{len(places)} places have a prize, but only {seats} play. Give no more than the seats.",
        f"设了 {len(places)} 个名次的奖品，但只有 {seats} 人参加。名次不能多于人数。",
    )
