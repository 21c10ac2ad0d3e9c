"""The console's questions before a new game."""

from collections.abc import Mapping, Sequence

from clubroom.common.cli.console import ask, say, warn
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.names import PlayerName
from clubroom.common.domain.text import listed, quoted
from clubroom.yahtzee.model.players import MOST_PLAYERS, Computer, Entrant, name_entrants
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.model.variants import RULE_SETS

_RECENT_NAMES_SHOWN = 10
# Whoever types one of these wants an opponent, and not a person of that name.
_WORDS_FOR_A_COMPUTER = ("computer", "the computer", "bot", "cpu")


def ask_rules(default: RuleSet) -> RuleSet:
    """Ask which variant to play (Y1). The answer may be its number, its name or its title."""
    by_answer = {"": default}
    say()
    for number, rules in enumerate(RULE_SETS.values(), start=1):
        say(f"  {number}  {rules.title}: {rules.summary}")
        for answer in (str(number), rules.name, rules.title.lower()):
            by_answer[answer] = rules
    while True:
        answer = ask(f"Which rules? (Enter for {default.title})").lower()
        if answer in by_answer:
            return by_answer[answer]
        warn(f"{quoted(answer)} is not on the list. Type a number from 1 to {len(RULE_SETS)}.")


def ask_entrants(
    suggested: Sequence[Entrant],
    known_names: Sequence[PlayerName],
    computers: Mapping[str, Computer],
) -> Sequence[Entrant]:
    """Ask for one to five people or computers (Y2). With none given, return those suggested."""
    for_a_computer = f"For a computer, type {listed(list(computers), 'or')}."
    say(f"\nGive each player's name. {for_a_computer}")
    if known_names:
        say(f"Lately played: {listed(known_names[:_RECENT_NAMES_SHOWN])}.")
    entrants: list[Entrant] = []
    while len(entrants) < MOST_PLAYERS:
        on_enter = "to start" if entrants else f"for {listed(name_entrants(suggested))}"
        answer = ask(f"Player {len(entrants) + 1}? (Enter {on_enter})")
        if not answer:
            break
        if answer.lower() in _WORDS_FOR_A_COMPUTER:
            warn(for_a_computer)
            continue
        computer = computers.get(answer.lower())
        entrant = Entrant(way_of_playing=computer) if computer else Entrant(answer)
        try:
            name_entrants([*entrants, entrant])  # It refuses a name that is taken or too long.
        except ClubroomError as error:
            warn(str(error))
        else:
            entrants.append(entrant)
    return entrants or suggested
