"""This computer's addresses on its networks. They change when a laptop joins another Wi-Fi."""

import platform
import subprocess
from functools import cache
from pathlib import Path

import ifaddr

_CONTAINER_MARKERS = (Path("/.dockerenv"), Path("/run/.containerenv"))  # Docker's and Podman's


def urls_for_phones(bound: str, port: int | str) -> list[str]:
    """Returns none if phones are not let in, or if they need an address that is not seen here."""
    if bound != "0.0.0.0" or is_container() or is_behind_wsl_nat():
        return []
    return [f"http://{host}:{port}" for host in hosts()]


def hosts() -> list[str]:
    # WSL gives the loopback adapter an address in 10.0.0.0/8 too, for its DNS.
    adapters = [adapter for adapter in ifaddr.get_adapters() if adapter.name != "lo"]
    found = [str(ip.ip) for adapter in adapters for ip in adapter.ips if ip.is_IPv4]
    return [host for host in found if not host.startswith(("127.", "169.254."))]


def is_container() -> bool:
    return any(marker.exists() for marker in _CONTAINER_MARKERS)


@cache
def is_behind_wsl_nat() -> bool:
    """WSL 1 and WSL 2's other networking modes have an address on the real network."""
    try:
        answer = subprocess.run(["wslinfo", "--networking-mode"], capture_output=True, check=False)
    except OSError:
        # A WSL 2 that is too old for wslinfo always uses NAT. WSL 1's kernel ends in "Microsoft".
        return "microsoft-standard" in platform.release()
    return answer.stdout.strip() == b"nat"
