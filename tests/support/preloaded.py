"""What the process from which commands are forked does once, so that no command need repeat it."""

import gc
import importlib
import pkgutil

from clubroom.common.parsing.decoding import detect_encoding

SLOW_MODULES = """
    alembic.migration alembic.operations click filelock flask platformdirs psycopg rich.progress
    rich.table sqlalchemy.dialects.postgresql sqlalchemy.dialects.sqlite waitress.server xlsxwriter
    clubroom.cli clubroom.race.controller.desk clubroom.sign.controller.shop
"""
# None of these loads Qt until a window or a document is asked for.
WHOLE_PACKAGES = """
    clubroom.race.cli clubroom.race.storage clubroom.sign.cli clubroom.sign.storage
    clubroom.yahtzee.cli clubroom.yahtzee.storage
"""

for name in SLOW_MODULES.split():
    importlib.import_module(name)
for name in WHOLE_PACKAGES.split():
    for module in pkgutil.walk_packages(importlib.import_module(name).__path__, f"{name}."):
        importlib.import_module(module.name)
detect_encoding(b"This loads the detector's tables.")
gc.freeze()  # Or a command's collections would copy all of this process's memory.
