"""Defines a party's own document. Its guests are in register.py."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Literal

from service.engine.bobing.game import BoBing
from service.engine.bobing.prizes import Prize
from service.engine.bobing.rules import Rules
from service.engine.events import Player
from service.engine.frozen import Frozen
from service.engine.game import Source
from service.engine.playoff.awards import Award
from service.engine.seating import with_namesakes
from service.referee.record import Timer
from service.referee.tokens import ORGANISER_PREFIX

MAX_GUESTS = 5_000
MAX_TABLES = 300
MAX_RUNS = 20
USUAL_TABLE_SIZE = 10

QualifiedBy = Literal["champion", "prizes"]


class TableSettings(Frozen):
    """Every table of a party starts with these settings."""

    source: Source
    rules: Rules
    prizes: Mapping[str, Prize]
    timer: Timer | None

    def new_game(self, players: Sequence[Player]) -> BoBing:
        return BoBing.open(self.source, with_namesakes(players), self.rules, self.prizes)


class Sent(Frozen, array_like=True):
    """Says whom a table sent to the playoff, and at which event of its log."""

    table: str
    seq: int
    seat: int | None = None  # None means that it sent nobody.
    by: QualifiedBy | None = None


class LogoInfo(Frozen):
    digest: str
    media_type: str


class Party(Frozen, kw_only=True):
    id: str
    title: str | None
    created_at: int
    expires_at: int | None
    organiser: str
    has_original_token: bool = True
    settings: TableSettings
    table_size: int
    places: tuple[Award, ...] = ()
    run: int = 1
    tables: Mapping[str, str] = {}  # It maps each label to the id of its game.
    playoff: str | None = None
    sent: tuple[Sent, ...] | None = (
        None  # It is None unless the tables chose the playoff's players.
    )
    logo: LogoInfo | None = None
    printed_address: str | None = None  # The cards lead to this address.
    shown_address: str | None = None  # The big screen tells the room to use this one.
    first_entry: int = 0  # The register begins at this entry of the log. Format 2 wrote any before.

    @property
    def games(self) -> dict[str | None, str]:
        """Maps each label to its game's id. The label None stands for the playoff."""
        playoff = [(None, self.playoff)] if self.playoff else []
        return dict([*self.tables.items(), *playoff])


def table_title(label: str | None) -> str:
    return "Playoff" if label is None else f"Table {label}"


def new_organiser_token() -> str:
    return ORGANISER_PREFIX + secrets.token_urlsafe(24)
