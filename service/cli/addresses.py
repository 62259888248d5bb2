"""The addresses that `jinhua serve` prints, for this computer and for phones."""

from service import network


def own_url(bound: str, port: int) -> str:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(bound, bound)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def for_phones(bound: str, port: int) -> list[str]:
    """Returns lines with the addresses that phones can open, or else with what to do."""
    if bound != "0.0.0.0":
        return []
    # Docker Desktop's containers run on WSL's kernel, so a container is ruled out first.
    if network.is_container():
        return [
            "This is a container. Phones need the address of the computer that runs it, with the",
            "published port. Enter that on the front page, or set JINHUA_PUBLIC_URL.",
        ]
    hosts = network.hosts()
    if hosts and network.is_behind_wsl_nat():
        return [
            "Phones cannot reach WSL's virtual machine. In an administrator's PowerShell, run:",
            f"  netsh interface portproxy add v4tov4 listenport={port} listenaddress=0.0.0.0"
            f" connectport={port} connectaddress={hosts[0]}",
            f"Allow port {port} in the Windows firewall, and give phones the address that ipconfig",
            "shows for the Wi-Fi. WSL's mirrored networking needs no forwarding: see the guide.",
        ]
    return [f"On this network:  {url}" for url in network.urls_for_phones(bound, port)]
