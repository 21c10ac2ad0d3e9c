"""The rules for telling which lines of a file are runners who are already on record."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from clubroom.common.domain.errors import AmbiguousInputError
from clubroom.common.domain.text import listed
from clubroom.race.model.entries.identity_checks import (
    KeyMaker,
    RunnerIndex,
    by_name,
    by_name_and_both_identifiers,
    by_name_and_either_identifier,
    is_another_person,
    is_relative,
)
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.record import GivenDetails

# The runners whom each line could be, by line number.
_Candidates = Mapping[int, Sequence[Runner]]
# The names of the fields that a line fills, and the values that it gives them.
_FieldNames = tuple[str, ...]
_FieldValues = tuple[object, ...]

_MOST_RUNNERS_NAMED = 4
# The `choice` of an ambiguity that no option settles, so that the file itself must be mended.
_NO_CHOICE = ""


class MatchPrecedence(StrEnum):
    """The user's choice of what counts, where a line has one runner's number and another's name."""

    NUMBER = "number"
    PERSON = "person"


class NamesakeAnswer(StrEnum):
    """The user's answer to whether an imported line that matches only by name is that runner."""

    SAME = "same"
    DIFFERENT = "different"


class RunnerMatches(NamedTuple):
    """The result of matching lines with runners. A line that is in neither part is a new runner."""

    runners_by_line: Mapping[int, Runner]
    ambiguities_by_line: Mapping[int, AmbiguousInputError]


class RunnerMatcher:
    """The matching of one file's lines with the runners on record, which never guesses (R1).

    It goes by number, or else by name with birth date or email. The surest evidence is tried
    first, and each step sees only the lines and the runners that the steps before it have left.
    `lines` holds what each line gives, by line number.
    """

    def __init__(self, runners: Sequence[Runner], lines: Mapping[int, GivenDetails]) -> None:
        self._runners = runners
        self._lines = lines
        # With nobody on record every line is new, and the steps have nothing to do.
        self._open_lines = dict(lines) if runners else {}
        self._unmatched_runners = {runner.number: runner for runner in runners}
        self._matches: dict[int, Runner] = {}
        self._ambiguities: dict[int, AmbiguousInputError] = {}

    def settle(
        self, precedence: MatchPrecedence | None, namesakes: NamesakeAnswer | None
    ) -> RunnerMatches:
        """Decide who each line is. Where an answer is needed and is None, the line is ambiguous."""
        person_counts = precedence is MatchPrecedence.PERSON

        # First, a line that has a runner's number is that runner.
        self._match_by_number(only_same_person=person_counts)
        if precedence is None:
            self._question_swapped_numbers()

        # Next, a line that has a runner's name, and their birth date or email address.
        self._match_by_identifiers(by_name_and_both_identifiers)
        self._match_by_identifiers(by_name_and_either_identifier)

        # If the person counts, even a bare name comes before a number with another name.
        if person_counts:
            self._match_where_unambiguous(self._namesakes_of(self._open_lines))
            self._match_by_number(only_same_person=False)

        # Last come the lines that have no number, and little but a name to go by.
        self._question_second_lines()
        self._match_unchanged_lines()
        if namesakes is NamesakeAnswer.SAME:
            self._match_where_unambiguous(self._namesakes_of(self._open_lines_without_number()))
        elif namesakes is None:
            self._question_namesakes()

        return RunnerMatches(self._matches, self._ambiguities)

    def _match_by_number(self, *, only_same_person: bool) -> None:
        for line, given in list(self._open_lines.items()):
            if "number" not in given:
                continue
            runner = self._unmatched_runners.get(given["number"])
            if runner is None or (only_same_person and is_another_person(given, runner)):
                continue
            self._match(line, runner)

    def _question_swapped_numbers(self) -> None:
        """Take back each match whose line has one runner's number and another runner's details.

        Importing such a line would give the first runner's sponsors to the second.
        """
        doubtful_lines = [
            line
            for line, holder in self._matches.items()
            if is_another_person(self._lines[line], holder)
        ]
        if not doubtful_lines:
            return
        index = RunnerIndex(self._runners, by_name)
        for line in doubtful_lines:
            if described := index.find_uncontradicted(self._lines[line]):
                holder = self._matches.pop(line)
                self._ambiguities[line] = AmbiguousInputError(
                    f"The number is that of {holder}, but the details are those of {described[0]}.",
                    "Correct the number, in the file or at the desk.",
                    "match",
                )

    def _match_by_identifiers(self, keys_of: KeyMaker) -> None:
        if not self._open_lines:
            return
        index = RunnerIndex(self._unmatched_runners.values(), keys_of)
        candidates = {
            line: [runner for runner in index.find(given) if not is_relative(given, runner)]
            for line, given in self._open_lines.items()
        }
        self._match_where_unambiguous(candidates)

    def _match_where_unambiguous(self, candidates: _Candidates) -> None:
        """Match each line that has one candidate, who is no other line's candidate.

        Several lines that could each be several runners are matched only if they change nothing,
        as when a file is imported twice. Any other line that has candidates is ambiguous.
        """
        lines_by_candidate: dict[RaceNumber, list[int]] = defaultdict(list)
        for line, runners in candidates.items():
            for runner in runners:
                lines_by_candidate[runner.number].append(line)

        for line, runners in candidates.items():
            if not runners or line not in self._open_lines:
                continue
            rival_lines = lines_by_candidate[runners[0].number]  # This line is among them.
            if len(rival_lines) == len(runners) == 1:
                self._match(line, runners[0])
            elif self._is_unchanged_group(rival_lines, runners, candidates):
                for rival_line, runner in zip(rival_lines, runners, strict=True):
                    self._match(rival_line, runner)
            else:
                other_lines = [rival for rival in rival_lines if rival != line]
                self._question(line, _could_be_error(runners, other_lines))

    def _is_unchanged_group(
        self, lines: Sequence[int], runners: Sequence[Runner], candidates: _Candidates
    ) -> bool:
        """Whether these lines can be only these runners, and repeat their details one for one."""
        if len(lines) != len(runners):
            return False
        return all(
            line in self._open_lines
            and candidates[line] == runners
            and not runner.fields_that_differ(self._lines[line])
            for line, runner in zip(lines, runners, strict=True)
        )

    def _question_second_lines(self) -> None:
        """Question each line without a number that describes a runner matched to another line."""
        lines = self._open_lines_without_number()
        if not lines:
            return
        index = RunnerIndex(self._matches.values(), by_name_and_either_identifier)
        for line, given in lines.items():
            if described := index.find_uncontradicted(given):
                cause = f"This is {described[0]}, who is on another line too."
                remedy = "Remove one, or give each a number."
                self._question(line, AmbiguousInputError(cause, remedy, _NO_CHOICE))

    def _match_unchanged_lines(self) -> None:
        """Match lines without a number to runners without an identifier whom they repeat exactly.

        A file with nothing but names to go by must still not enter everyone twice.
        """
        lines_by_fields: dict[_FieldNames, dict[_FieldValues, list[int]]] = {}
        for line, given in self._open_lines_without_number().items():
            lines_by_values = lines_by_fields.setdefault(tuple(given), {})
            lines_by_values.setdefault(tuple(given.values()), []).append(line)

        # Lines that fill more fields go first, or one that says less could take their runner.
        for fields in sorted(lines_by_fields, key=len, reverse=True):
            runners_by_values = self._runners_without_identifier(grouped_by=fields)
            for values, lines in lines_by_fields[fields].items():
                runners = runners_by_values.get(values, ())
                # With more such runners than lines, nothing says which of them are meant.
                if len(runners) <= len(lines):
                    for line, runner in zip(lines, runners, strict=False):
                        self._match(line, runner)

    def _runners_without_identifier(
        self, grouped_by: _FieldNames
    ) -> Mapping[_FieldValues, Sequence[Runner]]:
        """Group the unmatched runners who have no birth date or email, by some fields' values."""
        groups = defaultdict(list)
        for runner in self._unmatched_runners.values():
            entry = runner.details
            if not (entry.birth_date or entry.email):
                values = tuple(getattr(entry, field) for field in grouped_by)
                groups[values].append(runner)
        return groups

    def _question_namesakes(self) -> None:
        """Question each line without a number that has a runner's name, and no other evidence."""
        for line, runners in self._namesakes_of(self._open_lines_without_number()).items():
            if len(runners) > 1:
                self._question(line, _could_be_error(runners, other_lines=[]))
            elif runners:
                cause = f"This may be {runners[0]}, but only the name says so."
                self._question(line, AmbiguousInputError(cause, "Add the number.", "namesakes"))

    def _namesakes_of(self, lines: Mapping[int, GivenDetails]) -> _Candidates:
        """Find for each line the unmatched runners of its name whom it does not contradict."""
        if not lines:
            return {}
        index = RunnerIndex(self._unmatched_runners.values(), by_name)
        return {line: index.find_uncontradicted(given) for line, given in lines.items()}

    def _open_lines_without_number(self) -> dict[int, GivenDetails]:
        return {line: given for line, given in self._open_lines.items() if "number" not in given}

    def _match(self, line: int, runner: Runner) -> None:
        """Settle that a line is this runner, which hides both from the later steps."""
        del self._open_lines[line]
        del self._unmatched_runners[runner.number]
        self._matches[line] = runner

    def _question(self, line: int, ambiguity: AmbiguousInputError) -> None:
        """Leave a line for the user to settle, which hides it from the later steps."""
        del self._open_lines[line]
        self._ambiguities[line] = ambiguity


def _could_be_error(runners: Sequence[Runner], other_lines: Sequence[int]) -> AmbiguousInputError:
    cause = f"This could be {listed(runners[:_MOST_RUNNERS_NAMED], 'or')}"
    if other_lines:
        cause += f", and so could line {other_lines[0]}"
    return AmbiguousInputError(f"{cause}.", "Add the number.", _NO_CHOICE)
