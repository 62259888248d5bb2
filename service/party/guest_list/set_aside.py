"""The reasons for which cells of a list are not used."""

from typing import Literal, NamedTuple

from service.phrase import Phrase

Reason = Literal[
    "title", "heading", "total", "not_coming", "no_name", "placeholder", "serial", "other"
]

REASONS: dict[Reason, Phrase] = {
    "title": Phrase("A title", "标题"),
    "heading": Phrase("The headings again", "重复的标题行"),
    "total": Phrase("A total or a footnote", "合计或附注"),
    "not_coming": Phrase("Marked as not coming", "注明不参加"),
    "no_name": Phrase("No name", "没有姓名"),
    "placeholder": Phrase("Stands for a blank", "表示空缺或待定"),
    "serial": Phrase("Serial numbers", "序号"),
    "other": Phrase("Not taken for names, ids, groups or tables", "未用作姓名、编号、部门或桌号"),
}


class SetAside(NamedTuple):
    reason: Reason
    rows: list[int] | None  # None is all the rows.
    column: int | None  # None is all the columns.
