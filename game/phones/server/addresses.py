"""Which of this computer's addresses a phone on the same Wi-Fi is likely to reach."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network, IPv6Address

# In the order in which home routers and phones' hotspots use them. Few use the last, and many VPNs do.
_HOME_NETWORKS = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "100.64.0.0/10")]
_VIRTUAL = re.compile(
    r"virtual|vbox|vmware|vmnet|hyper-v|vethernet|wsl|docker|vpn|wireguard|tailscale|zerotier|\btap\b"
    r"|^(u?tun|tap|wg|zt|ppp|veth|virbr|br-|bridge)",
    re.IGNORECASE,
)
_INSIDE = re.compile(r"docker|wsl|^(veth[0-9a-f]|virbr|br-|podman|lx[cd]br)", re.IGNORECASE)  # no phone gets there
_WIRELESS = re.compile(r"wi-?fi|wireless|wlan|802\.11|^wl|^en0$", re.IGNORECASE)


def home_addresses(worked: str = "") -> list[str]:
    return ranked(_adapters(), worked)


def why_no_address() -> str:
    """The sentence, in the catalogues, for a computer that has no address for phones."""
    return lack_in(_adapters())


def _adapters() -> list[tuple[str, str]]:
    import ifaddr

    found = [(each.nice_name, ip.ip) for each in ifaddr.get_adapters() for ip in each.ips]
    return [(name, address if isinstance(address, str) else address[0]) for name, address in found]


def lack_in(found: Iterable[tuple[str, str]]) -> str:
    """What these adapters have in place of a home network.

    >>> lack_in([("lo", "::1"), ("wlan0", "2a02:b020::7")]), lack_in([("docker0", "172.17.0.1"), ("wlan0", "fe80::7")])
    ('phones.only_ipv6', 'phones.only_virtual')
    """
    found = list(found)
    if any(":" in address and IPv6Address(address).is_global for name, address in found if not _VIRTUAL.search(name)):
        return "phones.only_ipv6"
    inside = any(_INSIDE.search(name) and ":" not in address for name, address in found)
    return "phones.only_virtual" if inside else "phones.no_network"


def ranked(found: Iterable[tuple[str, str]], worked: str = "") -> list[str]:
    """The private ones among these adapters' addresses, the likeliest first.

    >>> ranked([("VirtualBox Host-Only", "192.168.56.1"), ("lo", "127.0.0.1"), ("Wi-Fi", "10.0.0.7")])
    ['10.0.0.7', '192.168.56.1']
    """
    last = len(_HOME_NETWORKS) - 1
    private = [
        (address != worked, rank == last, bool(_VIRTUAL.search(adapter)), not _WIRELESS.search(adapter), rank, address)
        for adapter, address in found
        if ":" not in address and not _INSIDE.search(adapter)
        for rank, network in enumerate(_HOME_NETWORKS)
        if IPv4Address(address) in network
    ]
    return list(dict.fromkeys(each[-1] for each in sorted(private)))


def may_listen_on(address: str) -> bool:
    """One IPv4 address that the internet cannot reach.

    >>> [may_listen_on(each) for each in ("192.168.1.5", "127.0.0.1", "0.0.0.0", "example.org")]
    [True, True, False, False]
    """
    try:
        parsed = IPv4Address(address)
    except ValueError:
        return False
    return not (parsed.is_global or parsed.is_unspecified or parsed.is_multicast or parsed.is_reserved)
