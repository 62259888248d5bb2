"""Times in replies are RFC 3339, in UTC."""

import time
from functools import lru_cache


@lru_cache(maxsize=1_024)
def timestamp(seconds: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(seconds))
