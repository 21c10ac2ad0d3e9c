"""The values that the shopkeeper gives to the use cases, once they have been read from a form."""

from datetime import date
from typing import NamedTuple

from clubroom.common.domain.money import Money
from clubroom.sign.model.display.look import PLAIN, Look
from clubroom.sign.model.schedule import Schedule


class ClientDetails(NamedTuple):
    """A client's ID, name, address and phone number, as the shopkeeper gives them (S1)."""

    id: str
    name: str
    address: str
    phone: str


class TopUpRequest(NamedTuple):
    """A sale of units to a client. If `paid` is None, each costs the shop's price.

    A `unit_price` that a form has shown stands in for that, so that a change made elsewhere
    can't alter a sale that is under way.
    """

    units: int
    paid: Money | None = None
    unit_price: Money | None = None


class NewClientRequest(NamedTuple):
    """A client who is to be added to the book, with any credit that they buy to start with."""

    details: ClientDetails
    top_up: TopUpRequest | None = None


class CorrectionRequest(NamedTuple):
    """A change to a client's units, a sum of money to give back to them, or both, and why."""

    units: int
    reason: str
    money_back: Money = Money()


class MessageTerms(NamedTuple):
    """What a message is to say, for how many more days, at what daily cost and when (S3).

    With no `cost` it has the shop's usual one. With no `start`, a new message starts on the first
    open day that has time for its `schedule`, and a corrected one keeps its start.
    """

    text: str
    days: int
    cost: int | None = None
    start: date | None = None
    last_date: date | None = None
    schedule: Schedule = Schedule()
    look: Look = PLAIN


class BookingRequest(NamedTuple):
    """A message that is to be booked. With no client's ID, it is the shop's own advert (S9)."""

    client_id: str | None
    terms: MessageTerms
