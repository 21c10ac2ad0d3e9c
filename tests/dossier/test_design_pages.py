"""Each application's design page writes out its use cases, and explains its diagrams (D3, D5)."""

import re

import pytest

from clubroom.common.domain.catalogue import APPLICATIONS
from scripts import trace
from scripts.uml.citations import REQUIREMENT_ID, citations_in
from scripts.uml.class_diagrams import DIAGRAMS, ClassDiagram, paths_of
from scripts.uml.code_model import code_model
from scripts.uml.sequence_diagrams import SequenceDiagram
from tests.support.system import ROOT

each_application = pytest.mark.parametrize("application", [each.name for each in APPLICATIONS])
each_with_classes = pytest.mark.parametrize(
    "application", [*(each.name for each in APPLICATIONS), "common"]
)
PARTS_OF_A_USE_CASE = ("Actor", "Requirements", "Preconditions", "Main flow", "Alternatives")


def page_of(application):
    """Give an application's design page, with any page that continues it."""
    return "\n".join(each.read_text("utf-8") for each in trace.DESIGN.glob(f"{application}*.md"))


def text_under(path, application):
    """Give what a design page says between a diagram and the next diagram or heading."""
    _, found, rest = page_of(application).partition(f"/{path.stem}.svg)")
    assert found, f"{path.stem} is not on the page."
    return re.split(r"\n!\[|\n#", rest)[0]


def unfounded_citations(application, path, text):
    code = code_model(application)
    return [
        f"{each.requirement} on {each}"
        for each in citations_in(path, text)
        if not each.is_borne_out(code)
    ]


@each_application
def test_each_requirement_is_on_a_class_or_a_message_whose_code_names_it_too(application):
    cited = set()
    for path in sorted((DIAGRAMS / application).glob("*.puml")):
        text = path.read_text("utf-8")
        assert not re.search(r"\b[GTYRS]\d+–", text), f"{path.name} has a range of ids."
        assert unfounded_citations(application, path, text) == []
        cited.update(each.requirement for each in citations_in(path, text))
    assert cited >= {each for each in trace.requirements() if each[0] == application[0].upper()}


def test_an_id_on_the_wrong_element_or_only_in_a_title_counts_for_nothing():
    path = DIAGRAMS / "guess" / "classes-game.puml"
    assert citations_in(path, "title Cancelling (G13)\n' G13\n") == []
    assert unfounded_citations("guess", path, "note top of Game : G13\n") == ["G13 on Game"]
    path = DIAGRAMS / "guess" / "sequence-cancel.puml"
    moved = path.read_text("utf-8").replace("cancel() [G13]", "cancel() [G21]")
    assert unfounded_citations("guess", path, moved) == ["G21 on GuessController.cancel"]


@each_application
def test_each_use_case_is_written_out_and_between_them_they_meet_every_requirement(application):
    drawn = " ".join(
        each.read_text("utf-8") for each in (DIAGRAMS / application).glob("use-*.puml")
    )
    titles = re.findall(r'usecase "(UC\d+ [^"(]*)', drawn.replace("\\n", " "))
    written = dict(
        re.findall(r"^### (UC\d+ .*)\n((?:(?!#).*\n)*)", page_of(application), re.MULTILINE)
    )
    assert len(titles) == drawn.count("usecase ")
    assert {title.strip() for title in titles} == written.keys()
    for title, text in written.items():
        assert [part for part in PARTS_OF_A_USE_CASE if f"**{part}" not in text] == [], title
    met = set(REQUIREMENT_ID.findall(" ".join(written.values())))
    assert met >= {each for each in trace.requirements() if each[0] == application[0].upper()}


@each_with_classes
def test_each_class_and_each_of_its_lines_has_a_reason_under_its_diagram(application):
    for path in paths_of(application):
        diagram = ClassDiagram(path.read_text("utf-8"))
        rows = re.findall(r"^\| (`[^|]*) \| (.*) \|$", text_under(path, application), re.MULTILINE)
        reasons = {name: why for names, why in rows for name in re.findall(r"`([\w.]+)`", names)}
        assert {*diagram.members, *diagram.views} - reasons.keys() == set(), path.name
        for line in diagram.lines:
            if line.source in diagram.outlines:  # Each is explained where it is in full.
                continue
            if line.kind == "association" or (
                line.source in diagram.views and line.kind != "inheritance"
            ):
                assert f"`{line.target}`" in reasons[line.source], f"{path.name}: {line}"


@each_application
def test_each_sequence_diagram_has_a_scenario_and_its_participants_are_explained(application):
    tests = " ".join(each.read_text("utf-8") for each in (ROOT / "tests" / "dossier").glob("*.py"))
    for path in (DIAGRAMS / application).glob("sequence-*.puml"):
        assert f'scenario_of("{application}/{path.stem}")' in tests
        reasoning = text_under(path, application)
        participants = SequenceDiagram(path.read_text("utf-8")).participants
        assert [name for name in participants if f"`{name}" not in reasoning] == [], path.name


@each_with_classes
def test_every_class_that_a_page_names_is_in_the_code(application):
    known = set(code_model(application).elements)
    for element in code_model(application).elements.values():
        known |= element.names_used
    domain = " ".join(
        each.read_text("utf-8") for each in (DIAGRAMS / application).glob("domain*.puml")
    )
    known.update(re.findall(r"\w+", domain))
    named = set(re.findall(r"`([A-Z][a-z]+\w*)[`.]", page_of(application)))
    assert named - known == set()
