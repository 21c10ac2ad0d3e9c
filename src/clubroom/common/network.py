"""The addresses at which other devices can reach this computer."""

from ipaddress import IPv4Address


def addresses() -> list[str]:
    """List this computer's IPv4 addresses on its networks, the likeliest first."""
    import ifaddr  # Only now, so that a window opens sooner.

    found = [
        IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4
    ]
    usable = {each for each in found if not (each.is_loopback or each.is_link_local)}
    # This puts a router's usual 192.168 before the 172 and 10 of virtual networks.
    return [str(address) for address in sorted(usable, reverse=True)]
