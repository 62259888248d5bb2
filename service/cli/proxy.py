"""Which proxy, of those that the environment names, leads to an address.

httpx would set up all of them, and fail on one that the address has no use for.
"""

import ipaddress
from urllib.request import getproxies, proxy_bypass

import httpx


def proxy_for(url: httpx.URL) -> tuple[str, str] | None:
    """The name of its variable, and its URL."""
    if _is_loopback(url.host) or proxy_bypass(url.netloc.decode()):
        return None
    proxies = getproxies()
    # A catch-all is meant for the way out of this machine.
    for scheme in [url.scheme] if url.host == "localhost" else [url.scheme, "all"]:
        if proxy := proxies.get(scheme):
            return f"{scheme}_proxy", proxy if "://" in proxy else f"http://{proxy}"
    return None


def _is_loopback(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return False
    return address.is_loopback or address.is_unspecified
