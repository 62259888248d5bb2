"""Makes a game's timer run out at once, in this process."""

from unittest.mock import patch


def time_out(table):
    """Returns the event that the timer makes, if it makes one."""
    seq = table.get()["seq"]
    with patch("service.referee.timer.is_due", lambda record: record.deadline_ms is not None):
        table.api.service.referee.time_out(table.id)
    return next(iter(table.get("events", after=seq)["events"]), None)
