"""The addresses at which phones can reach this server, found without connecting to anything."""

import socket
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network, ip_address

import psutil

from boomtable.server.settings import Settings

# Containers, virtual machines and VPNs have private addresses too, but no phone is on them.
VIRTUAL = (
    *("docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "lxc", "lxd"),
    *("cni", "podman", "bridge", "tun", "tap", "utun", "wg", "tailscale", "zt", "ppp", "awdl"),
    *("vnic", "zerotier", "wireguard", "openvpn", "nordlynx", "hamachi", "bluetooth"),
)
VIRTUALBOX = IPv4Network("192.168.56.0/24")
WIRELESS = ("wl", "wi-fi", "wifi", "wireless", "en0")
HOME_NETWORKS = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def rank(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    """Order ``(interface, address)`` pairs by how likely a phone is to share the network."""

    def doubt(interface: tuple[str, IPv4Address]) -> tuple[int, ...]:
        name, address = interface
        homes = [address in network for network in HOME_NETWORKS]
        return (
            name.startswith(VIRTUAL) or address in VIRTUALBOX,
            # Windows calls a virtual adapter "Ethernet 2". But a computer takes the first address
            # only on a network of its own making: on a real one, the router has it.
            address.packed[-1] == 1,
            not any(homes),
            not name.startswith(WIRELESS),
            [*homes, True].index(True),
        )

    found = [(name.lower(), IPv4Address(address)) for name, address in interfaces]
    usable = [each for each in found if not (each[1].is_loopback or each[1].is_link_local)]
    return [str(address) for _, address in sorted(usable, key=doubt)]


def interfaces() -> list[tuple[str, str]]:
    status = psutil.net_if_stats()
    return [
        (name, each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if each.family == socket.AF_INET and name in status and status[name].isup
    ]


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def listens_everywhere(settings: Settings) -> bool:
    return settings.host in ("0.0.0.0", "::", "")


def own_url(settings: Settings) -> str:
    """The address to open on this computer."""
    host = "127.0.0.1" if listens_everywhere(settings) else settings.host
    return f"http://{f'[{host}]' if ':' in host else host}:{settings.port}"


def shared_urls(settings: Settings) -> list[str]:
    """The addresses for other devices, likeliest first. There may be none."""
    if settings.public_url:
        return [settings.public_url.rstrip("/")]
    if listens_everywhere(settings):
        return [f"http://{address}:{settings.port}" for address in rank(interfaces())]
    return [] if is_loopback(settings.host) else [own_url(settings)]
