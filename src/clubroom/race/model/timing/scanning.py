"""The rules for timing with a scanner alone, where reading a number takes its time too.

A time that is already waiting is used first, since Space may be pressed for a bunch who are then
scanned in turn. But one that has waited long was probably a slip. The scan then takes its own time
as well, so that deleting either of the two puts everything right.
"""

from clubroom.race.model.timing.pairing import Pairing

_LONGEST_WAIT = 60_000


def needs_own_time(pairing: Pairing, row: int, now: int) -> bool:
    """Whether the number that has just been scanned into a row should take a time (R2)."""
    if row >= len(pairing.taps):
        return True
    return now - pairing.taps[row].moment > _LONGEST_WAIT or _is_displaced(pairing, row - 1)


def stale_wait(pairing: Pairing, row: int) -> int | None:
    """Measure how long a row's time had waited when its number was scanned, if that was too long.

    The rows below it are then out of step too, but only the one to mend is reported.
    """
    if not _is_displaced(pairing, row) or _is_displaced(pairing, row - 1):
        return None
    own_tap = pairing.tap_taken_by(pairing.bibs[row])
    assert own_tap
    wait = own_tap.moment - pairing.taps[row].moment
    return wait if wait > _LONGEST_WAIT else None


def stale_rows(pairing: Pairing) -> list[int]:
    """List the rows that have a `stale_wait`."""
    scanned = (row for row, bib in enumerate(pairing.bibs) if pairing.tap_taken_by(bib))
    return [row for row in scanned if stale_wait(pairing, row)]


def _is_displaced(pairing: Pairing, row: int) -> bool:
    """Whether a row's number took a time of its own, but is paired with an earlier one."""
    if not 0 <= row < min(len(pairing.bibs), len(pairing.taps)):
        return False
    own_tap = pairing.tap_taken_by(pairing.bibs[row])
    return own_tap is not None and own_tap > pairing.taps[row]
