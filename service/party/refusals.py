"""The refusals that only a party has."""

from service.engine.refusals import MoveNotAllowed, NotFound
from service.phrase import Phrase
from service.referee.access import Unauthorized, matches_any
from service.store.games import UnreadableData


class NoSuchParty(NotFound):
    def __init__(self) -> None:
        super().__init__(
            "No party has this id. Check it: a party also goes when it is deleted or expires.",
            "没有这个 id 的活动。请核对；活动被删除或过期后也会消失。",
        )


class MissingGame(UnreadableData):
    def __init__(self, label: str | None) -> None:
        super().__init__(
            f"The game of {'the playoff' if label is None else f'table {label}'} is missing; "
            "Redis may have evicted it. "
            "Restore the party from a backup.",
            f"{'王中王' if label is None else f'{label} 桌'}的对局不见了，可能已被 Redis 清除。"
            "请从备份恢复本场活动。",
        )


class TablesNotReady(MoveNotAllowed):
    def __init__(self, template: Phrase, tables: list[str]) -> None:
        super().__init__(
            template("en", tables=", ".join(tables)), template("zh", tables="、".join(tables))
        )
        self.tables = tables


def require_organiser(organiser: str, token: str | None) -> None:
    if token is None or not matches_any(token, [organiser]):
        raise Unauthorized(
            "This needs the token of this party's organiser, as Authorization: Bearer.",
            "此操作需要本场活动组织者的令牌，请放在 Authorization: Bearer 中。",
        )
