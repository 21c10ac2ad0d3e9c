"""Setting a game up by prompts."""

from collections.abc import Mapping, Sequence

from clubroom.common.cli.console import ask, say, warn
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import listed, quoted
from clubroom.yahtzee.controller.settings import Settings
from clubroom.yahtzee.model.players import MOST_PLAYERS, Computer, Entrant, name_entrants
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.model.variants import RULE_SETS


def ask_rules(usual: RuleSet) -> RuleSet:
    """Which variant (Y1)."""
    by_number = {str(number): each for number, each in enumerate(RULE_SETS.values(), start=1)}
    say()
    for number, rules in by_number.items():
        say(f"  {number}  {rules.title}: {rules.summary}")
    choices = {"": usual, **by_number, **RULE_SETS}
    choices |= {rules.title.lower(): rules for rules in RULE_SETS.values()}
    while (typed := ask(f"Which rules? (Enter for {usual.title})").lower()) not in choices:
        warn(f"{quoted(typed)} is not on the list. Type a number from 1 to {len(by_number)}.")
    return choices[typed]


def ask_entrants(settings: Settings, computers: Mapping[str, Computer]) -> Sequence[Entrant]:
    """One to five people or computers (Y2)."""
    say(f"\nGive each player's name. For a computer, type {listed(list(computers), 'or')}.")
    if settings.names:
        say(f"Lately played: {listed(settings.names[:10])}.")
    entrants: list[Entrant] = []
    while len(entrants) < MOST_PLAYERS:
        default = "to start" if entrants else f"for {listed(name_entrants(settings.entrants))}"
        typed = ask(f"Player {len(entrants) + 1}? (Enter {default})")
        if not typed:
            break
        entrant = (
            Entrant(way_of_playing=computers[typed.lower()])
            if typed.lower() in computers
            else Entrant(typed)
        )
        try:
            name_entrants([*entrants, entrant])
        except ClubroomError as error:
            warn(str(error))
        else:
            entrants.append(entrant)
    return entrants or settings.entrants
