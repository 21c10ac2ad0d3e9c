"""The sex in which a runner is placed."""

from enum import StrEnum


class Sex(StrEnum):
    """The sex in which a runner is placed. A runner who gave none has None."""

    FEMALE = "F"
    MALE = "M"
    NON_BINARY = "X"
