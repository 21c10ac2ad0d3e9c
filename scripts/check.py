"""Runs every check. On Windows this stands for `./check`. Arguments go to pytest."""

import subprocess
import sys

from environment import PYTHON, ROOT, prepare

# Its own script names the path of the Python it was installed with, which a moved checkout breaks.
LINT_IMPORTS = "from importlinter.cli import lint_imports_command; lint_imports_command()"
CHECKS = {
    "ruff check": ["-m", "ruff", "check"],
    "ruff format": ["-m", "ruff", "format", "--check"],
    "mypy": ["-m", "mypy"],
    "import-linter": ["-c", LINT_IMPORTS, "--no-cache", "--no-logo"],
    "pytest": [
        "-m",
        "pytest",
        "--numprocesses=auto",
        "--maxprocesses=4",
        "--dist=worksteal",
        *sys.argv[1:],
    ],
}

prepare("requirements.lock", "requirements-dev.lock")
failed = []
for name, arguments in CHECKS.items():
    print(f"== {name}", flush=True)
    if subprocess.call([PYTHON, *arguments], cwd=ROOT) != 0:
        failed.append(name)
if failed:
    sys.exit(f"Failed: {', '.join(failed)}")
