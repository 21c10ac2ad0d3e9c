"""The shop's settings: its name, its prices, its board, and its days and hours."""

from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from typing import TypedDict

from clubroom.common.domain.entity import Entity
from clubroom.common.domain.errors import field_error
from clubroom.common.domain.money import Money
from clubroom.sign.model.board import BoardAddress, read_board
from clubroom.sign.model.books.receipt import Vat
from clubroom.sign.model.display.look import Colour
from clubroom.sign.model.schedule import OpeningHours


class OutOfHours(StrEnum):
    """What the board does outside the opening hours, and on shut days."""

    IDLE = "idle"
    DARK = "dark"


class ChargeFor(StrEnum):
    """Which of a message's days cost a day and its units: all, or those that it was shown on."""

    BOOKED = "booked"
    SHOWN = "shown"


@dataclass(frozen=True, slots=True)
class Settings(Entity):
    """All that the shopkeeper can choose about the shop and its board, with the usual values."""

    name: str = "My shop"
    price: Money = Money(100)  # Of one unit.
    usual_cost: int = 1  # In units a day.
    idle_text: str = "Advertise here. Ask inside."
    board: BoardAddress = read_board("screen")
    colour: Colour = Colour.AMBER
    speed: int = 6  # In characters a second.
    monitor: int = 1  # Counting from 1.
    shut_on: frozenset[int] = frozenset()  # Weekdays, from 0 for Monday.
    address: str | None = None
    vat_number: str | None = None
    vat_rate: Decimal = Decimal(20)  # In per cent. Prices include it.
    opening_hours: OpeningHours = OpeningHours()
    out_of_hours: OutOfHours = OutOfHours.IDLE
    charge_for: ChargeFor = ChargeFor.BOOKED
    show_time: bool = False  # On a screen or a browser.

    @property
    def vat(self) -> Vat | None:
        """The VAT that today's sales include. A shop with no VAT number charges none."""
        return Vat(self.vat_number, self.vat_rate) if self.vat_number else None

    def require_address_for_vat(self) -> None:
        """Refuse a VAT number with no address, since a VAT invoice must show both."""
        if self.vat_number and not self.address:
            raise field_error("address", "A VAT receipt must show the shop's address.", "Give it.")


class SettingsChanges(TypedDict, total=False):
    """New values for some of the `Settings`. Those that are left out stay as they are."""

    name: str
    price: Money
    usual_cost: int
    idle_text: str
    board: BoardAddress
    colour: Colour
    speed: int
    monitor: int
    shut_on: frozenset[int]
    address: str | None
    vat_number: str | None
    vat_rate: Decimal
    opening_hours: OpeningHours
    out_of_hours: OutOfHours
    charge_for: ChargeFor
    show_time: bool
