"""Keeps `.venv` in step with the lock files, using nothing but the standard library."""

import contextlib
import errno
import importlib.util
import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
import venv
from collections.abc import Iterator
from pathlib import Path
from typing import IO

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")

# Marker files. A step is marked as done only at its end, so an interrupted one is done again.
# The marker of an installed lock file is a copy of that file in the environment.
CREATED = VENV / "created"
INSTALLING = VENV / "installing"

# The packages that Clubroom can do without where they have no wheel, and what is then lost.
OPTIONAL = {
    "psycopg-binary": "A PostgreSQL server can be used only once its library, libpq, is installed.",
    "windows-curses": "Tic-tac-toe plays in its window, but not in a terminal.",
}


class NoWheelError(Exception):
    """A locked package was found, but only in builds for other computers or other Pythons."""

    def __init__(self, package: str, version: str, other_wheels: list[str]) -> None:
        self.package = package
        mac_version = platform.mac_ver()[0]
        system = f"macOS {mac_version}" if mac_version else platform.platform()
        message = (
            f"{package} {version} is not made for this computer "
            f"({system}, {platform.machine()}, Python {platform.python_version()})."
        )
        tags = re.findall(
            rf"macosx_(\d+)_\d+_(?:universal2|{platform.machine()})", str(other_wheels)
        )
        oldest_macos = min(map(int, tags), default=0)
        if mac_version and int(mac_version.partition(".")[0]) < oldest_macos:
            message += f" It needs macOS {oldest_macos} or later."
        super().__init__(message)


def prepare(*locks: str) -> None:
    """Install whichever of the named lock files is new or has changed."""
    if all(map(_is_installed, locks)):
        return
    try:
        with _one_at_a_time():
            if not (CREATED.exists() and PYTHON.exists()):
                _create()
            for lock in locks:
                if not _is_installed(lock):
                    _install(lock)
    except KeyboardInterrupt:
        sys.exit("\nSetting up was interrupted. Run the same command again to finish it.")
    except OSError as error:
        sys.exit(f"Can't set up {VENV}: {error.strerror}. Check that it can be written to.")
    except NoWheelError as error:
        sys.exit(
            f"Can't set up: {error} An older version of it may do: to look for one, "
            "run `pip install .` in a virtual environment of your own."
        )
    except subprocess.CalledProcessError:
        sys.exit(
            "Setting up failed for the reason above. It needs a network connection and about "
            "500 MB of disk space. Run the same command again to finish it."
        )


def _is_installed(lock: str) -> bool:
    copy = VENV / lock
    return PYTHON.exists() and copy.exists() and copy.read_bytes() == (ROOT / lock).read_bytes()


@contextlib.contextmanager
def _one_at_a_time() -> Iterator[None]:
    """Make a second first run wait. The system frees the lock however its holder ends."""
    with (ROOT / ".venv.lock").open("a") as file:
        _wait_for_lock(file)
        yield


def _wait_for_lock(file: IO[str]) -> None:
    if sys.platform != "win32":
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX)
        return
    import msvcrt

    while True:
        try:
            msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
            return
        except OSError as error:
            if error.errno != errno.EDEADLOCK:  # With that, Windows gives up every ten seconds.
                raise


def _create() -> None:
    """Make an empty environment in which the checkout's `src` can be imported."""
    print(f"Setting up {VENV}. This happens once.", file=sys.stderr)
    has_ensurepip = importlib.util.find_spec("ensurepip") is not None
    if not has_ensurepip and importlib.util.find_spec("pip") is None:
        sys.exit(
            "This Python came without pip, so it can't install Clubroom's libraries. "
            "On Debian or Ubuntu: sudo apt install python3-venv"
        )
    venv.create(VENV, clear=True, symlinks=os.name != "nt", with_pip=has_ensurepip)
    # A relative path, so that the checkout can be moved.
    packages = next(VENV.glob("**/site-packages"))
    (packages / "clubroom.pth").write_text(os.path.relpath(ROOT / "src", packages) + "\n")
    CREATED.touch()


def _install(lock: str) -> None:
    print(f"Installing the libraries in {lock}.", file=sys.stderr)
    (VENV / lock).unlink(missing_ok=True)
    options = ["--require-hashes", "--no-deps", "--disable-pip-version-check"]
    was_interrupted = INSTALLING.exists()
    if was_interrupted:  # pip would take a half-written package for an installed one.
        options.append("--ignore-installed")
    INSTALLING.touch()
    _install_what_fits((ROOT / lock).read_text("utf-8"), options)
    INSTALLING.unlink()
    shutil.copyfile(ROOT / lock, VENV / lock)


def _install_what_fits(requirements: str, options: list[str]) -> None:
    """Install a lock's requirements, but for any optional package that has no wheel here."""
    try:
        _run_pip(requirements, options)
    except NoWheelError as error:
        if error.package not in OPTIONAL:
            raise
        print(f"{error} Going on without it. {OPTIONAL[error.package]}", file=sys.stderr)
        its_lines = rf"^{error.package}==.*\n(?: .*\n)*"  # Its hashes are indented below it.
        _install_what_fits(re.sub(its_lines, "", requirements, flags=re.MULTILINE), options)


def _run_pip(requirements: str, options: list[str]) -> None:
    """Install requirements, or raise `NoWheelError` or `subprocess.CalledProcessError`."""
    with tempfile.TemporaryDirectory() as folder:
        wanted, log = Path(folder, "requirements.txt"), Path(folder, "pip.log")
        wanted.write_text(requirements, "utf-8")
        log.touch()
        pip = subprocess.run(
            [*_pip_command(), "install", *options, "--log", log, "--requirement", wanted],
            stdin=subprocess.DEVNULL,  # Piped input is meant for Clubroom.
            stdout=sys.stderr,
            check=False,
        )
        if pip.returncode:
            _raise_if_no_wheel(log.read_text("utf-8", errors="replace"))
        pip.check_returncode()


def _raise_if_no_wheel(log: str) -> None:
    """Tell a package with no wheel from a network that is down, for which pip's error is the same.

    Only in the first case does pip's log list wheels of the wanted version that it passed over.
    """
    missing = re.search(r"No matching distribution found for ([\w-]+)==([\w.]+)", log)
    if not missing:
        return
    package, version = missing.groups()
    wheel_name = re.escape(f"{package.replace('-', '_')}-{version}-") + r"\S+?\.whl"
    if other_wheels := re.findall(wheel_name, log, re.IGNORECASE):
        raise NoWheelError(package, version, other_wheels)


def _pip_command() -> list[str | Path]:
    """Use the environment's own pip, or else the system's, aimed at the environment."""
    if any(PROGRAMS.glob("pip*")):
        return [PYTHON, "-I", "-m", "pip"]
    return [sys.executable, "-m", "pip", "--python", PYTHON]
