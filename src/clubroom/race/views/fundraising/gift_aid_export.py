"""Gift Aid claims as spreadsheets: the desk's own list, and HMRC's schedule."""

from collections.abc import Sequence
from itertools import count, takewhile
from pathlib import Path

from clubroom.common.domain.errors import StorageError
from clubroom.common.domain.text import counted, listed
from clubroom.common.files.exports import export_list
from clubroom.race.model.fundraising.claims import GiftAidAccount
from clubroom.race.model.fundraising.gift_aid import Donation
from clubroom.race.views.fundraising.columns import (
    DONATION_COLUMNS,
    HMRC_COLUMNS,
    INCOMPLETE_DONATION_COLUMNS,
)
from clubroom.race.views.fundraising.wording import claimed_note

_ROWS_IN_A_SCHEDULE = 1000


def export_gift_aid(account: GiftAidAccount, path: Path, for_hmrc: bool = False) -> str:
    """Save the donations that are ready to claim, and return the news for the user.

    Those that are held back go to another file, so that the claim can be sent as it is. HMRC's
    schedule goes on in further files, if it is too long for one.
    """
    ready = account.ready
    paths = []
    for number, part in enumerate(_parts_of(ready, for_hmrc), start=1):
        paths.append(path if number == 1 else _later_part(path, number))
        export_list(paths[-1], HMRC_COLUMNS if for_hmrc else DONATION_COLUMNS, part)
    news = [f"Saved {counted(len(ready), 'donation')} to {listed([each.name for each in paths])}."]

    # What an earlier, longer export left would be taken for part of this one.
    if stale := files_of_claim(path)[len(paths) :]:
        for each in reversed(stale):
            _remove(each)
        news.append(f"Removed {listed([each.name for each in stale])}, of an earlier export.")

    incomplete_path = _incomplete_part(path)
    held_back = account.held_back
    if held_back:
        export_list(incomplete_path, INCOMPLETE_DONATION_COLUMNS, held_back)
        how_many_lack = counted(len(held_back), "lacks", "lack")
        news.append(f"{how_many_lack} a detail: see {incomplete_path.name}.")
    elif incomplete_path.exists():  # It would mislead too.
        export_list(incomplete_path, INCOMPLETE_DONATION_COLUMNS, held_back)
        news.append(f"Emptied {incomplete_path.name}, as nothing is held back.")
    if note := claimed_note(account):
        news.append(note)
    return " ".join(news)


def files_in_the_way(account: GiftAidAccount, path: Path, for_hmrc: bool) -> list[Path]:
    """List the files beside `path` that an export to it would replace or remove."""
    part_count = len(_parts_of(account.ready, for_hmrc))
    replaced = [_later_part(path, number) for number in range(2, part_count + 1)]
    removed = takewhile(Path.is_file, (_later_part(path, n) for n in count(part_count + 1)))
    return [each for each in (*replaced, *removed, _incomplete_part(path)) if each.exists()]


def files_of_claim(path: Path) -> list[Path]:
    """List the first file of an export, and the later parts that stand beside it."""
    if not path.name:
        return [path]
    later_parts = (_later_part(path, number) for number in count(2))
    return [path, *takewhile(Path.is_file, later_parts)]


def _parts_of(ready: Sequence[Donation], for_hmrc: bool) -> list[Sequence[Donation]]:
    """Divide the donations among the files of an export, of which there is at least one."""
    if not (for_hmrc and ready):
        return [ready]
    starts = range(0, len(ready), _ROWS_IN_A_SCHEDULE)
    return [ready[start : start + _ROWS_IN_A_SCHEDULE] for start in starts]


def _incomplete_part(path: Path) -> Path:
    return path.with_stem(f"{path.stem} incomplete")


def _later_part(path: Path, number: int) -> Path:
    return path.with_stem(f"{path.stem} (schedule {number})")


def _remove(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise StorageError(
            f"Can't remove {path}, which an earlier export left: {error.strerror}.",
            "Remove it yourself, so that it is not sent with this claim.",
        ) from error
