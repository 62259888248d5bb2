"""REDIS_URL: the URLs that redis-py reads, and those with several hosts or with Sentinels."""

import re
from typing import NamedTuple
from urllib.parse import parse_qsl, quote, unquote, urlencode, urlsplit

Address = str  # host:port, or empty for a Unix socket

_URL = re.compile(
    r"(?P<scheme>unix|rediss?)(?P<sentinel>\+sentinel)?://(?P<user>[^/?#\s]*@)?"
    r"(?P<hosts>[^/?#\s]*)(?P<path>[^?#\s]*)(?:\?(?P<query>[^#\s]*))?(?:#\S*)?"
)
_SENTINEL_PORT = 26_379


class RedisUrl(NamedTuple):
    seeds: tuple[Address, ...]
    primary_name: str | None  # if the seeds are Sentinels, what they call the primary
    scheme: str
    user: str
    sentinel_user: str
    path: str
    options: dict[str, str]

    @staticmethod
    def read(text: str) -> "RedisUrl":
        if not (url := _URL.fullmatch(text)):
            raise ValueError
        seeds, path, name = url["hosts"].split(","), url["path"], None
        ports = [urlsplit(f"//{seed}").port for seed in seeds]  # raises for what is not a number
        if len(seeds) > 1 and not all(seeds):
            raise ValueError
        if url["sentinel"]:
            name, slash, database = path.removeprefix("/").partition("/")
            if not name or url["scheme"] == "unix":
                raise ValueError
            path, name = slash + database, unquote(name)
            with_ports = zip(seeds, ports, strict=True)
            seeds = [seed if port else f"{seed}:{_SENTINEL_PORT}" for seed, port in with_ports]
        options = dict(parse_qsl(url["query"] or ""))
        options.pop("protocol", None)  # replies are read as RESP2
        login = [options.pop(f"sentinel_{part}", "") for part in ("username", "password")]
        sentinel_user = ":".join(quote(part, safe="") for part in login) + "@"
        user = url["user"] or ""
        return RedisUrl(tuple(seeds), name, url["scheme"], user, sentinel_user, path, options)

    def of_server(self, address: Address) -> str:
        return f"{self.scheme}://{self.user}{address}{self.path}?{urlencode(self.options)}"

    def of_sentinel(self, address: Address) -> str:
        tls = {name: value for name, value in self.options.items() if name.startswith("ssl_")}
        return f"{self.scheme}://{self.sentinel_user}{address}?{urlencode(tls)}"
