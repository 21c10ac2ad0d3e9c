"""Matching a sequence diagram against the calls that were recorded in its scenario (D3).

A diagram is written in this much of PlantUML, where `[G9]` ties a requirement to a message:

    actor Player
    participant ":GamePage" as page        or "name: GamePage", or "model.numbers" for a module
    Player -> page ++ : types 42           what an actor does is free text
    page -> controller ++ : guess(text) [G9]
    create game                            before `controller -> game ++ : Game(range)`
    return Guess                           a class of the result, `raises ...`, or nothing for None
    loop, opt, alt, else, end              each part must occur in some run of the scenario
    caption Not shown: Leaderboard.ranking calls that are left out, with all that they do

A return to an actor is free text too. Notes, dividers and styles say nothing that is checked.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scripts.uml.call_recorder import ACTOR, CREATE, Call, CallRecorder, Event, Return

_PARTICIPANT = re.compile(r'participant "(?:\w*: ?)?(?P<name>[\w.]+)" as (?P<alias>\w+)( <<\w+>>)?')
_ACTOR = re.compile(r'actor (?:"[^"]*" as )?(?P<alias>\w+)')
_MESSAGE = re.compile(r"(?P<sender>\w+) -> (?P<receiver>\w+) \+\+ : (?P<label>.*)")
_NOTE = re.compile(r"^ *[rh]?note [^:\n]*\n(?:.*\n)*? *end ?note$", re.MULTILINE)
_UNCHECKED = (
    "@",
    "!",
    "'",
    "title ",
    "note ",
    "create ",
    "==",
    "...",
    "|||",
    "skinparam ",
    "hide ",
)


class Step(NamedTuple):
    """A call or a return in a diagram, with its text. A return's `types` are those it may have."""

    event: Event
    line_number: int
    label: str

    def fits(self, event: Event) -> bool:
        if isinstance(self.event, Call) or isinstance(event, Call):
            return self.event == event and type(self.event) is type(event)
        if self.event[:2] != event[:2]:
            return False
        return event.receiver == ACTOR or not set(self.event.types).isdisjoint(event.types)


class Fragment(NamedTuple):
    """A `loop`, an `opt` or an `alt`, with the steps and fragments in each of its branches."""

    kind: str
    branches: list[list["Step | Fragment"]]


class SequenceDiagram:
    """The source of one sequence diagram, as its participants and its messages."""

    def __init__(self, text: str) -> None:
        self.steps: list[Step] = []
        self.hidden: list[str] = []
        self._names_by_alias: dict[str, str] = {}
        self._open_calls: list[Call] = []
        self._whole = Fragment("alt", [[]])
        self._open_fragments = [self._whole]
        without_notes = _NOTE.sub(lambda note: "\n" * note[0].count("\n"), text)
        for number, line in enumerate(without_notes.splitlines(), start=1):
            self._read(line.strip(), number)

    @property
    def participants(self) -> list[str]:
        return [name for name in self._names_by_alias.values() if name != ACTOR]

    def recorder(self) -> CallRecorder:
        """Make a recorder of the calls between this diagram's participants."""
        calls = [step.event for step in self.steps if isinstance(step.event, Call)]
        wanted = {(call.receiver, call.method) for call in calls}
        return CallRecorder(self.participants, wanted, self.hidden)

    def problems(self, runs: Sequence[Sequence[Event]]) -> list[str]:
        """Say how the diagram differs from some recorded runs, in either direction."""
        problems = []
        occurred: set[int] = set()
        for events in runs:
            matches = _match(self._whole.branches[0], events, 0, ())
            lines = next((lines for end, lines in matches if end == len(events)), None)
            if lines is None:
                problems.append(f"The calls were not as drawn. They were:\n{self.drawn(events)}")
            else:
                occurred.update(lines)
        if problems:
            return problems
        problems += [
            f"Line {step.line_number} never happened: {step.label}"
            for step in self.steps
            if step.line_number not in occurred
        ]
        busy = {name for step in self.steps for name in step.event[:2]}
        return problems + [f"{name} has no part." for name in self.participants if name not in busy]

    def drawn(self, events: Sequence[Event]) -> str:
        """Write recorded calls as PlantUML, from which to begin or mend a diagram."""
        aliases = {name: alias for alias, name in reversed(self._names_by_alias.items())}
        lines = []
        for event in events:
            if isinstance(event, Return):
                lines.append(f"return {event.types[0]}".removesuffix(" NoneType"))
                continue
            method = event.receiver if event.method == CREATE else event.method
            label = f"{method}()" if method else "acts"
            sender = aliases.get(event.sender, event.sender)
            lines.append(f"{sender} -> {aliases[event.receiver]} ++ : {label}")
        return "\n".join(lines)

    def _read(self, line: str, number: int) -> None:
        keyword, _, rest = line.partition(" ")
        if found := _PARTICIPANT.fullmatch(line):
            self._names_by_alias[found["alias"]] = found["name"]
        elif found := _ACTOR.fullmatch(line):
            self._names_by_alias[found["alias"]] = ACTOR
        elif found := _MESSAGE.fullmatch(line):
            self._read_call(found, number)
        elif keyword == "return":
            call = self._open_calls.pop()
            self._add(Step(Return(call.receiver, call.sender, _classes_in(rest)), number, line))
        elif keyword in ("loop", "opt", "alt"):
            fragment = Fragment(keyword, [[]])
            self._open_fragments[-1].branches[-1].append(fragment)
            self._open_fragments.append(fragment)
        elif keyword == "else":
            self._open_fragments[-1].branches.append([])
        elif keyword == "end":
            self._open_fragments.pop()
        elif line.startswith("caption Not shown: "):
            self.hidden = re.findall(r"(\w+)(?![\w.])", line.partition(": ")[2].replace("\\n", " "))
        elif line and not line.startswith(_UNCHECKED):
            raise ValueError(f"Line {number} can't be checked: {line}")

    def _read_call(self, found: re.Match[str], number: int) -> None:
        sender = self._names_by_alias[found["sender"]]
        receiver = self._names_by_alias[found["receiver"]]
        method = None if sender == ACTOR else re.match(r"\w+", found["label"])[0]
        call = Call(sender, receiver, CREATE if method == receiver else method)
        self._open_calls.append(call)
        self._add(Step(call, number, found["label"]))

    def _add(self, step: Step) -> None:
        self.steps.append(step)
        self._open_fragments[-1].branches[-1].append(step)


def _classes_in(result: str) -> tuple[str, ...]:
    """Name the classes in a result such as `list[Record] | None`, without what they contain."""
    if result.startswith("raises"):
        return ("raises",)
    outermost = re.sub(r"\[.*\]", "", result)
    names = [re.match(r" *(\w*)", each)[1] for each in outermost.split("|")]
    return tuple("NoneType" if name in ("", "None") else name for name in names)


# Each way of matching: where in the events it ends, and the diagram's lines that it went through.
_Matches = Iterator[tuple[int, tuple[int, ...]]]


def _match(
    parts: Sequence[Step | Fragment], events: Sequence[Event], at: int, lines: tuple[int, ...]
) -> _Matches:
    """Find every way in which some parts of a diagram fit the events from a position on."""
    for index, part in enumerate(parts):
        if isinstance(part, Fragment):
            for end, lines_so_far in _match_fragment(part, events, at, lines):
                yield from _match(parts[index + 1 :], events, end, lines_so_far)
            return
        if at == len(events) or not part.fits(events[at]):
            return
        at += 1
        lines = (*lines, part.line_number)
    yield at, lines


def _match_fragment(
    fragment: Fragment, events: Sequence[Event], at: int, lines: tuple[int, ...]
) -> _Matches:
    for branch in fragment.branches:
        for end, lines_so_far in _match(branch, events, at, lines):
            if fragment.kind != "loop":
                yield end, lines_so_far
            elif end > at:
                yield from _match_fragment(fragment, events, end, lines_so_far)
    if fragment.kind != "alt":
        yield at, lines
