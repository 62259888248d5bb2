"""Fills a campaign in bulk. The engine decides each roll, and the roll's own script stores it."""

import base64
import hashlib
import secrets
import time
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager
from typing import NamedTuple

from bench.rig import Rig
from service.campaign import writes
from service.campaign.reader import CampaignReader, State
from service.campaign.record import decode_player, new_voucher
from service.engine.bobing.rules import TIERS
from service.engine.campaign import players
from service.engine.campaign.players import Player
from service.engine.campaign.terms import MAX_ROLLS_PER_DAY, MAX_STOCK
from service.referee.retries import Retry
from service.store.campaigns import CampaignStore, CampaignWrite
from service.store.connection import Connection
from service.store.games import new_commit_id

_BATCH = 1_000
_PRIZES = "黄金转运珠", "电饭煲", "月饼礼盒", "电影票", "10元代金券", "5元代金券"
_NICKNAMES = "林小禾", "海边的卡夫卡", "阿明", "月亮不睡我不睡", "鹭岛吃货🥮", "陈川妈妈"
# No tier runs out, so seven rolls in ten win a prize.
_SETUP: dict[str, object] = {
    "title": "中秋博饼",
    "rolls_per_day": MAX_ROLLS_PER_DAY,
    "prizes": {
        tier: {"count": MAX_STOCK, "name": name, "value": 5, "per_day": MAX_STOCK, "per_player": 99}
        for tier, name in zip(TIERS, _PRIZES, strict=True)
    },
    "ranks": [{"to": 1, "name": "手机"}, {"to": 10_000, "name": "购物卡", "value": 100}],
}


class Campaign(NamedTuple):
    id: str
    token: str
    players: int
    rolls: int

    @property
    def path(self) -> str:
        return f"/campaigns/{self.id}"

    @property
    def as_operator(self) -> str:
        return f"Authorization: Bearer {self.token}"


def customer(number: int) -> tuple[str, str]:
    """Returns an id of 28 characters, as WeChat's openids are, and a nickname."""
    digest = base64.urlsafe_b64encode(hashlib.sha256(b"%d" % number).digest()).decode()
    return f"o{digest[:27]}", _NICKNAMES[number % len(_NICKNAMES)]


def new_salt() -> str:
    return secrets.token_hex(8)


def filled(rig: Rig, player_count: int, rolls_each: int) -> Campaign:
    """Each roll has a salt and a retry record."""
    made = rig.post("/campaigns", **_SETUP)
    with (
        closing(Connection(rig.store.url)) as connection,
        _without_the_disk(rig),
        ThreadPoolExecutor(1) as writer,
    ):
        store, storing = CampaignStore(connection), list[Future[None]]()
        state = CampaignReader(store).load(made["id"])
        # Redis stores one batch while this thread decides the next.
        for batch in _batches(state, player_count, rolls_each):
            if storing:
                storing.pop().result()
            storing.append(writer.submit(store.write_each, state.keys, batch))
        storing.pop().result()
    return Campaign(made["id"], made["tokens"]["operator"], player_count, player_count * rolls_each)


def _batches(state: State, player_count: int, rolls_each: int) -> Iterator[list[CampaignWrite]]:
    """A thousand players take all their rolls in turn, and then the next thousand do."""
    campaign, moment, parent, seq = state.campaign, state.moment, state.reading.commit.decode(), 0
    for first in range(0, player_count, _BATCH):
        customers = map(customer, range(first, min(first + _BATCH, player_count)))
        group = {campaign.player_id(own): (Player(own, name), 0) for own, name in customers}
        for number in range(1, rolls_each + 1):
            batch = []
            for player_id, (player, previous) in group.items():
                dice = players.draw(campaign.seed, player_id, number, salt := new_salt())
                event = players.roll(
                    campaign.terms, moment, player_id, player, dice, salt, new_voucher()
                )
                write = writes.of_player_event(
                    campaign, event, player, previous, parent, new_commit_id(), moment.now
                )
                write.plan.seq = seq = seq + 1
                group[player_id] = decode_player(write.player), seq
                digest = secrets.token_bytes(16)
                (retry,) = Retry(digest, digest).to_fields(0, "zh").items()
                batch.append(CampaignWrite(write.plan, write.entry, write.player, b"", *retry))
            yield batch


@contextmanager
def _without_the_disk(rig: Rig) -> Iterator[None]:
    """Redis writes its file once, at the end, and every measure runs with it as usual."""
    rig.redis.config_set("appendonly", "no")
    yield
    rig.redis.config_set("appendonly", "yes")
    while True:
        state = rig.redis.info("persistence")
        if not (state["aof_rewrite_in_progress"] or state["aof_rewrite_scheduled"]):
            return
        time.sleep(0.1)
