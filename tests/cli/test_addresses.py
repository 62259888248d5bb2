"""What `jinhua serve` offers to phones. WSL is simulated by its kernel's name and its wslinfo."""

import ifaddr
import pytest

from service import network
from service.cli import addresses

WSL_1, WSL_2 = "4.4.0-19041-Microsoft", "5.15.133.1-microsoft-standard-WSL2"
ADAPTERS = {"lo": ["127.0.0.1", "10.255.255.254"], "eth0": ["172.30.98.7"], "eth1": ["169.254.1.2"]}


@pytest.fixture
def offered(monkeypatch, tmp_path):
    def offered(kernel, mode=None, container=False, bound="0.0.0.0"):
        adapters = [
            ifaddr.Adapter(name, name, [ifaddr.IP(host, 24, name) for host in hosts])
            for name, hosts in ADAPTERS.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
        monkeypatch.setattr("platform.release", lambda: kernel)
        monkeypatch.setattr(network, "_CONTAINER_MARKERS", [tmp_path / ".dockerenv"])
        monkeypatch.setenv("PATH", str(tmp_path))
        if mode:
            wslinfo = tmp_path / "wslinfo"
            wslinfo.write_text(f'#!/bin/sh\n[ "$1" = --networking-mode ] && echo {mode}\n')
            wslinfo.chmod(0o700)
        if container:
            (tmp_path / ".dockerenv").touch()
        network.is_behind_wsl_nat.cache_clear()
        return "\n".join(addresses.for_phones(bound, 8123))

    yield offered
    network.is_behind_wsl_nat.cache_clear()


@pytest.mark.parametrize(
    ("kernel", "mode"),
    [("6.1.0-28-amd64", None), (WSL_1, None), (WSL_1, "wsl1"), (WSL_2, "mirrored")],
)
def test_an_address_on_the_real_network_is_offered(offered, kernel, mode):
    assert offered(kernel, mode) == "On this network:  http://172.30.98.7:8123"


@pytest.mark.parametrize(("kernel", "mode"), [(WSL_2, "nat"), (WSL_2, None), ("6.9-own", "nat")])
def test_under_wsl_with_nat_it_says_how_to_forward_the_port(offered, kernel, mode):
    said = offered(kernel, mode)
    assert "listenport=8123 listenaddress=0.0.0.0 connectport=8123" in said
    assert "connectaddress=172.30.98.7\n" in said
    assert "http://" not in said


def test_a_container_offers_no_address_of_its_own_even_on_wsl(offered):
    said = offered(WSL_2, container=True)
    assert "the computer that runs it" in said
    assert "172.30.98.7" not in said


def test_nothing_is_offered_when_phones_are_not_let_in(offered):
    assert offered(WSL_2, "nat", bound="127.0.0.1") == ""


@pytest.mark.parametrize(
    ("bound", "host"), [("0.0.0.0", "127.0.0.1"), ("::", "[::1]"), ("10.0.0.5", "10.0.0.5")]
)
def test_the_address_for_this_computer(bound, host):
    assert addresses.own_url(bound, 8123) == f"http://{host}:8123"


def test_about_has_the_present_addresses_for_this_computer_alone(offered, api_with, monkeypatch):
    def told(caller="127.0.0.1", bound="0.0.0.0"):
        environ = {"REMOTE_ADDR": caller, "SERVER_NAME": bound, "SERVER_PORT": "8123"}
        return client.get("/about", environ_overrides=environ).json["network_urls"]

    client = api_with().app.test_client()
    offered("6.1.0-28-amd64")
    assert told() == ["http://172.30.98.7:8123"]
    assert told(caller="172.30.98.8") == told(bound="127.0.0.1") == []
    monkeypatch.setattr(network, "hosts", lambda: ["192.168.1.20"])
    assert told() == ["http://192.168.1.20:8123"]
    offered(WSL_2, "nat")
    assert told() == []
