"""The results as CSV, for a spreadsheet."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Sequence

from service.api.games import PRESENTERS
from service.api.presenter import Rows
from service.api.wording import NAME, REF, SEAT, name_of
from service.cooperative import cooperative
from service.engine.game import Game
from service.engine.notation import normalize
from service.phrase import Lang

_FORMULA = re.compile("[=+@-]")
# A spreadsheet would change 007, 3/4 or a long id. A short whole number is safe.
_NUMBER_OR_DATE = re.compile(r"(?![1-9]\d{0,10}$)\.?\d[\d ,./:%eE+-]*$")


def sheet(state: Game, lang: Lang) -> bytes:
    people: Rows = [[SEAT(lang), NAME(lang), REF(lang)]]
    people += [[each.seat, name_of(each, lang), each.ref or ""] for each in sorted(state.players)]
    scores = PRESENTERS[state.name].sheet_columns(state, lang)
    return as_csv(person + own for person, own in zip(people, scores, strict=True))


def as_csv(rows: Iterable[Sequence[object]]) -> bytes:
    return codecs.BOM_UTF8 + csv_lines(rows)  # Excel reads UTF-8 only after a byte-order mark.


def csv_lines(rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(
        [_as_text(cell) if isinstance(cell, str) else cell for cell in row]
        for row in cooperative(rows)
    )
    return text.getvalue().encode()


def _as_text(cell: str) -> str:
    seen = normalize(cell)
    return f"'{cell}" if _FORMULA.match(seen) or _NUMBER_OR_DATE.match(seen) else cell
