"""Telling which lines of a file are runners who are already on record."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from enum import StrEnum

from clubroom.common.domain.errors import AmbiguousInputError
from clubroom.common.domain.text import listed
from clubroom.race.model.entries.identity_checks import (
    Given,
    Keys,
    all_marks,
    any_mark,
    contradicts,
    differs_in_person,
    found_in,
    indexed,
    is_child,
    name_key,
)
from clubroom.race.model.entries.runner import Runner

_MOST_NAMED = 4


class MatchPrecedence(StrEnum):
    """Which counts, where a line has one runner's number and another's details."""

    NUMBER = "number"
    PERSON = "person"


class NamesakeAnswer(StrEnum):
    """Who a line is, that has nothing but a runner's name to go by."""

    SAME = "same"
    DIFFERENT = "different"


class RunnerMatcher:
    """Matches by number, else by name with birth date or email, and never guesses (R1).

    `lines` holds what each line gives, by line number. The surest evidence is tried first, and
    each pass sees only the lines and the runners that the passes before it have left.
    """

    def __init__(self, runners: Sequence[Runner], lines: Mapping[int, Given]) -> None:
        self._runners = runners
        self._lines = lines
        self._unmatched = dict(lines) if runners else {}
        self._unclaimed = {runner.number: runner for runner in runners}
        self._matches: dict[int, Runner] = {}
        self._doubts: dict[int, AmbiguousInputError] = {}

    def settle(
        self, precedence: MatchPrecedence | None, namesakes: NamesakeAnswer | None
    ) -> tuple[Mapping[int, Runner], Mapping[int, AmbiguousInputError]]:
        """The matches and the doubts. A line that is in neither is a new runner."""
        self._by_number(needs_name=precedence is MatchPrecedence.PERSON)
        if precedence is None:
            self._question_numbers()
        self._by_marks(all_marks)
        self._by_marks(any_mark)
        if precedence is MatchPrecedence.PERSON:
            self._pair_off(self._namesakes(self._unmatched))
            self._by_number(needs_name=False)
        self._question_repeats()
        self._by_being_unchanged()
        if namesakes is NamesakeAnswer.SAME:
            self._pair_off(self._namesakes(self._unnumbered()))
        elif namesakes is None:
            self._question_namesakes()
        return self._matches, self._doubts

    def _by_number(self, needs_name: bool) -> None:
        for line, given in list(self._unmatched.items()):
            runner = self._unclaimed.get(given["number"]) if "number" in given else None
            if runner and not (needs_name and differs_in_person(given, runner)):
                self._claim(line, runner)

    def _question_numbers(self) -> None:
        """A line with one runner's number and another's name would give away the sponsors."""
        strangers = [
            n for n, each in self._matches.items() if differs_in_person(self._lines[n], each)
        ]
        index = indexed(self._runners, name_key) if strangers else {}
        for line in strangers:
            given, holder = self._lines[line], self._matches[line]
            others = [
                each for each in found_in(index, name_key(given)) if not contradicts(given, each)
            ]
            if others:
                del self._matches[line]
                self._doubts[line] = AmbiguousInputError(
                    f"The number is that of {holder}, but the details are those of {others[0]}.",
                    "Correct the number, in the file or at the desk.",
                    "match",
                )

    def _by_marks(self, keys: Keys) -> None:
        index = indexed(self._unclaimed.values(), keys) if self._unmatched else {}
        self._pair_off(
            {
                line: [each for each in found_in(index, keys(given)) if not is_child(given, each)]
                for line, given in self._unmatched.items()
            }
        )

    def _pair_off(self, candidates: Mapping[int, Sequence[Runner]]) -> None:
        """One line for one runner, or as many lookalikes as before, each of them unchanged."""
        rivals: dict[object, list[int]] = defaultdict(list)
        for line, runners in candidates.items():
            for runner in runners:
                rivals[runner.number].append(line)
        for line, runners in candidates.items():
            if not runners or line not in self._unmatched:
                continue
            lines = rivals[runners[0].number]
            pairs = list(zip(lines, runners, strict=False))
            is_as_before = all(
                n in self._unmatched
                and candidates[n] == runners
                and not r.fields_that_differ(self._lines[n])
                for n, r in pairs
            )
            if len(lines) == len(runners) and (len(lines) == 1 or is_as_before):
                for pair in pairs:
                    self._claim(*pair)
            else:
                self._doubt(line, _ambiguous(runners, [each for each in lines if each != line]))

    def _question_repeats(self) -> None:
        """A line without a number that describes a runner whom another line has claimed."""
        unnumbered = self._unnumbered()
        index = indexed(self._matches.values(), any_mark) if unnumbered else {}
        for line, given in unnumbered.items():
            found = found_in(index, any_mark(given))
            if runners := [each for each in found if not contradicts(given, each)]:
                cause = f"This is {runners[0]}, who is on another line too."
                self._doubt(
                    line, AmbiguousInputError(cause, "Remove one, or give each a number.", "")
                )

    def _by_being_unchanged(self) -> None:
        """A file with nothing but names to go by must still not enter them twice."""
        alike: dict[tuple[str, ...], dict[object, list[int]]] = defaultdict(
            lambda: defaultdict(list)
        )
        for line, given in self._unnumbered().items():
            alike[tuple(given)][tuple(given.values())].append(line)
        for fields in sorted(alike, key=len, reverse=True):
            unchanged: dict[object, list[Runner]] = defaultdict(list)
            for runner in self._unclaimed.values():
                if not (runner.details.birth_date or runner.details.email):
                    unchanged[tuple(getattr(runner.details, each) for each in fields)].append(
                        runner
                    )
            for values, lines in alike[fields].items():
                if len(unchanged[values]) <= len(lines):
                    for pair in zip(lines, unchanged[values], strict=False):
                        self._claim(*pair)

    def _question_namesakes(self) -> None:
        for line, runners in self._namesakes(self._unnumbered()).items():
            if len(runners) > 1:
                self._doubt(line, _ambiguous(runners, []))
            elif runners:
                cause = f"This may be {runners[0]}, but only the name says so."
                self._doubt(line, AmbiguousInputError(cause, "Add the number.", "namesakes"))

    def _namesakes(self, lines: Mapping[int, Given]) -> dict[int, list[Runner]]:
        index = indexed(self._unclaimed.values(), name_key) if lines else {}
        return {
            line: [
                each for each in found_in(index, name_key(given)) if not contradicts(given, each)
            ]
            for line, given in lines.items()
        }

    def _unnumbered(self) -> dict[int, Given]:
        return {line: given for line, given in self._unmatched.items() if "number" not in given}

    def _claim(self, line: int, runner: Runner) -> None:
        del self._unmatched[line], self._unclaimed[runner.number]
        self._matches[line] = runner

    def _doubt(self, line: int, doubt: AmbiguousInputError) -> None:
        del self._unmatched[line]
        self._doubts[line] = doubt


def _ambiguous(runners: Sequence[Runner], other_lines: Sequence[int]) -> AmbiguousInputError:
    who = listed(runners[:_MOST_NAMED], "or")
    too = f", and so could line {other_lines[0]}" if other_lines else ""
    return AmbiguousInputError(f"This could be {who}{too}.", "Add the number.", "")
