"""Reads the times and time zones in a campaign's requests."""

import re
from contextlib import suppress
from datetime import datetime
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from marshmallow.fields import String

from service.api.schemas.fields import NAME_LENGTH, Field, Parsed, Text
from service.engine.notation import normalize, quoted
from service.engine.refusals import InvalidInput

_WITH_A_TIME = re.compile(
    r"(2\d{3})-\d\d-\d\d[T ]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:?\d\d)?", re.ASCII
)
_TEXT = Text(NAME_LENGTH)


def moment(about: str) -> Field:
    """Loads as a datetime, which has no offset if none was given. An empty text is no time."""

    def read(value: object) -> datetime | None:
        if not (written := normalize(_TEXT.parse(value)).upper()):
            return None
        with suppress(ValueError):
            if _WITH_A_TIME.fullmatch(written):
                return datetime.fromisoformat(written).replace(microsecond=0)
        raise InvalidInput(
            f"{quoted(value)} is not a date with a time, such as 2027-09-15T20:00:00. "
            "The year must be from 2000 to 2999.",
            f"{quoted(value)} 不是 2027-09-15T20:00:00 这样的日期加时间。"
            "年份须在 2000 到 2999 之间。",
        )

    return Parsed(read, [String()], f"{about} RFC 3339; a time with no offset is in `timezone`.")


def timezone(**options: Any) -> Field:
    def read(value: object) -> str:
        if not (name := _zones().get(normalize(_TEXT.parse(value)).lower())):
            raise InvalidInput(
                f"{quoted(value)} is not the IANA name of a time zone, such as Asia/Shanghai.",
                f"{quoted(value)} 不是 IANA 时区名称。例如北京时间是 Asia/Shanghai。",
            )
        return name

    return Parsed(read, [String()], "An IANA name. Its midnight begins a day.", **options)


def in_seconds(given: datetime | None, zone: str, field: str) -> int | None:
    if given is None or given.tzinfo:
        return int(given.timestamp()) if given else None
    first, second = (given.replace(tzinfo=ZoneInfo(zone), fold=fold) for fold in (0, 1))
    if first.utcoffset() != second.utcoffset():
        raise InvalidInput(
            f"The clocks of {zone} skip or repeat that time. Add its offset, as in {first:%z}.",
            f"{zone} 的时钟会跳过或重复这个时刻。请加上时差，如 {first:%z}。",
            field,
        )
    return int(first.timestamp())


@cache
def _zones() -> dict[str, str]:
    """The name "localtime" would mean another zone on each server."""
    return {name.lower(): name for name in available_timezones() - {"localtime"}}
