"""Installs, uses, upgrades and uninstalls Clubroom, and fails if anything is amiss.

It runs on Windows' Python. It changes the user's Start menu and PATH, so it is for a machine that
is kept for testing. Under Wine, try-installer.sh runs it.
"""

import argparse
import ctypes
import os
import shutil
import struct
import subprocess
import sys
import time
import winreg
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

SCRIPTS = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(SCRIPTS))

from smoke import SECONDS_PER_COMMAND, wait_for_window, windows_by_title  # noqa: E402

FOLDER = Path(os.environ["LOCALAPPDATA"], "Programs", "Clubroom")
DATA = Path(os.environ["LOCALAPPDATA"], "clubroom")
PROGRAMS_MENU = Path(os.environ["APPDATA"], "Microsoft", "Windows", "Start Menu", "Programs")
MENU = PROGRAMS_MENU / "Clubroom"
LOGIN_FILE = PROGRAMS_MENU / "Startup" / "clubroom-sign-trial.cmd"
APPS_KEY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\Clubroom"
RACE_KEY = r"Software\Classes\.race"

ICON_BY_ENTRY = {
    "Clubroom": "clubroom",
    "Guess the number": "guess",
    "Tic-tac-toe": "tictactoe",
    "Yahtzee": "yahtzee",
    "Race desk": "race",
    "Shop sign": "sign",
}
# It is longer than NSIS can hold, and has an accent and a variable.
LONG_PATH = ";".join(rf"%USERPROFILE%\Café tools\{number}" for number in range(100))
# A race that someone saved among the program's own files.
SAVED_RACE = FOLDER / "Course d’été 10 km.race"
GUI_SUBSYSTEM, CONSOLE_SUBSYSTEM = 2, 3
WM_CLOSE = 0x10


def check(is_true: object, claim: str) -> None:
    if not is_true:
        sys.exit(f"FAILED: {claim}")
    print(f"ok: {claim}", flush=True)


def run(*command: str | Path) -> int:
    return subprocess.run(command, timeout=5 * SECONDS_PER_COMMAND, check=False).returncode


def soon(condition: Callable[[], object]) -> bool:
    deadline = time.monotonic() + SECONDS_PER_COMMAND
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.5)
    return bool(condition())


def registry_value(key: str, name: str = "") -> tuple[str, int] | None:
    """Read one of the user's values and its type, or return None if there is none."""
    with suppress(FileNotFoundError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, key) as opened:
        return winreg.QueryValueEx(opened, name)
    return None


def user_path_is(path: str) -> bool:
    return registry_value("Environment", "Path") == (path, winreg.REG_EXPAND_SZ)


@contextmanager
def long_user_path() -> Iterator[None]:
    usual = registry_value("Environment", "Path")
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, "Environment") as key:
        winreg.SetValueEx(key, "Path", 0, winreg.REG_EXPAND_SZ, LONG_PATH)
        try:
            yield
        finally:
            if usual:
                winreg.SetValueEx(key, "Path", 0, usual[1], usual[0])
            else:
                winreg.DeleteValue(key, "Path")


@contextmanager
def races_known_to_wine() -> Iterator[None]:
    """Under Wine, whose shell ignores a user's own associations, lend ours to the whole machine."""
    is_wine = hasattr(ctypes.windll.ntdll, "wine_get_version")
    keys = (RACE_KEY, r"Software\Classes\Clubroom.Race") if is_wine else ()
    for key in keys:
        run("reg", "copy", rf"HKCU\{key}", rf"HKLM\{key}", "/s", "/f")
    try:
        yield
    finally:
        for key in keys:
            run("reg", "delete", rf"HKLM\{key}", "/f")


@contextmanager
def window(title: str) -> Iterator[None]:
    """Wait for a window, and afterwards close it and wait until Clubroom has ended."""
    wait_for_window(title)
    try:
        yield
    finally:
        for handle in windows_by_title(title):
            ctypes.windll.user32.PostMessageW(handle, WM_CLOSE, 0, 0)
    check(soon(has_ended), f"the window {title} opens and closes")


def has_ended() -> bool:
    with suppress(PermissionError), (FOLDER / "clubroomw.exe").open("r+b"):
        return True
    return False


def subsystem_of(program: Path) -> int:
    """Read from an executable's header whether Windows gives it a console."""
    contents = program.read_bytes()
    (header,) = struct.unpack_from("<I", contents, 0x3C)
    return struct.unpack_from("<H", contents, header + 0x5C)[0]


def check_installed() -> None:
    for entry, icon in ICON_BY_ENTRY.items():
        shortcut = (MENU / f"{entry}.lnk").read_bytes()
        names_icon = f"{icon}.ico".encode("utf-16-le") in shortcut
        has_icon = names_icon and (FOLDER / "_internal" / "icons" / f"{icon}.ico").exists()
        check(has_icon and b"clubroomw.exe" in shortcut, f"{entry} is in the menu, with its icon")
    check(registry_value(APPS_KEY, "UninstallString"), "Clubroom is listed in Apps")
    check(user_path_is(f"{LONG_PATH};{FOLDER}"), "the PATH has the folder once, and all it had")
    check(subsystem_of(FOLDER / "clubroomw.exe") == GUI_SUBSYSTEM, "clubroomw has no console")
    check(subsystem_of(FOLDER / "clubroom.exe") == CONSOLE_SUBSYSTEM, "clubroom has a console")
    licences = (FOLDER / "LICENCES.txt").read_text("utf-8").upper()
    for words in ("PYTHON SOFTWARE FOUNDATION", "LESSER GENERAL", "DOWNLOAD.QT.IO", "OPEN FONT"):
        check(words in licences, f"the licences include {words}")


def try_using(installer: Path) -> None:
    program = FOLDER / "clubroom.exe"
    check(run(sys.executable, SCRIPTS / "smoke.py", program) == 0, "the smoke test passes")

    os.startfile(MENU / "Yahtzee.lnk")
    with window("Yahtzee$"):
        check(run(installer, "/S") == 2, "an upgrade is refused while Clubroom runs")

    check(run(program, "race", "sample") == 0, "a race is saved in the data folder")
    check(run(program, "race", "--db", SAVED_RACE, "sample") == 0, "one is saved by the program")
    with races_known_to_wine():
        os.startfile(SAVED_RACE)
    with window("invented.*Race desk$"):
        pass

    os.startfile(FOLDER / "clubroomw.exe", arguments="race --db nowhere.race show")
    with window("^Clubroom$"):  # The error's message box.
        pass


def try_upgrade(installer: Path) -> None:
    (FOLDER / "LICENCES.txt").write_text("The old version's.")
    LOGIN_FILE.parent.mkdir(exist_ok=True)
    LOGIN_FILE.write_text(f'@chcp 65001 >nul\n@start "Shop sign" "{FOLDER}\\clubroomw.exe"\n')
    check(run(installer, "/S") == 0, "it upgrades")
    check_installed()
    check(LOGIN_FILE.exists(), "the board still starts at login")
    check(run(FOLDER / "clubroom.exe", "race", "--db", SAVED_RACE, "show") == 0, "the race opens")


def try_uninstalling() -> None:
    users_files = {path: path.read_bytes() for path in (SAVED_RACE, DATA / "race" / "default.race")}
    # The uninstaller hands over to a copy of itself, whose last step is to leave Apps.
    run(FOLDER / "uninstall-clubroom.exe", "/S")
    check(soon(lambda: not registry_value(APPS_KEY, "UninstallString")), "it uninstalls")
    left = [path.name for path in FOLDER.iterdir() if not path.name.startswith(SAVED_RACE.name)]
    check(set(left) <= {"ucrtbase.dll"}, f"the program is gone, leaving {left}")
    check(not MENU.exists() and not LOGIN_FILE.exists(), "nothing is left in the Start menu")
    check(not registry_value(RACE_KEY), "races no longer open with it")
    check(user_path_is(LONG_PATH), "the PATH is as it was")
    for path, contents in users_files.items():
        check(path.read_bytes() == contents, f"the user's race in {path.parent} is untouched")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("installer", type=lambda path: Path(path).absolute())
    parser.add_argument("--c-library", help="Windows' ucrtbase.dll, which NumPy needs under Wine")
    options = parser.parse_args()
    check(not FOLDER.exists() and not DATA.exists(), f"neither {FOLDER} nor {DATA} is there yet")
    with long_user_path():
        check(run(options.installer, "/S") == 0, "it installs")
        check_installed()
        if options.c_library:
            shutil.copy(options.c_library, FOLDER)
        try_using(options.installer)
        try_upgrade(options.installer)
        try_uninstalling()
    shutil.rmtree(FOLDER)
    shutil.rmtree(DATA)


if __name__ == "__main__":
    main()
