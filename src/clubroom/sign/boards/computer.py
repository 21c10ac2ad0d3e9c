"""What this computer has, by which a board could be reached."""

from clubroom.common import network


class ThisComputer:
    """The real serial ports and network addresses. It fulfils `controller.ports.Computer`.

    The window makes one as it opens, so each library is loaded only when it is needed.
    """

    def serial_ports(self) -> dict[str, str]:
        from serial.tools.list_ports import comports

        return {port.device: port.product or "" for port in sorted(comports())}

    def network_addresses(self) -> list[str]:
        return network.addresses()
