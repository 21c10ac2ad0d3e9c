"""How the shop likes things."""

from dataclasses import dataclass
from enum import StrEnum

from clubroom.common.domain.entity import Entity
from clubroom.common.domain.money import Money
from clubroom.sign.model.board import BoardAddress, read_board


class Colour(StrEnum):
    AMBER = "amber"
    RED = "red"
    GREEN = "green"
    BLUE = "blue"
    WHITE = "white"


@dataclass(frozen=True, slots=True)
class Settings(Entity):
    """`speed` is in characters a second. `monitor` counts from 1."""

    name: str = "My shop"
    price: Money = Money(100)
    usual_cost: int = 1
    idle_text: str = "Advertise here. Ask inside."
    board: BoardAddress = read_board("screen")
    colour: Colour = Colour.AMBER
    speed: int = 6
    monitor: int = 1
    shut_on: frozenset[int] = frozenset()
