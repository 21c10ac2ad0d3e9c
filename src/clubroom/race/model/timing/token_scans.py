"""The reading of a scanner's list of athletes' barcodes and finish tokens, as at a parkrun.

Each finisher is handed a token with their place, such as P0003, and has it scanned with their own
barcode later. So the scans are in no order, and those of several scanners can simply be joined.
"""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import counted, quoted, some_of
from clubroom.race.model.timing.marks import UNKNOWN_FINISHER, bib_text, number_in

_TOKEN = re.compile(r"\bP([0-9]{3,5})\b", re.IGNORECASE)
_ATHLETE = re.compile(r"\bA[0-9]{1,9}\b", re.IGNORECASE)
_TIME_OF_SCAN = re.compile(r"[0-9]:[0-9]{2}")
_FIRST_CELL = re.compile(r'[^\s,;"|]+(?=["\s]*[,;|\t])')
_NUMBER_AND_TOKEN = re.compile(r"[0-9]+[,;\t] ?P0[0-9]{3}")
_MOST_NAMED = 10


class Scan(NamedTuple):
    """An athlete's number and the place on their token. A scanner may have missed either."""

    athlete: str | None
    token: int | None


def is_list_of_scans(lines: Sequence[str]) -> bool:
    """Whether some lines come from a scanner, and are not race numbers that begin with P."""
    if any(map(starts_scanner_file, lines)):
        return True
    with_tokens = [line for line in lines if _TOKEN.search(line)]
    if with_tokens and all(_NUMBER_AND_TOKEN.fullmatch(line) for line in with_tokens):
        return True
    if any(_ATHLETE.search(line) or _TIME_OF_SCAN.search(line) for line in with_tokens):
        return True
    has_first_token = any(re.search(r"\bP0001\b", line) for line in with_tokens)
    return has_first_token and any(map(_ATHLETE.search, lines))


def starts_scanner_file(line: str) -> bool:
    """Whether this is the line with which parkrun's app, Virtual Volunteer, begins its scans."""
    return line.lower().startswith("start of file")


def scan_in_line(line: str) -> Scan | None:
    """Read a line such as "A406,P0003,18/04/2027 12:44:02", or return None if it is no scan."""
    tokens = [int(digits) for digits in _TOKEN.findall(line)]
    athletes = _ATHLETE.findall(line)
    if len(tokens) > 1 or len(athletes) > 1:
        raise ClubroomError(f"{quoted(line)} is more than one scan.", "Give one to a line.")
    first_cell = _FIRST_CELL.match(line)
    # A club may scan its own race numbers in place of parkrun's barcodes.
    if not athletes and first_cell and number_in(first_cell[0]) and not _TOKEN.match(line):
        athletes = [first_cell[0]]
    athlete = bib_text(athletes[0]) if athletes else None
    token = tokens[0] if tokens and tokens[0] > 0 else None
    return Scan(athlete, token) if athlete or token else None


def numbers_in_token_order(scans: Sequence[Scan], notices: list[str]) -> list[str]:
    """List the athletes from token 1 on, with ? in each place that nobody is known to have (R2).

    An athlete gets only their earliest token, and a token goes to the first who is scanned with it
    and has no earlier one. Whatever is assumed or left out is added to `notices`.
    """
    if not any(scan.athlete and scan.token for scan in scans):
        scans = _paired(scans)
    athletes_by_token: dict[int, dict[str, None]] = defaultdict(dict)  # Each is an ordered set.
    for athlete, token in scans:
        if token:
            athletes_by_token[token].update({athlete: None} if athlete else {})
    if not athletes_by_token:
        raise ClubroomError("There is no token in the file.", "Check that it is the right one.")

    tokens_by_athlete: dict[str, int] = {}
    for token in sorted(athletes_by_token):
        unplaced = [each for each in athletes_by_token[token] if each not in tokens_by_athlete]
        if unplaced:
            tokens_by_athlete[unplaced[0]] = token
    numbers = [UNKNOWN_FINISHER] * max(athletes_by_token)
    for athlete, token in tokens_by_athlete.items():
        numbers[token - 1] = athlete

    notices.append("The numbers were put in the order of their tokens.")
    if unknown := [str(place) for place, each in enumerate(numbers, 1) if each == UNKNOWN_FINISHER]:
        places = counted(len(unknown), "place is", "places are")
        notices.append(f"{places} kept for someone unknown: {some_of(unknown, _MOST_NAMED)}.")
    notices += _notices_of_lost_scans(scans, tokens_by_athlete, numbers)
    return numbers


def _paired(scans: Sequence[Scan]) -> list[Scan]:
    """Join each athlete to the next token, for a scanner that gives every barcode a line."""
    paired: list[Scan] = []
    for scan in scans:
        if scan.token and paired and paired[-1].token is None:
            paired[-1] = paired[-1]._replace(token=scan.token)
        else:
            paired.append(scan)
    return paired


def _notices_of_lost_scans(
    scans: Sequence[Scan], tokens_by_athlete: Mapping[str, int], numbers: Sequence[str]
) -> list[str]:
    second_tokens, shared_tokens, without_token = [], [], []
    for athlete, token in dict.fromkeys(scans):
        if athlete is None:
            continue
        given = tokens_by_athlete.get(athlete)
        if token is None:
            if given is None:
                without_token.append(athlete)
        elif given is not None and given < token:
            second_tokens.append(f"{athlete} has token {given} and not {token}")
        elif given != token:
            shared_tokens.append(f"token {token} went to {numbers[token - 1]} and not {athlete}")
    notices = []
    if second_tokens:
        notices.append(
            f"Of an athlete's two tokens the earlier counts: {some_of(second_tokens, _MOST_NAMED)}."
        )
    if shared_tokens:
        notices.append(
            f"Of a token's two athletes the first counts: {some_of(shared_tokens, _MOST_NAMED)}."
        )
    if without_token:
        notices.append(f"Left out, for having no token: {some_of(without_token, _MOST_NAMED)}.")
    return notices
