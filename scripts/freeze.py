"""Builds dist/clubroom, a folder that runs with no Python installed (D8).

python3 scripts/freeze.py
"""

import subprocess
import sys

from environment import PYTHON, ROOT, prepare

PACKAGE = ROOT / "src" / "clubroom"
# The applications and their commands are imported by name, where PyInstaller can't see it.
OPTIONS = (
    *("--name=clubroom", "--noconfirm", "--log-level=WARN", "--specpath=build", "--paths=src"),
    *("--collect-submodules=clubroom", "--collect-submodules=sqlalchemy.dialects.sqlite"),
    *("--collect-submodules=sqlalchemy.dialects.postgresql", "--collect-submodules=psycopg_binary"),
    f"--add-data={PACKAGE / 'common' / 'icons'}:clubroom/common/icons",
    f"--add-data={PACKAGE / 'race/views/results/results.html'}:clubroom/race/views/results",
    *(f"--collect-data={each}" for each in ("font_source_sans_pro", "font_source_serif_pro")),
    *("--collect-all=anyascii", "--collect-all=chardet"),
    *(f"--exclude-module={each}" for each in ("tkinter", "mypy", "pytest", "setuptools")),
)

prepare("requirements.lock", "requirements-build.lock")
command = [PYTHON, "-m", "PyInstaller", *OPTIONS, PACKAGE / "__main__.py"]
sys.exit(subprocess.call(command, cwd=ROOT))
