"""The licences of everything in a download, gathered from wherever each file came from.

A file whose origin is unknown, or whose package has no licence, fails the build.
"""

import json
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from functools import cache
from importlib import metadata, resources
from pathlib import Path
from typing import NamedTuple

from clubroom import __version__
from scripts.download.trimming import Entry

ROOT = Path(__file__).resolve().parents[2]
PYTHON_FOLDER = Path(sys.base_prefix).resolve()

_RULE = "=" * 79
_LICENCE_FILE = re.compile(r"(licen[cs]e|copying|notice)(?!ref)(?!.*\.(pyc?|docx|rtf)$)", re.I)

# What some wheels leave unsaid: a note, and the SPDX names of the licences that it mentions.
_ADDITIONS = {
    "pyside6_essentials": (
        "Qt and Qt for Python are copyright The Qt Company Ltd and others. They are used unchanged "
        "under the GNU LGPL version 3, as shared libraries that you may replace.\n"
        "Their source is at https://download.qt.io/archive/qt/ and "
        "https://download.qt.io/official_releases/QtForPython/, under the version above.\n"
        "Qt includes ICU (on Linux, less its unused data), FreeType, HarfBuzz, libjpeg, libpng, "
        "libtiff, libwebp, PCRE2, zlib and others, whose notices are at "
        "https://doc.qt.io/qt-6/licenses-used-in-qt.html.",
        "LGPL-3.0 GPL-3.0 ICU FTL IJG Libpng libtiff Zlib",
    ),
    "shiboken6": ("This is part of Qt for Python. See PySide6_Essentials.", ""),
    "pyserial": ("Copyright 2001-2020 Chris Liechti.", "BSD-3-Clause"),
    "psycopg-binary": (
        "Its source is at https://github.com/psycopg/psycopg. It includes libpq (PostgreSQL "
        "licence) and OpenSSL (Apache 2.0). On Linux and macOS it may include OpenLDAP (OLDAP "
        "2.8), Kerberos and com_err (MIT), Cyrus SASL (BSD), and keyutils and libxcrypt "
        "(LGPL 2.1).",
        "PostgreSQL Apache-2.0 OLDAP-2.8 MIT BSD-3-Clause LGPL-2.1",
    ),
    "visual c++ runtime": (
        "Copyright Microsoft Corporation. It is redistributed under the terms at "
        "https://visualstudio.microsoft.com/license-terms/.",
        "",
    ),
    "libsqlite": ("SQLite is in the public domain: https://sqlite.org/copyright.html.", ""),
}


class Component(NamedTuple):
    """A package from which files were bundled, and the files that hold its licence."""

    name: str
    version: str
    licence_files: tuple[Path, ...]


def notices_for(entries: list[Entry]) -> str:
    """Write the text of LICENCES.txt for a download of these modules and files."""
    # PyInstaller's own code is in every executable.
    components = {_python(), _from_wheel(metadata.distribution("pyinstaller"))}
    for _, source, kind in entries:
        if kind != "SYMLINK" and source != "-":  # A namespace package has no file.
            components.add(_component_of(Path(source).resolve()))
    others = sorted(components - {_clubroom()}, key=lambda component: component.name.lower())
    parts = []
    first_user_of: dict[str, str] = {}
    for component in (_clubroom(), *others):
        parts.append(f"{_RULE}\n{component.name} {component.version}\n{_RULE}")
        for text in dict.fromkeys(_texts_of(component)):
            first_user = first_user_of.setdefault(text, component.name)
            if first_user == component.name:
                parts.append(text)
            else:
                title = text.strip().partition("\n")[0]
                parts.append(f'The text that starts "{title}" is above, under {first_user}.')
    return "\n\n".join(parts)


def _texts_of(component: Component) -> list[str]:
    texts = [path.read_text("utf-8", "replace") for path in component.licence_files]
    if component.name.lower() in _ADDITIONS:
        note, licence_names = _ADDITIONS[component.name.lower()]
        texts += [note, *map(_standard_text, licence_names.split())]
    if not texts:
        sys.exit(f"{component.name} has no licence file. Say what its licence is in {__file__}.")
    # Debian's notices refer to these, rather than repeat them.
    for path in sorted(set(re.findall(r"/usr/share/common-licenses/[\w.+-]*\w", "".join(texts)))):
        if Path(path).is_file():
            texts.append(Path(path).read_text("utf-8"))
    return texts


def _standard_text(spdx_name: str) -> str:
    return (resources.files("spdx") / "data" / f"{spdx_name}.txt").read_text("utf-8")


def _component_of(file: Path) -> Component:
    if component := _installed_files().get(file):
        return component
    # PyInstaller makes base_library.zip from Python's own modules.
    if file.name == "base_library.zip":
        return _python()
    if file.is_relative_to(ROOT / "src"):
        return _clubroom()
    if component := _from_debian(file):
        return component
    if file.is_relative_to(PYTHON_FOLDER) and "site-packages" not in file.parts:
        return _python()
    if file.name.lower().startswith(("msvcp140", "vcruntime140")):  # From Windows' own folders.
        return Component("Visual C++ runtime", "14", ())
    sys.exit(f"Can't tell which package {file} is from, so its licence can't be included.")


def _clubroom() -> Component:
    return Component("Clubroom", __version__, (ROOT / "LICENSE",))


@cache
def _python() -> Component:
    folders = (PYTHON_FOLDER, Path(sysconfig.get_path("stdlib")))
    files = _licence_files(path for folder in folders for path in folder.iterdir())
    return Component("Python", platform.python_version(), files)


@cache
def _installed_files() -> dict[Path, Component]:
    """Map each file that conda or pip installed to its package."""
    components = {}
    for record in PYTHON_FOLDER.glob("conda-meta/*.json"):
        package = json.loads(record.read_text("utf-8"))
        component = _from_conda(package)
        components.update({PYTHON_FOLDER / file: component for file in package["files"]})
    for distribution in metadata.distributions():
        component = _from_wheel(distribution)
        folder = Path(distribution.locate_file("")).resolve()
        components.update({folder / file: component for file in distribution.files or ()})
    return components


def _from_wheel(distribution: metadata.Distribution) -> Component:
    files = _licence_files(Path(file.locate()) for file in distribution.files or ())
    return Component(distribution.name, distribution.version, files)


def _from_conda(package: dict) -> Component:
    """Conda leaves licences in its cache, so build-installer.sh copies them to where Wine sees."""
    if package["name"] == "python":
        return _python()
    files = PYTHON_FOLDER.glob(f"licences/{package['name']}/*")
    return Component(package["name"], package["version"], _licence_files(files))


def _from_debian(file: Path) -> Component | None:
    """Find a shared library's package. Debian may know it under /lib or under /usr/lib."""
    if (
        not shutil.which("dpkg-query")
        or not file.is_relative_to("/usr/lib")
        or file.suffix == ".py"
    ):
        return None
    search = ["dpkg-query", "--search", f"*{file.as_posix().removeprefix('/usr')}"]
    package = subprocess.run(search, capture_output=True, text=True, check=False).stdout
    if not package:
        return None
    name = package.split(":")[0]
    files = tuple(Path("/usr/share/doc", name).glob("copyright"))
    return Component(name, "(a system package, whose source `apt-get source` fetches)", files)


def _licence_files(paths: Iterable[Path]) -> tuple[Path, ...]:
    return tuple(
        sorted(path for path in paths if _LICENCE_FILE.match(path.name) and path.is_file())
    )
