"""Which of this computer's addresses a phone on the same Wi-Fi is likely to reach."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network

# In the order in which home routers and phones' hotspots use them.
_HOME_NETWORKS = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_VIRTUAL = re.compile(
    r"virtual|vbox|vmware|vmnet|hyper-v|vethernet|wsl|docker|vpn|wireguard|tailscale|zerotier|\btap\b"
    r"|^(u?tun|tap|wg|zt|ppp|veth|virbr|br-|bridge)",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"wi-?fi|wireless|wlan|802\.11|^wl|^en0$", re.IGNORECASE)


def home_addresses(worked: str = "") -> list[str]:
    import ifaddr

    found = [(each.nice_name, ip.ip) for each in ifaddr.get_adapters() for ip in each.ips if isinstance(ip.ip, str)]
    return ranked(found, worked)


def ranked(found: Iterable[tuple[str, str]], worked: str = "") -> list[str]:
    """The private ones among these adapters' addresses, the likeliest first.

    >>> ranked([("VirtualBox Host-Only", "192.168.56.1"), ("lo", "127.0.0.1"), ("Wi-Fi", "10.0.0.7")])
    ['10.0.0.7', '192.168.56.1']
    """
    private = [
        (address != worked, bool(_VIRTUAL.search(adapter)), not _WIRELESS.search(adapter), rank, address)
        for adapter, address in found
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
