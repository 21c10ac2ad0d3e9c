"""Builds dist/clubroom, a folder that runs with no Python installed (D8).

python3 scripts/freeze.py
"""

import subprocess
import sys

from environment import PYTHON, ROOT, prepare

PACKAGE = ROOT / "src" / "clubroom"
OPTIONS = (
    "--name=clubroom",
    "--noconfirm",
    "--log-level=WARN",
    "--specpath=build",
    "--paths=src",
    # These are imported by name, where PyInstaller can't see it.
    "--collect-submodules=clubroom",
    "--collect-submodules=sqlalchemy.dialects.sqlite",
    "--collect-submodules=sqlalchemy.dialects.postgresql",
    "--collect-submodules=psycopg_binary",
    # These hold files that are not code.
    f"--add-data={PACKAGE / 'common' / 'icons'}:clubroom/common/icons",
    f"--add-data={PACKAGE / 'race/views/results/results.html'}:clubroom/race/views/results",
    f"--add-data={PACKAGE / 'race/views/results/results.js'}:clubroom/race/views/results",
    f"--add-data={PACKAGE / 'sign/boards/browser/page'}:clubroom/sign/boards/browser/page",
    "--collect-data=font_source_sans_pro",
    "--collect-data=font_source_serif_pro",
    "--collect-all=anyascii",
    "--collect-all=chardet",
    # Libraries mention these, but Clubroom never needs them.
    "--exclude-module=tkinter",
    "--exclude-module=mypy",
    "--exclude-module=pytest",
    "--exclude-module=setuptools",
)

if __name__ == "__main__":
    prepare("requirements.lock", "requirements-build.lock")
    command = [PYTHON, "-m", "PyInstaller", *OPTIONS, PACKAGE / "__main__.py"]
    sys.exit(subprocess.call(command, cwd=ROOT))
