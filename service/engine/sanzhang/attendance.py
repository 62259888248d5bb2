"""Which seats keep timing out, and which may come back to the table by themselves."""

from collections.abc import Mapping
from typing import Self

from msgspec.structs import replace

from service.engine.frozen import Frozen
from service.engine.refusals import MoveNotAllowed
from service.engine.sanzhang.moves import Act, Acted, OwnEvent, PlayerChangedInHand

MAX_TIME_OUTS = 2


class Attendance(Frozen, omit_defaults=True):
    time_outs: Mapping[int, int] = {}  # By seat, this counts the time-outs in a row.
    # These seats have left the table. A latecomer who waits for the host is away, but is not here.
    sitting_out: tuple[int, ...] = ()

    def has_timed_out(self, seat: int) -> bool:
        return self.time_outs.get(seat, 0) >= MAX_TIME_OUTS

    def sits_out(self, act: Act) -> bool:
        """Tells whether this action also takes its seat off the table."""
        is_due = act.timed_out and self.time_outs.get(act.seat, 0) + 1 >= MAX_TIME_OUTS
        if act.sits_out and not is_due:
            raise MoveNotAllowed(
                f"Seat {act.seat} has not timed out {MAX_TIME_OUTS} times in a row.",
                f"{act.seat}号没有连续超时 {MAX_TIME_OUTS} 次。",
            )
        return is_due if act.sits_out is None else act.sits_out

    def after(self, event: OwnEvent) -> Self:
        match event:
            case Acted(player):
                count = self.time_outs.get(player.seat, 0) + 1 if event.timed_out else 0
                return self._with_seat(player.seat, count, event.sits_out)
            case PlayerChangedInHand(player, former) if player.away != former.away:
                return self._with_seat(player.seat, 0, player.away)
        return self

    def _with_seat(self, seat: int, time_outs: int, is_out: bool) -> Self:
        counts = {each: n for each, n in {**self.time_outs, seat: time_outs}.items() if n}
        out = {*self.sitting_out, seat} if is_out else {*self.sitting_out} - {seat}
        return replace(self, time_outs=counts, sitting_out=tuple(sorted(out)))
