"""Prints to a terminal, and reads answers from it or from a pipe."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import TypeVar

import click
from rich import box
from rich.console import Console
from rich.table import Column, Table

from service.engine.notation import normalize
from service.phrase import Lang, Phrase

T = TypeVar("T")

# These are the control characters, and those that turn the direction of the text after them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_WANTS_NUMBER = Phrase(
    "Please give a whole number from {least} to {most}.", "请输入 {least} 到 {most} 的整数。"
)
_WANTS_YES_OR_NO = Phrase("Please answer y or n.", "请回答 y（是）或 n（否）。")
_YES, _NO = {"", "y", "yes", "是", "好"}, {"n", "no", "否", "不"}


def printable(text: object) -> str:
    return _UNPRINTABLE.sub("\ufffd", str(text))


def plural(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def split_names(text: str) -> list[str]:
    return [name for name in re.split("[,，、]", text) if name.strip()]


def progress(
    items: Iterable[T],
    count: int,
    unit: str = "games",
    *,
    every: int = 1_000,
    size: Callable[[T], int] = lambda item: 1,
) -> Iterator[T]:
    """Shows a bar at a terminal, and otherwise logs a line each time `every` units are done."""
    if count and sys.stderr and sys.stderr.isatty():
        steps = count // 200 + 1
        with click.progressbar(length=count, file=sys.stderr, update_min_steps=steps) as bar:
            for item in items:
                yield item
                bar.update(size(item))
            bar.update_min_steps = 0  # The last few units are drawn too.
            bar.update(0)
        return
    done = 0
    for item in items:
        yield item
        before, done = done, done + size(item)
        if done // every > before // every:
            with suppress(OSError):
                click.echo(f"{done:,} of {count:,} {unit}", err=True)


class Terminal:
    def __init__(self, lang: Lang, *, auto: bool) -> None:
        self.lang = lang
        self.auto = auto
        self.console = Console(markup=False, emoji=False, highlight=False)

    def say(self, text: str = "", style: str | None = None) -> None:
        self.console.print(printable(text), style=style, soft_wrap=True)

    def table(self, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        columns = (Column(printable(heading), overflow="fold") for heading in headings)
        table = Table(*columns, box=box.SIMPLE_HEAD)
        for row in rows:
            table.add_row(*map(printable, row))
        self.console.print(table)

    def ask(self, question: str) -> str:
        """Returns the answer, or raises EOFError for q or at the end of the input.

        With --auto, piped answers still count, and any other question gets an empty answer.
        """
        self.console.print(printable(question), end=" ", soft_wrap=True)
        typed = b"" if self.auto and sys.stdin.isatty() else sys.stdin.buffer.readline()
        answer = normalize(typed.decode(sys.stdin.encoding, "replace").removeprefix("\ufeff"))
        if not typed or not sys.stdin.isatty():
            self.say(answer)
        if answer.lower() == "q" or not (typed or self.auto):
            raise EOFError
        return answer

    def ask_number(self, question: str, default: int, least: int, most: int) -> int:
        while True:
            answer = self.ask(f"{question} [{default}]") or str(default)
            if answer.isdecimal() and len(answer) < 10 and least <= int(answer) <= most:
                return int(answer)
            self.say(_WANTS_NUMBER(self.lang, least=least, most=most), "yellow")

    def confirm(self, question: str) -> bool:
        while (answer := self.ask(f"{question} [Y/n]").lower()) not in _YES | _NO:
            self.say(_WANTS_YES_OR_NO(self.lang), "yellow")
        return answer in _YES
