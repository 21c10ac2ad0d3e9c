"""PyInstaller's recipe for the folder that runs with no Python installed (D8).

scripts/freeze.py runs it. So can any Python that has the locked libraries:

    python -m PyInstaller scripts/download/clubroom.spec

PyInstaller supplies the names that are not imported here.
"""

import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

ROOT = Path(SPECPATH).parents[1]
sys.path[:0] = [str(ROOT), str(ROOT / "src")]

from clubroom import __version__
from clubroom.common.domain.catalogue import LAUNCHER
from scripts.download import icons, licences, linux, trimming

WORK = Path(workpath)

analysis = Analysis(
    [str(ROOT / "src" / "clubroom" / "__main__.py")],
    pathex=[str(ROOT / "src")],
    # These are imported by name, where PyInstaller can't see it.
    hiddenimports=[
        *collect_submodules("clubroom"),
        *collect_submodules("sqlalchemy.dialects.sqlite"),
        *collect_submodules("sqlalchemy.dialects.postgresql"),
        *collect_submodules("anyascii"),
        *collect_submodules("chardet"),
    ],
    # Every file in these packages that is not code: icons, pages, styles, fonts and tables.
    datas=[
        *collect_data_files("clubroom"),
        *collect_data_files("font_source_sans_pro", includes=["**/*.ttf"]),
        *collect_data_files("font_source_serif_pro", includes=["**/*.ttf"]),
        *collect_data_files("anyascii"),
        *collect_data_files("chardet"),
    ],
    excludes=trimming.UNUSED_MODULES,
)
files = trimming.only_what_is_loaded(analysis.binaries + analysis.datas)
notices = licences.notices_for(analysis.pure + files)
modules = PYZ(trimming.without_docstrings(analysis.pure))


def executable(name, **options):
    return EXE(modules, analysis.scripts, name=name, exclude_binaries=True, upx=False, **options)


def collect(*executables, files):
    """Make the folder, with the licences beside the executables, and return what made it."""
    collected = COLLECT(*executables, files, name="clubroom", upx=False)
    Path(collected.name, "LICENCES.txt").write_text(notices, "utf-8")
    return collected


if sys.platform == "win32":
    from scripts.download import windows

    files += icons.windows_icons(WORK)
    icon = str(WORK / f"{LAUNCHER.name}.ico")
    folder = collect(
        executable("clubroom", icon=icon, version=windows.version_of("clubroom")),
        executable("clubroomw", icon=icon, version=windows.version_of("clubroomw"), console=False),
        files=files,
    )
    windows.describe_for_installer(Path(folder.name))
    icons.save_installer_picture(Path(folder.name).with_suffix(".bmp"))
elif sys.platform == "darwin":
    (WORK / "LICENCES.txt").write_text(notices, "utf-8")
    BUNDLE(
        collect(executable("clubroom", console=False), files=files),
        [("LICENCES.txt", str(WORK / "LICENCES.txt"), "DATA")],
        name="Clubroom.app",
        icon=str(icons.mac_icon(WORK)),
        bundle_identifier="clubroom.launcher",
        version=__version__,
    )
else:
    folder = collect(executable("clubroom"), files=linux.slimmed(files, WORK))
    linux.check_size(Path(folder.name))
