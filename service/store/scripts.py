"""The Lua scripts.

Aliyun's cluster proxy accepts a script only if each command's name is a literal string, and each
key is written as KEYS[…] in the call itself.
"""

import hashlib
from collections.abc import Sequence
from importlib.resources import files

Argument = str | bytes | int
RedisCommand = tuple[Argument, ...]


class Script:
    """redis-py's own class loads a script on every node, and so fails while any node is down."""

    def __init__(self, name: str, calls: str | None = None) -> None:
        """`calls` names another script, which this one can call with a table of its arguments."""
        self._source = _source(name)
        if calls:
            function = b"local function %b(ARGV)\n%bend\n" % (calls.encode(), _source(calls))
            self._source = function + self._source
        self._sha = hashlib.sha1(self._source, usedforsecurity=False).hexdigest()

    def by_hash(self, keys: Sequence[str], *args: Argument) -> RedisCommand:
        return "EVALSHA", self._sha, len(keys), *keys, *args

    def in_full(self, keys: Sequence[str], *args: Argument) -> RedisCommand:
        return "EVAL", self._source, len(keys), *keys, *args


def _source(name: str) -> bytes:
    return files("service.store").joinpath(f"lua/{name}.lua").read_bytes()


CAMPAIGN_DELETE = Script("campaign_delete")
CAMPAIGN_HISTORY = Script("campaign_history")
CAMPAIGN_INSTALL = Script("campaign_install")
CAMPAIGN_OUTLINE = Script("campaign_outline")
CAMPAIGN_RANKING = Script("campaign_ranking")
CAMPAIGN_READ = Script("campaign_read")
CAMPAIGN_WRITE = Script("campaign_write")
CAMPAIGN_WRITE_EACH = Script("campaign_write_each", calls="campaign_write")
CHANGED = Script("changed")
COMMIT = Script("commit")
COUNT = Script("count")
DELETE = Script("delete")
INSTALL = Script("install")
NOOP_WRITE = Script("noop_write")
PERSIST = Script("persist")
READ = Script("read")
RELEASE = Script("release")
SECRET = Script("secret")
STAGE = Script("stage")
