"""Which addresses are on the public internet, by IANA's special-purpose address registries.

`ipaddress.is_global` is not used, because its answers differ between releases of Python.
"""

from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_network

Address = IPv4Address | IPv6Address
Network = IPv4Network | IPv6Network

_CARRY_IPV4 = IPv6Network("64:ff9b::/96"), IPv6Network("::ffff:0:0/96")
_GLOBAL_UNICAST = IPv6Network("2000::/3")
"""The rest of IPv6 is local, multicast or reserved."""

# The two blocks of protocol assignments are refused whole. The few parts of them that IANA calls
# globally reachable are no web servers, and their anycast addresses lead to the nearest router.
_NOT_PUBLIC = [
    ip_network(block)
    for blocks in {
        "this host": ["0.0.0.0/8", "127.0.0.0/8"],
        "private": ["10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16"],
        "shared by a carrier": ["100.64.0.0/10"],
        "link-local": ["169.254.0.0/16"],
        "protocol assignments": ["192.0.0.0/24", "2001::/23"],
        "tunnel relays": ["192.88.99.0/24"],
        "benchmarking": ["198.18.0.0/15"],
        "IPv4 documentation": ["192.0.2.0/24", "198.51.100.0/24", "203.0.113.0/24"],
        "IPv6 documentation": ["2001:db8::/32", "3fff::/20"],
        "multicast, reserved and broadcast": ["224.0.0.0/3"],
    }.values()
    for block in blocks
]


def destination(address: Address) -> Address:
    """Returns the IPv4 address that a mapped, NAT64 or 6to4 address leads to, or else itself."""
    if isinstance(address, IPv4Address):
        return address
    if any(address in network for network in _CARRY_IPV4):
        return IPv4Address(address.packed[-4:])
    return address.sixtofour or address


def is_public(address: Address) -> bool:
    unicast = isinstance(address, IPv4Address) or address in _GLOBAL_UNICAST
    return unicast and not any(address in network for network in _NOT_PUBLIC)
