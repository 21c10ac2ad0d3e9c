from contextlib import contextmanager

import pytest

from scripts.uml.class_diagrams import DIAGRAMS
from scripts.uml.sequence_diagrams import SequenceDiagram


class Scenario:
    """The runs of one sequence diagram's scenario. Each `with scenario.run():` records one."""

    def __init__(self, name):
        self.text = (DIAGRAMS / f"{name}.puml").read_text("utf-8")
        self.diagram = SequenceDiagram(self.text)
        self.runs = []

    @contextmanager
    def run(self):
        recorder = self.diagram.recorder()
        with recorder.recording():
            yield
        self.runs.append(recorder.events)

    def assert_as_drawn(self):
        problems = self.diagram.problems(self.runs)
        assert not problems, "\n".join(problems)


@pytest.fixture
def scenario_of():
    """A function that gives the `Scenario` of a diagram, such as "guess/sequence-start"."""
    return Scenario
