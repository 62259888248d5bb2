"""The words of a party's sheet, and its sums."""

from decimal import Decimal

from msgspec import Raw

from service.phrase import Phrase

GUESTS = Phrase("Guests", "来宾")
TABLES = Phrase("Tables", "各桌")
GROUPS = Phrase("Groups", "部门")
PRIZES = Phrase("Prizes", "奖品")
PLAYOFF = Phrase("Playoff", "王中王")

TABLE = Phrase("Table", "桌号")
GROUP = Phrase("Group", "部门")
NO_GROUP = Phrase("(no group)", "（无部门）")
HEADCOUNT = Phrase("Guests", "人数")
SIGNATURE = Phrase("Signature", "签收")
CHAMPION = Phrase("状元", "状元")
FINAL = Phrase("Final", "已确认")
YES = Phrase("yes", "是")
NO = Phrase("no", "否")
LEFT_OF = Phrase("{tier} left", "{tier}剩余")
TIER = Phrase("Tier", "奖项")
PRIZE = Phrase("Prize", "奖品")
PRICE = Phrase("Price", "单价")
BOUGHT = Phrase("Bought", "采购数")
WON = Phrase("Won", "发出数")
LEFT = Phrase("Left", "剩余数")
VALUE_BOUGHT = Phrase("Value bought", "采购金额")
VALUE_WON = Phrase("Value won", "发出金额")
VALUE_LEFT = Phrase("Value left", "剩余金额")
PLACE = Phrase("Place", "名次")
NTH_PLACE = Phrase("Playoff, place {place}", "王中王第{place}名")
BEST_ROLL = Phrase("Best roll", "最佳点数")
COLLECTED = Phrase("Collected", "已领取")
CHANGED_SINCE = Phrase("yes, but the prizes have changed since", "是，但领取后奖品有变动")
NOTE = Phrase("Note", "备注")
NOT_IN_PLAYOFF = Phrase(
    "Table {table} would now send them, but they are not in the playoff",
    "按现在的结果应由此人代表 {table} 桌，但未参加王中王",
)
RUN = Phrase("Run {run}", "第 {run} 场")
NOT_FINAL = Phrase("Not final", "尚未确认")


def exactly(cents: int) -> Decimal:
    return Decimal(cents) / 100


def as_sum(cents: int) -> Raw:
    return Raw(str(exactly(cents)))
