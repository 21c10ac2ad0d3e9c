"""What PyInstaller would bundle, but Clubroom never loads."""

import re
import subprocess
import sys
from fnmatch import fnmatch
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports

Entry = tuple[str, str, str]

# Libraries mention these, for features that Clubroom does not use.
UNUSED_MODULES = [
    "_pytest",
    "attr",
    "hypothesis",
    "markdown_it",
    "mypy",
    "numpy.f2py",
    "numpy.fft",
    "numpy.polynomial",
    "numpy.testing",
    "pydoc_data",
    "pygments",
    "pytest",
    "setuptools",
    "sqlalchemy.ext.asyncio",
    "sqlalchemy.orm",
    "sqlalchemy.testing",
    "tkinter",
]

_UNUSED_FILES = (
    # Clubroom's windows and papers use three faces of each typeface.
    "font_source_*/*-Black*",
    "font_source_*/*Light*",
    "font_source_*/*[Bb]oldIt.*",
    "font_source_*/SourceSansPro-It.*",
    "font_source_*/SourceSerifPro-Bold.*",
    # No logo is offered in these formats.
    "*/plugins/imageformats/*qicns*",
    "*/plugins/imageformats/*qtga*",
    "*/plugins/imageformats/*qtiff*",
    "*/plugins/imageformats/*qwbmp*",
    # Clubroom speaks English, draws without OpenGL, and has a style of its own.
    "PySide6/*translations/*",
    "PySide6/opengl32sw.dll",
    "*/plugins/egldeviceintegrations/*",
    "*/plugins/styles/*",
    "*/plugins/wayland-graphics-integration-client/*",
    "*/plugins/xcbglintegrations/*",
    # These are for computers with no desktop.
    "*/plugins/generic/*",
    "*/plugins/platforms/*direct2d*",
    "*/plugins/platforms/*eglfs*",
    "*/plugins/platforms/*linuxfb*",
    "*/plugins/platforms/*minimal*",
    "*/plugins/platforms/*vkkhrdisplay*",
    "*/plugins/platforms/*vnc*",
    # Qt's sockets only join the launcher to the windows.
    "*/plugins/networkinformation/*",
    "*/plugins/tls/*",
    # Qt uses D-Bus by itself, and not through Python.
    "PySide6/QtDBus.*",
    # These need parts of Qt that are not installed.
    "*/plugins/imageformats/*qpdf*",
    "*/plugins/platforminputcontexts/*virtualkeyboard*",
    # Windows 10 and later have these.
    "api-ms-win-*",
    "ucrtbase.dll",
)

# Any Linux desktop has these, in versions that suit its own fonts, themes and drivers.
# libxkbcommon is bundled all the same. Its X11 half, which not every desktop has, shares its
# private structures, and can crash beside another version.
_DESKTOP_LIBRARIES = (
    "libatk*",
    "libbrotli*",
    "libcairo*",
    "libcrypto.so*",
    "libcups.*",
    "libdbus-1.*",
    "libfontconfig.*",
    "libfreetype.*",
    "libgcc_s.*",
    "libgdk*",
    "libgio-2.0.*",
    "libglib-2.0.*",
    "libgobject-2.0.*",
    "libgssapi_krb5.*",
    "libgthread-2.0.*",
    "libgtk-3.*",
    "libharfbuzz.*",
    "liblzma.so*",
    "libncursesw.*",
    "libpango*",
    "libreadline.*",
    "libsqlite3.*",
    "libssl.so*",
    "libstdc++.*",
    "libtinfo.*",
    "libX11*",
    "libz.so*",
    "libzstd.so*",
)


def without_docstrings(modules: list[Entry]) -> list[Entry]:
    """Have the libraries compiled as by `python -OO`. Clubroom's own docstrings are its help."""
    return [
        (name, source, kind if name.startswith("clubroom") else "PYMODULE-2")
        for name, source, kind in modules
    ]


def only_what_is_loaded(files: list[Entry]) -> list[Entry]:
    """Leave out the unused files, and then the shared libraries that only they needed."""
    kept = [entry for entry in files if not _is_unused(entry[0])]
    if sys.platform == "darwin":  # There Qt's libraries are folders, which must stay whole.
        return kept
    return _without_broken_links(_without_unneeded_libraries(kept))


def _is_unused(name: str) -> bool:
    patterns = _UNUSED_FILES + (_DESKTOP_LIBRARIES if sys.platform == "linux" else ())
    return any(fnmatch(Path(name).as_posix(), pattern) for pattern in patterns)


def _without_unneeded_libraries(files: list[Entry]) -> list[Entry]:
    """Keep the libraries that Python, its extensions or Qt's plug-ins lead to."""
    unneeded = {entry for entry in files if _is_loaded_only_by_linking(entry)}
    to_follow = [entry for entry in set(files) - unneeded if entry[2] in ("BINARY", "EXTENSION")]
    while to_follow:
        _, source, _ = to_follow.pop()
        linked_names = {name.lower() for name in _libraries_linked_by(source)}
        needed = {entry for entry in unneeded if Path(entry[0]).name.lower() in linked_names}
        unneeded -= needed
        to_follow += needed
    return [entry for entry in files if entry not in unneeded]


def _libraries_linked_by(binary: str) -> list[str]:
    if sys.platform == "win32":
        return [name for name, _ in get_imports(binary)]
    # Here PyInstaller would also list what the desktop's libraries need in their turn.
    return re.findall(
        r"NEEDED\s+(\S+)", subprocess.check_output(["objdump", "-p", binary], text=True)
    )


def _is_loaded_only_by_linking(entry: Entry) -> bool:
    name, _, kind = entry
    is_python = Path(name).name.startswith(("python3", "libpython3"))
    return kind == "BINARY" and not is_python and "plugins" not in Path(name).parts


def _without_broken_links(files: list[Entry]) -> list[Entry]:
    """Drop each link to a file that was left out. A link's source is what it points to."""
    names = {name for name, _, _ in files}
    return [entry for entry in files if entry[2] != "SYMLINK" or entry[1] in names]
