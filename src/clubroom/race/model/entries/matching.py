"""The rules for telling which lines of a file are runners who are already on record."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from clubroom.common.domain.errors import AmbiguousInputError, ClubroomError
from clubroom.common.domain.text import listed
from clubroom.race.model.entries.identity_checks import (
    FieldNames,
    KeyMaker,
    are_one_entry,
    by_name,
    by_name_and_birth_date,
    by_name_and_both_identifiers,
    by_name_and_either_identifier,
    fields_that_could_contradict,
    fields_that_tell_relatives_apart,
    is_another_person,
    within_event,
)
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.entries.runner_index import AlikeRunners, Candidates, RunnerIndex, first_of
from clubroom.race.model.record import GivenDetails

# The values that a line gives to the fields that it fills.
_FieldValues = tuple[object, ...]

_MOST_RUNNERS_NAMED = 4


class MatchPrecedence(StrEnum):
    """The user's choice of what counts, where a line has one runner's number and another's name."""

    NUMBER = "number"
    PERSON = "person"


class NamesakeAnswer(StrEnum):
    """The user's answer to whether an imported line that matches only by name is that runner."""

    SAME = "same"
    DIFFERENT = "different"


class RunnerMatches(NamedTuple):
    """The result of matching lines with runners. A line that is in no part is a new runner.

    `repeats_by_line` has each line that enters a runner again, who is on another line too.
    """

    runners_by_line: Mapping[int, Runner]
    ambiguities_by_line: Mapping[int, ClubroomError]
    repeats_by_line: Mapping[int, Runner]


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
        self._ambiguities: dict[int, ClubroomError] = {}
        self._repeats: dict[int, Runner] = {}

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
        # Someone who is in two events is two runners, so the line's own event is tried first.
        self._match_within_events(by_name_and_both_identifiers)
        self._match_within_events(by_name_and_birth_date)
        self._match_by_identifiers(by_name_and_both_identifiers)
        self._match_within_events(by_name_and_either_identifier)
        self._match_by_identifiers(by_name_and_either_identifier)

        # If the person counts, even a bare name comes before a number with another name.
        if person_counts:
            self._match_where_unambiguous(self._namesakes_of(self._open_lines))
            self._match_by_number(only_same_person=False)

        # Last come the lines that have no number, and little but a name to go by.
        self._find_repeats_of_matched_lines()
        self._match_unchanged_lines()
        if namesakes is NamesakeAnswer.SAME:
            self._match_where_unambiguous(self._namesakes_of(self._open_lines_without_number()))
        elif namesakes is None:
            self._question_namesakes()

        return RunnerMatches(self._matches, self._ambiguities, self._repeats)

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
        index = RunnerIndex(self._runners, by_name, fields_that_could_contradict)
        for line in doubtful_lines:
            if described := first_of(index.find(self._lines[line]), 1):
                holder = self._matches.pop(line)
                self._ambiguities[line] = AmbiguousInputError(
                    f"The number is that of {holder}, but the details are those of {described[0]}.",
                    "Correct the number, in the file or at the desk.",
                    "match",
                )

    def _match_within_events(self, keys_of: KeyMaker) -> None:
        if any("event" in given for given in self._open_lines.values()):
            self._match_by_identifiers(within_event(keys_of))

    def _match_by_identifiers(self, keys_of: KeyMaker) -> None:
        if not self._open_lines:
            return
        runners = self._unmatched_runners.values()
        index = RunnerIndex(runners, keys_of, fields_that_tell_relatives_apart)
        candidates = {line: index.find(given) for line, given in self._open_lines.items()}
        self._match_where_unambiguous(candidates)

    def _match_where_unambiguous(self, candidates_by_line: Mapping[int, Candidates]) -> None:
        """Match each line that has one candidate, who is no other line's candidate.

        Several lines that could each be several runners are matched only if they change nothing,
        as when a file is imported twice. Copies of one entry that outnumber their runners are
        repeats. Any other line that has candidates is ambiguous.
        """
        # Lines that have the same first candidate stand or fall together.
        contests: dict[RaceNumber, dict[int, Candidates]] = defaultdict(dict)
        for line, candidates in candidates_by_line.items():
            if candidates:
                contests[first_of(candidates, 1)[0].number][line] = candidates
        rivals = _rival_lines(contests.values())

        for number, contest in contests.items():
            lines = list(contest)
            pairs = self._runners_one_for_one(contest)
            if pairs and all(rivals[runner.number] == {lines[0]} for runner in pairs.values()):
                first_runner = next(iter(pairs.values()))
                for line in lines:
                    if line in pairs:
                        self._match(line, pairs[line])
                    else:
                        self._set_aside_as_repeat(line, first_runner)
                continue
            rival_lines = sorted({*lines[:2], *rivals[number]})
            for line, candidates in contest.items():
                other_lines = [rival for rival in rival_lines if rival != line]
                self._question(line, _could_be_error(candidates, other_lines))

    def _runners_one_for_one(self, contest: Mapping[int, Candidates]) -> dict[int, Runner]:
        """Give each candidate a line, if all the lines have the same candidates, or else give none.

        Several runners' lines must repeat their details, in order. Lines may be left over only if
        they are all copies of one entry, and then one that changes nothing is preferred.
        """
        too_many = len(contest) + 1
        first, *others = dict.fromkeys(contest.values())
        runners = first_of(first, too_many)
        if len(runners) > len(contest):
            return {}
        if any(first_of(other, too_many) != runners for other in others):
            return {}
        lines = list(contest)
        if len(lines) > len(runners) and not are_one_entry([self._lines[each] for each in lines]):
            return {}
        if len(runners) == 1 < len(lines):
            lines.sort(key=lambda line: bool(runners[0].fields_that_differ(self._lines[line])))
        pairs = dict(zip(lines, runners, strict=False))
        if len(runners) > 1:
            for line, runner in pairs.items():
                if runner.fields_that_differ(self._lines[line]):
                    return {}
        return pairs

    def _find_repeats_of_matched_lines(self) -> None:
        """Set aside each line without a number that describes a runner matched to another line.

        A line for another event is no repeat, but a second entry with a number of its own.
        """
        lines = self._open_lines_without_number()
        if not (lines and self._matches):
            return
        # As they will be, since their own lines may move them, or put someone else in their place.
        matched = [
            runner.updated_from_file(self._lines[line])[0] for line, runner in self._matches.items()
        ]
        keys_of = by_name_and_either_identifier
        in_any_event = RunnerIndex(matched, keys_of, fields_that_could_contradict)
        in_own_event = RunnerIndex(matched, within_event(keys_of), fields_that_could_contradict)
        for line, given in lines.items():
            index = in_own_event if "event" in given else in_any_event
            if described := first_of(index.find(given), 1):
                self._set_aside_as_repeat(line, described[0])

    def _match_unchanged_lines(self) -> None:
        """Match lines without a number to runners without an identifier whom they repeat exactly.

        A file with nothing but names to go by must still not enter everyone twice.
        """
        lines_by_fields: dict[FieldNames, dict[_FieldValues, list[int]]] = {}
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
        self, grouped_by: FieldNames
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
        for line, candidates in self._namesakes_of(self._open_lines_without_number()).items():
            runners = first_of(candidates, 2)
            if len(runners) > 1:
                self._question(line, _could_be_error(candidates, other_lines=[]))
            elif runners:
                cause = f"This may be {runners[0]}, but only the name says so."
                self._question(line, AmbiguousInputError(cause, "Add the number.", "namesakes"))

    def _namesakes_of(self, lines: Mapping[int, GivenDetails]) -> Mapping[int, Candidates]:
        """Find for each line the unmatched runners of its name whom it does not contradict."""
        if not lines:
            return {}
        index = RunnerIndex(self._unmatched_runners.values(), by_name, fields_that_could_contradict)
        return {line: index.find(given) for line, given in lines.items()}

    def _open_lines_without_number(self) -> dict[int, GivenDetails]:
        return {line: given for line, given in self._open_lines.items() if "number" not in given}

    def _match(self, line: int, runner: Runner) -> None:
        """Settle that a line is this runner, which hides both from the later steps."""
        del self._open_lines[line]
        del self._unmatched_runners[runner.number]
        self._matches[line] = runner

    def _set_aside_as_repeat(self, line: int, runner: Runner) -> None:
        del self._open_lines[line]
        self._repeats[line] = runner

    def _question(self, line: int, ambiguity: ClubroomError) -> None:
        """Leave a line for the user to settle, which hides it from the later steps."""
        del self._open_lines[line]
        self._ambiguities[line] = ambiguity


def _rival_lines(contests: Iterable[Mapping[int, Candidates]]) -> Mapping[RaceNumber, set[int]]:
    """Give, by each candidate's number, the first lines of the contests that they are in.

    Two of them are enough to show a clash, and to list them all would take quadratic time.
    """
    lines_by_group: dict[AlikeRunners, list[int]] = defaultdict(list)
    for contest in contests:
        first_line = next(iter(contest))
        for group in {group for candidates in contest.values() for group in candidates}:
            lines_by_group[group].append(first_line)
    rivals: dict[RaceNumber, set[int]] = defaultdict(set)
    for group, first_lines in lines_by_group.items():
        for runner in group.runners:
            rivals[runner.number].update(first_lines[:2])
    return rivals


def _could_be_error(candidates: Candidates, other_lines: Sequence[int]) -> ClubroomError:
    cause = f"This could be {listed(first_of(candidates, _MOST_RUNNERS_NAMED), 'or')}"
    if other_lines:
        cause += f", and so could line {other_lines[0]}"
    return ClubroomError(f"{cause}.", "Add the number that they have here, or remove a duplicate.")
