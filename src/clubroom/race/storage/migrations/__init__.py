"""The steps from an empty file to today's tables, in a module for each version.

A released step never changes.
"""

from clubroom.common.db.database import Schema
from clubroom.race.storage.migrations import (
    version_1,
    version_2,
    version_3,
    version_4,
    version_5,
    version_6,
    version_7,
    version_8,
    version_9,
    version_10,
    version_11,
)

_VERSIONS = (
    version_1,
    version_2,
    version_3,
    version_4,
    version_5,
    version_6,
    version_7,
    version_8,
    version_9,
    version_10,
    version_11,
)

SCHEMA = Schema("race", tuple(version.upgrade for version in _VERSIONS))
