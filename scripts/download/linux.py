"""Making the Linux download's libraries smaller, with binutils, and holding it to its limit."""

import re
import struct
import subprocess
import sys
from pathlib import Path

from scripts.download.trimming import Entry

MOST_MEGABYTES = 150

# Qt asks ICU to sort text, to change its case, and about time zones. These parts of ICU's data
# are for breaking lines, for old encodings, and for other languages' names and alphabetical order.
_UNUSED_ICU_ITEMS = re.compile(
    r"/(brkitr|curr|lang|rbnf|region|translit|unit)/"
    r"|\.(cnv|cfu|spp)$|/unames\.icu$"
    r"|/coll/(?!root|res_index|ucadata|en)"
    r"|/zone/(?!en|root|pool|res_index|tzdbNames)"
    r"|^\w+/(?!en[._])[a-z]{2,3}(_\w+)?(?<!res_index)\.res$"
)
_ICU_ALIGNMENT = 16


def slimmed(files: list[Entry], work: Path) -> list[Entry]:
    """Replace the libraries that have parts which are never read by copies without them."""
    entries = []
    for name, source, kind in files:
        copy = work / "slimmed" / name
        copy.parent.mkdir(parents=True, exist_ok=True)
        if kind == "BINARY" and copy.name.startswith("libicudata."):
            _copy_icu_data(Path(source), copy)
        elif kind == "EXTENSION" or name.startswith("libpython"):
            # Not the wheels' own libraries, which have been patched in a way that strip breaks.
            subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], check=True)
        else:
            copy = Path(source)
        entries.append((name, str(copy), kind))
    return entries


def check_size(folder: Path) -> None:
    """Fail the build if the folder is over its limit."""
    megabytes = sum(path.lstat().st_size for path in folder.rglob("*")) / 1_000_000
    if megabytes > MOST_MEGABYTES:
        sys.exit(f"{folder} is {megabytes:.1f} MB, and the limit is {MOST_MEGABYTES}.")
    print(f"{folder} is {megabytes:.1f} MB.")


def _copy_icu_data(library: Path, copy: Path) -> None:
    """Link ICU's data library again without the unused items. It holds one archive and no code."""
    archive = copy.with_suffix(".dat")
    subprocess.run(["objcopy", "-O", "binary", "-j", ".rodata", library, archive], check=True)
    header, items = _read_icu_archive(archive.read_bytes())
    used = {name: item for name, item in items.items() if not _UNUSED_ICU_ITEMS.search(name)}
    archive.write_bytes(header + _icu_archive_body(used))

    symbol = f"icudt{library.name.split('.')[2]}_dat"  # From a name like libicudata.so.73.
    assembly = f"""
        .section .rodata
        .balign {_ICU_ALIGNMENT}
        .globl {symbol}
        .type {symbol}, %object
        {symbol}: .incbin "{archive.name}"
    """
    subprocess.run(["as", "-o", "icu.o"], input=assembly, text=True, cwd=copy.parent, check=True)
    link = ["ld", "-shared", "-z", "noexecstack", "-soname", copy.name, "-o", copy.name, "icu.o"]
    subprocess.run(link, cwd=copy.parent, check=True)


def _read_icu_archive(archive: bytes) -> tuple[bytes, dict[str, bytes]]:
    """Split an ICU archive into its header and its items by name.

    After the header come a count, the offsets of each item's name and data, the names and the data.
    """
    (header_size,) = struct.unpack_from("=H", archive)
    header, body = archive[:header_size], archive[header_size:]
    if b"CmnD" not in header:
        sys.exit("ICU's data is not in the format that scripts/download/linux.py knows.")
    (count,) = struct.unpack_from("=I", body)
    offsets = struct.unpack_from(f"={2 * count}I", body, 4)
    name_starts, starts = offsets[::2], offsets[1::2]
    ends = [*starts[1:], len(body)]
    items = {}
    for name_start, start, end in zip(name_starts, starts, ends, strict=True):
        name = body[name_start : body.index(b"\0", name_start)].decode()
        items[name] = body[start:end]
    return header, items


def _icu_archive_body(items: dict[str, bytes]) -> bytes:
    """Lay items out as `_read_icu_archive` found them. Each is already padded to the alignment."""
    names = [name.encode() + b"\0" for name in items]
    name_start = 4 + 8 * len(items)
    names_end = name_start + sum(map(len, names))
    padding = bytes(-names_end % _ICU_ALIGNMENT)
    start = names_end + len(padding)
    table = [struct.pack("=I", len(items))]
    for name, item in zip(names, items.values(), strict=True):
        table.append(struct.pack("=II", name_start, start))
        name_start += len(name)
        start += len(item)
    return b"".join([*table, *names, padding, *items.values()])
