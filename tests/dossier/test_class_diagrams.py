"""The class diagrams have all that the code has, and nothing else (D3)."""

import pytest

from clubroom.common.domain.catalogue import APPLICATIONS
from scripts.uml.class_diagrams import DIAGRAMS, ClassDiagram, paths_of, undrawn
from scripts.uml.code_model import code_model

ADVICE = "Run python -m scripts.uml.class_diagrams"


def diagrams_of(application):
    return [ClassDiagram(path.read_text("utf-8")) for path in paths_of(application)]


@pytest.mark.parametrize("application", [*(each.name for each in APPLICATIONS), "common"])
def test_members_types_and_associations_agree_both_ways(application):
    code = code_model(application)
    diagrams = diagrams_of(application)
    assert [problem for each in diagrams for problem in each.problems(code)] == [], ADVICE
    assert undrawn(diagrams, code) == []


@pytest.mark.parametrize(
    ("true", "false", "complaint"),
    [
        ("  +reveal(): int\n", "", "Not in the diagram: Game: +reveal(): int"),
        ("  +reveal(): int\n", "  +reveal(): int\n  +cheat()\n", "Not in the code: Game: +cheat()"),
        ("+reveal(): int", "+reveal(): str", "Not in the code: Game: +reveal(): str"),
        ("-_secret: int", "+_secret: int", "Not in the code: Game: +_secret: int"),
        ('"*" Guess', '"1" Guess', "Not in the code: Game association 1 Guess"),
        ('Game --> "1" Mode : _mode\n', "", "Not in the diagram: Game association 1 Mode"),
        ("Interval <|-- NumberRange\n", "", "Not in the diagram: Interval inheritance"),
        ("Mode <|.. Standard", "Mode <|.. Guess", "Not in the code: Mode <|.. Guess"),
        ("@enduml", "Guess ..> Game\n@enduml", "Not in the code: Guess ..> Game"),
        ("class Guess ", "class Attempt ", "The code has no Attempt"),
    ],
)
def test_a_diagram_that_is_broken_on_purpose_is_caught(true, false, complaint):
    text = (DIAGRAMS / "guess" / "classes-game.puml").read_text("utf-8")
    assert true in text
    problems = ClassDiagram(text.replace(true, false)).problems(code_model("guess"))
    assert any(problem.startswith(complaint) for problem in problems), problems


def test_a_class_or_a_views_controller_that_is_left_out_is_caught():
    code = code_model("guess")
    without_game = [each for each in diagrams_of("guess") if "Game" not in each.members]
    assert "Game" in undrawn(without_game, code)
    (views,) = (each for each in diagrams_of("guess") if "GamePage" in each.views)
    broken = ClassDiagram(
        views.text.replace('GamePage --> "1" GuessController : _controller\n', "")
    )
    assert broken.problems(code) == [
        "Not in the diagram: GamePage association 1 GuessController _controller"
    ]
