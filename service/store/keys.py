"""The names of the keys. docs/architecture.md says what each holds.

Keys with the same {id} share a Cluster slot, so one script can write them together.
"""

from typing import NamedTuple


class Keys(NamedTuple):
    """Names the two keys of a game or a party, and the channel that announces their changes."""

    hash: str  # It has `format`, `commit` (the latest one's id), `snapshot` and other fields.
    log: str
    channel: str = ""


class CampaignKeys(NamedTuple):
    hash: str
    log: str
    players: str
    ranking: str
    vouchers: str
    wins: str
    retries: str


def campaign_keys(campaign_id: str, prefix: str = "jinhua") -> CampaignKeys:
    """A restore gives another prefix, to build a campaign out of sight."""
    key = f"{prefix}:{{{campaign_id}}}:campaign"
    return CampaignKeys(key, *(f"{key}:{part}" for part in CampaignKeys._fields[1:]))


def game_keys(game_id: str) -> Keys:
    key = channel(game_id)
    return Keys(key, f"jinhua:{{{game_id}}}:log", key)


def party_keys(party_id: str) -> Keys:
    return Keys(f"jinhua:{{{party_id}}}:party", f"jinhua:{{{party_id}}}:log")


def member_keys(party_id: str, game_id: str, run: int) -> Keys:
    """A party's game keeps its hash from run to run, and has a log for each."""
    prefix = f"jinhua:{{{party_id}}}"
    return Keys(f"{prefix}:game:{game_id}", f"{prefix}:log:{game_id}:{run}", channel(game_id))


def run_keys(party_id: str, run: int) -> Keys:
    """An ended run is written once, so its log stays empty."""
    key = f"jinhua:{{{party_id}}}:run:{run}"
    return Keys(key, f"{key}:log")


def channel(game_id: str) -> str:
    return f"jinhua:{{{game_id}}}:game"


def table_index_key(game_id: str) -> str:
    return f"jinhua:table:{game_id}"


def code_index_key(digest: str) -> str:
    return f"jinhua:code:{digest}"
