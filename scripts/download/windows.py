"""What Windows and the installer are told about the Windows download."""

from pathlib import Path

from packaging.version import Version
from PyInstaller.utils.win32 import versioninfo

from clubroom import __version__
from clubroom.common.domain.catalogue import APPLICATIONS, LAUNCHER

_ENGLISH, _UNICODE = 0x0809, 1200


def version_of(executable: str) -> versioninfo.VSVersionInfo:
    """Make the details that Explorer and the Task Manager show for an executable."""
    numbers = (*Version(__version__).release, 0)
    details = {
        "ProductName": LAUNCHER.title,
        "FileDescription": LAUNCHER.title,
        "ProductVersion": __version__,
        "FileVersion": __version__,
        "OriginalFilename": f"{executable}.exe",
    }
    table = versioninfo.StringTable(
        f"{_ENGLISH:04X}{_UNICODE:04X}",
        [versioninfo.StringStruct(name, value) for name, value in details.items()],
    )
    return versioninfo.VSVersionInfo(
        ffi=versioninfo.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            versioninfo.StringFileInfo([table]),
            versioninfo.VarFileInfo([versioninfo.VarStruct("Translation", [_ENGLISH, _UNICODE])]),
        ],
    )


def describe_for_installer(folder: Path) -> None:
    """Write, beside the folder, the version and the lists that installer.nsi includes.

    With every file named, the uninstaller never has to delete a folder whole.
    """
    lines = [f'!define VERSION "{__version__}"', "!macro ForEachApplication action"]
    for application in (LAUNCHER, *APPLICATIONS):
        arguments = "" if application is LAUNCHER else application.name
        words = (
            application.name,
            application.title,
            application.summary,
            arguments,
            application.taskbar_id,
        )
        lines.append("!insertmacro ${action} " + " ".join(f'"{word}"' for word in words))
    lines += ["!macroend", "!macro DeleteInstalledFiles"]
    for path in sorted(folder.rglob("*"), reverse=True):  # A folder comes after its contents.
        command = "RMDir" if path.is_dir() else "Delete"
        lines.append(f'{command} "$INSTDIR\\{path.relative_to(folder)}"')
    lines.append("!macroend\n")
    folder.with_suffix(".nsh").write_text("\n".join(lines), "utf-8-sig")
