"""Telling which lines of a file are runners who are already on record."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from clubroom.common.errors import DoubtError
from clubroom.common.text import listed, searchable
from clubroom.race.model.runner import Runner

Given = Mapping[str, Any]
Keys = Callable[[Given], Iterable[object]]

_MOST_NAMED = 4


class Matching:
    """Matches by number, else by name with birth date or email, and never guesses (R1).

    `lines` holds what each line gives, by line number. With `by_person`, name and birth date or
    email count before the number. `namesakes_are_same` says what a name alone proves.
    """

    def __init__(
        self,
        runners: Sequence[Runner],
        lines: Mapping[int, Given],
        by_person: bool | None = None,
        namesakes_are_same: bool | None = None,
    ) -> None:
        self._lines = lines
        self._unmatched = dict(lines)
        self._unclaimed = {runner.number: runner for runner in runners}
        self._matches: dict[int, Runner] = {}
        self._doubts: dict[int, DoubtError] = {}
        if runners:
            self._match(runners, by_person, namesakes_are_same)

    @property
    def matches(self) -> Mapping[int, Runner]:
        return self._matches

    @property
    def doubts(self) -> Mapping[int, DoubtError]:
        """A line that is neither here nor among the matches is a new runner."""
        return self._doubts

    def _match(self, runners: Sequence[Runner], by_person: bool | None, same: bool | None) -> None:
        if not by_person:
            self._by_number()
        if by_person is None:
            self._question_numbers(runners)
        self._by(_all_marks)
        self._by(_any_mark)
        self._by_number()
        self._question_repeats()
        self._by_being_unchanged()
        if same is not False:
            self._by_name(is_enough=bool(same))

    def _by_number(self) -> None:
        for line, given in list(self._unmatched.items()):
            if runner := self._unclaimed.get(given.get("number")):  # type: ignore[arg-type]
                self._claim(line, runner)

    def _question_numbers(self, runners: Sequence[Runner]) -> None:
        """A line with one runner's number and another's name would give away the sponsors."""
        strangers = {
            line: given
            for line, runner in self._matches.items()
            if (given := self._lines[line])["name"] != runner.name
            or given.get("birth_date", runner.details.birth_date) != runner.details.birth_date
        }
        index = _indexed(runners, _any_mark) if strangers else {}
        for line, given in strangers.items():
            holder, found = self._matches[line], _found(index, _any_mark(given))
            others = [each for each in found if not _contradicts(given, each)]
            if others and holder not in others:
                del self._matches[line]
                self._doubts[line] = DoubtError(
                    f"The number is that of {holder}, but the details are those of {others[0]}.",
                    "Correct the number, in the file or at the desk.",
                    "match",
                )

    def _by(self, keys: Keys) -> None:
        index = _indexed(self._unclaimed.values(), keys) if self._unmatched else {}
        self._pair_off(
            {
                line: [each for each in _found(index, keys(given)) if not _is_another(given, each)]
                for line, given in self._unmatched.items()
            }
        )

    def _pair_off(self, candidates: Mapping[int, Sequence[Runner]]) -> None:
        rivals: dict[object, list[int]] = defaultdict(list)
        for line, runners in candidates.items():
            for runner in runners:
                rivals[runner.number].append(line)
        for line, runners in candidates.items():
            if not runners or line not in self._unmatched:
                continue
            lines = rivals[runners[0].number]
            if len(lines) == len(runners) and self._is_plain(lines, runners, candidates):
                for pair in zip(lines, runners, strict=True):
                    self._claim(*pair)
            else:
                self._doubt(line, _ambiguous(runners, [each for each in lines if each != line]))

    def _is_plain(
        self, lines: list[int], runners: Sequence[Runner], found: Mapping[int, Sequence[Runner]]
    ) -> bool:
        """One line for one runner, or as many lookalikes as before, each of them unchanged."""
        return len(lines) == 1 or all(
            line in self._unmatched
            and found[line] == runners
            and not runner.differing(self._lines[line])
            for line, runner in zip(lines, runners, strict=True)
        )

    def _question_repeats(self) -> None:
        """A line without a number that describes a runner whom another line has claimed."""
        unnumbered = self._unnumbered()
        index = _indexed(self._matches.values(), _any_mark) if unnumbered else {}
        for line, given in unnumbered.items():
            found = _found(index, _any_mark(given))
            if runners := [each for each in found if not _contradicts(given, each)]:
                cause = f"This is {runners[0]}, who is on another line too."
                self._doubt(line, DoubtError(cause, "Remove one, or give each a number.", ""))

    def _by_being_unchanged(self) -> None:
        """A file with nothing but names to go by must still not enter them twice."""
        self._pair_off(
            {
                line: [
                    each
                    for each in runners
                    if not (_marks(each.details._asdict()) or each.differing(self._lines[line]))
                ]
                for line, runners in self._namesakes().items()
            }
        )

    def _namesakes(self) -> dict[int, list[Runner]]:
        unnumbered = self._unnumbered()
        index = _indexed(self._unclaimed.values(), _name) if unnumbered else {}
        return {
            line: [each for each in _found(index, _name(given)) if not _contradicts(given, each)]
            for line, given in unnumbered.items()
        }

    def _unnumbered(self) -> dict[int, Given]:
        return {line: given for line, given in self._unmatched.items() if "number" not in given}

    def _by_name(self, is_enough: bool) -> None:
        namesakes = self._namesakes()
        if is_enough:
            self._pair_off(namesakes)
        for line, runners in namesakes.items():
            if len(runners) > 1 and line in self._unmatched:
                self._doubt(line, _ambiguous(runners, []))
            elif runners and line in self._unmatched:
                cause = f"This may be {runners[0]}, but only the name says so."
                self._doubt(line, DoubtError(cause, "Add the number.", "namesakes"))

    def _claim(self, line: int, runner: Runner) -> None:
        del self._unmatched[line], self._unclaimed[runner.number]
        self._matches[line] = runner

    def _doubt(self, line: int, doubt: DoubtError) -> None:
        del self._unmatched[line]
        self._doubts[line] = doubt


def _name(given: Given) -> list[object]:
    return [searchable(given["name"])]


def _marks(given: Given) -> list[object]:
    """What tells namesakes apart."""
    return [each for each in (given.get("birth_date"), (given.get("email") or "").lower()) if each]


def _any_mark(given: Given) -> list[object]:
    return [(*_name(given), mark) for mark in _marks(given)]


def _all_marks(given: Given) -> list[object]:
    return [(*_name(given), *marks)] if len(marks := _marks(given)) == 2 else []


def _is_another(given: Given, runner: Runner) -> bool:
    """A new number and another birth date make a child who shares a parent's name and email."""
    born = runner.details.birth_date
    return "number" in given and born is not None and given.get("birth_date", born) != born


def _contradicts(given: Given, runner: Runner) -> bool:
    entry = runner.details
    facts = (("birth_date", entry.birth_date), ("sex", entry.sex), ("age", entry.age))
    if any(known is not None and given.get(name, known) != known for name, known in facts):
        return True
    has_no_birth_dates = not (entry.birth_date and "birth_date" in given)
    emails = {each.lower() for each in (entry.email, given.get("email")) if each}
    return has_no_birth_dates and len(emails) == 2


def _indexed(runners: Iterable[Runner], keys: Keys) -> dict[object, list[Runner]]:
    index = defaultdict(list)
    for runner in runners:
        for key in keys(runner.details._asdict()):
            index[key].append(runner)
    return index


def _found(index: Mapping[object, Sequence[Runner]], keys: Iterable[object]) -> list[Runner]:
    return list({each.number: each for key in keys for each in index.get(key, ())}.values())


def _ambiguous(runners: Sequence[Runner], other_lines: Sequence[int]) -> DoubtError:
    who = listed(runners[:_MOST_NAMED], "or")
    too = f", and so could line {other_lines[0]}" if other_lines else ""
    return DoubtError(f"This could be {who}{too}.", "Add the number.", "")
