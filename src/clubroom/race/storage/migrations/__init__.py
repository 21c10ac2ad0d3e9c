"""The steps from an empty file to today's tables, in a module for each version.

A released step never changes.
"""

from clubroom.common.db.database import Schema
from clubroom.race.storage.migrations import version_1, version_2, version_3, version_4, version_5

SCHEMA = Schema(
    "race",
    (version_1.upgrade, version_2.upgrade, version_3.upgrade, version_4.upgrade, version_5.upgrade),
)
