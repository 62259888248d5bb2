"""The bodies of moves, and the queries of the log. A body's fields are its command's."""

from typing import Any

from marshmallow import validates_schema

from service.api.schemas.fields import (
    NAME_LENGTH,
    TEXT_LENGTH,
    Boolean,
    Field,
    Integer,
    Line,
    List,
    RequestSchema,
    Text,
    validation_error,
)
from service.api.schemas.setup import NewPlayer
from service.engine.commands import MAX_AUTOPLAY
from service.phrase import Phrase

_LARGEST = 2**31 - 1
_SALT = "Mixed into the draw, so that nobody knew the result beforehand."


def seat_on_turn() -> Field:
    return Integer(1, _LARGEST, "In a game of turns: refuse unless it is this seat's.")


def ref_on_turn() -> Field:
    return Text(NAME_LENGTH, "That player's `ref`, in place of `seat`.")


def a_seq(about: str, **options: Any) -> Field:
    return Integer(0, _LARGEST, about, **options)


def a_run() -> Field:
    return Integer(1, _LARGEST, "Refuse unless the party is at this `run`, and not reset since.")


class MoveRequest(RequestSchema):
    run = a_run()
    if_seq = a_seq("Refuse unless the game's `seq` is this.")


class NextMove(MoveRequest):
    seat = seat_on_turn()
    salt = Text(TEXT_LENGTH, _SALT)


class AutoplayRequest(MoveRequest):
    max_moves = Integer(1, MAX_AUTOPLAY, "Stop after this many moves. The default is the most.")
    salt = Text(TEXT_LENGTH, _SALT)


class ReasonRequest(MoveRequest):
    reason = Line(TEXT_LENGTH, "Kept in the log.", blank=True)


class TimerRequest(MoveRequest):
    paused = Boolean("Only the host may send true.", required=True)


class JoinRequest(MoveRequest, NewPlayer):
    after = Integer(1, _LARGEST, "The seat to follow in turn order. The default is the last.")


class PlayerChange(MoveRequest):
    name = Line(NAME_LENGTH)
    away = Boolean("A seat that is away keeps its prizes, and gets no turn or cards.")
    ref = Text(NAME_LENGTH, "An empty one takes it away.")

    @validates_schema
    def _changes_something(self, given: dict[str, object], **_: object) -> None:
        if not given.keys() - {"if_seq", "run"}:
            raise validation_error(
                Phrase(
                    "There is nothing to change. Give name, ref or away.",
                    "没有要修改的内容。请给出 name、ref 或 away。",
                )
            )


class OrderRequest(MoveRequest):
    seats = List(Integer(1, _LARGEST), range(1, 1_001), "Every seat once.", required=True)


class CursorQuery(RequestSchema):
    after = a_seq("Start after this `seq`.", load_default=0)


class WaitQuery(CursorQuery):
    wait = Integer(0, 30, "Hold an empty answer for up to this many seconds.", load_default=0)


class ViewQuery(WaitQuery):
    patches = Boolean("In a stream, send what has changed, and not each view.", load_default=False)


class PageQuery(CursorQuery):
    limit = Integer(1, 1_000, load_default=100)


class EventsQuery(WaitQuery, PageQuery):
    pass
