"""What this computer has, by which a board could be reached."""

from ipaddress import IPv4Address


class ThisComputer:
    """The real serial ports and network addresses. It fulfils `controller.ports.Computer`.

    The window makes one as it opens, so each library is loaded only when it is needed.
    """

    def serial_ports(self) -> dict[str, str]:
        from serial.tools.list_ports import comports

        return {port.device: port.product or "" for port in sorted(comports())}

    def network_addresses(self) -> list[str]:
        import ifaddr

        addresses = [
            IPv4Address(ip.ip)
            for adapter in ifaddr.get_adapters()
            for ip in adapter.ips
            if ip.is_IPv4
        ]
        usable = {each for each in addresses if not (each.is_loopback or each.is_link_local)}
        # This puts a shop router's usual 192.168 before the 172 and 10 of virtual networks.
        return [str(address) for address in sorted(usable, reverse=True)]
