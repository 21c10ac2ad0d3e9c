"""What the window and the console both say, so that they say it alike (D9)."""

from datetime import date

from clubroom.common.domain.text import counted, left_to_right, listed, shortened
from clubroom.yahtzee.controller.ports import GameSummary
from clubroom.yahtzee.model.dice import Dice
from clubroom.yahtzee.model.game import FilledBox, Game
from clubroom.yahtzee.model.players import Player
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.model.turn import Turn

NO_UNFINISHED = "No unfinished games. One that you leave waits here for you."
NO_RESULTS = "No finished games yet. Play one to the end, and it is kept here."
NO_MATCHES = "Nobody of that name is in any of these games."
NO_HIGH_SCORES = "No high scores yet. Assisted results and computers' don't count."
NO_AVERAGES = "No averages yet. Assisted results don't count."


def name(player: Player) -> str:
    """Short enough to stand in a sentence."""
    return shortened(str(player), 20)


def day(when: date) -> str:
    return f"{when.day} {when:%b %Y}"


def faces(dice: Dice) -> str:
    return " ".join(map(str, dice))


def progress(game: Game) -> str:
    rounds = len(game.rules.boxes)
    return f"{game.rules.title} · round {min(game.round, rounds)} of {rounds}"


def rerolls(turn: Turn) -> str:
    left = (
        f"{counted(turn.rerolls_left, 'reroll')} left" if turn.rerolls_left else "No rerolls left"
    )
    saved = turn.saved_rolls_left
    return f"{left}, {saved} of them saved" if saved else left


def entry(scored: FilledBox) -> str:
    bonus = f", and a bonus of {scored.bonus}" if scored.bonus else ""
    return f"{name(scored.player)} scored {scored.points} in {scored.box}{bonus}."


def joker(turn: Turn) -> str:
    """What is special about these dice, if anything."""
    offer = turn.sheet.offer(turn.dice)
    extra = f"A joker, worth {offer.extra} extra! " if offer.extra else ""
    return (extra + offer.restriction).strip()


def winners(game: Game) -> str:
    first = [each for each in game.ranking() if each.place == 1]
    names = listed([name(each.player) for each in first])
    if len(game.players) == 1:
        return f"{names} scores {first[0].player.sheet.total}!"
    return f"{names} {'wins' if len(first) == 1 else 'share the win'}!"


def assisted(text: object, is_assisted: bool) -> str:
    return f"{text} (assisted)" if is_assisted else str(text)


def totals(game: GameSummary, separator: str = ", ") -> str:
    """The players of a row in the compact list, each with their total (Y5)."""
    return separator.join(
        assisted(f"{left_to_right(shortened(each.name))}: {each.total}", each.is_assisted)
        for each in game.players
    )


def heading(game: GameSummary) -> str:
    unfinished = "" if game.is_finished else " · unfinished"
    return f"Game {game.number} · {game.rules.title} · {day(game.date)}{unfinished}"


def delete_question(game: GameSummary) -> str:
    return f"Delete game {game.number} ({totals(game)})? This can't be undone."


def undo_warning(game: Game) -> str:
    return (
        f"{name(game.player)} has seen their next dice. Taking the box back marks their result as "
        "assisted, which keeps it out of the high scores."
    )


def rules(rule_set: RuleSet) -> list[str]:
    """The paragraphs that go with the table of boxes."""
    turn = (
        f"Roll {rule_set.dice} dice. {rule_set.rerolls} "
        "Then fill one open box, with zero if need be."
    )
    ending = "When all boxes are filled, the highest total wins. Equal totals share the win."
    groups = "Groups in one box must be of different faces."
    paragraphs = (turn, f"{rule_set.bonus} {groups}", str(rule_set.joker), ending)
    return [each for each in paragraphs if each]


def box_table(rule_set: RuleSet) -> list[tuple[str, str, str]]:
    return [(str(box), str(box.pattern), str(box.payout)) for box in rule_set.boxes]
