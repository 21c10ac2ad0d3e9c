"""Short ways to set up Yahtzee's games and sheets, and to play them through."""

from clubroom.yahtzee.cli.wiring import new_computers
from clubroom.yahtzee.model.dice import Dice
from clubroom.yahtzee.model.game import Game
from clubroom.yahtzee.model.players import PERSON, Entrant
from clubroom.yahtzee.model.seeded_dice import SeededDice
from clubroom.yahtzee.model.sheet import Sheet
from clubroom.yahtzee.model.steps import Score, parse_step
from clubroom.yahtzee.model.variants import YAHTZEE

COMPUTERS = new_computers().by_level
ADA = Entrant("Ada")
BEN = Entrant("Ben")
EASY = Entrant(way_of_playing=COMPUTERS["easy"])
MEDIUM = Entrant(way_of_playing=COMPUTERS["medium"])
EXPERT = Entrant(way_of_playing=COMPUTERS["expert"])
CHAMPION = Entrant(way_of_playing=COMPUTERS["champion"])


def after(game, steps):
    """Return the game after some steps, written as they are stored with semicolons between."""
    for step in steps.split(";"):
        if step.strip():
            game = game.after(parse_step(step, game.rules))
    return game


def played(steps, rules=YAHTZEE, entrants=(ADA,)):
    """Return a new game after some steps, written as for `after`."""
    return after(Game.new(rules, entrants), steps)


def sheets_of(game):
    return [player.sheet for player in game.players]


def assisted_names(game):
    return {str(player) for player in game.players if player.is_assisted}


def whole_state(game):
    """Return a game to compare, with the parts of its players that their equality leaves out."""
    return game, sheets_of(game), assisted_names(game)


def sheet_with(rules, **points_by_box):
    """Return a sheet with these points in the boxes of these names."""
    return Sheet(rules, {rules.box(name): points for name, points in points_by_box.items()})


def offered(sheet, dice):
    """Return what dice such as "11666" would score in each box that may take them, by name."""
    return {box.name: points for box, points in sheet.offer(Dice.parse(dice)).points.items()}


def first_box(game):
    """Return the move that scores in the first box that may take the dice."""
    return Score(next(iter(game.turn.possible_scores())))


def advance(controller):
    """Take one step of a game. People score in the first box that they may."""
    game = controller.game
    if game.turn.dice_to_roll:
        controller.roll()
    elif game.player.is_person:
        controller.play(first_box(game))
    else:
        controller.play_computer()


def finish(controller):
    """Play a game to its end, and return it."""
    while not controller.game.is_over:
        advance(controller)
    return controller.game


def add_result(store, rules=YAHTZEE, assisted=False, **dice_by_name):
    """Store a finished game in which each player threw the same dice in every turn.

    A player called Bot is the easy computer. With `assisted`, a lone player takes their first box
    back after seeing their next dice.
    """
    entrants = [
        Entrant(name, COMPUTERS["easy"] if name == "Bot" else PERSON) for name in dice_by_name
    ]
    turns = [
        f"roll {dice}; score {box.name};" for box in rules.boxes for dice in dice_by_name.values()
    ]
    if assisted:
        turns.insert(1, "roll 12345; undo; score ones;")
    return store.add(played("".join(turns), rules, entrants), SeededDice(0))


def last_turn_needing_20(entrants=(ADA, BEN)):
    """Return a game in which the second player has 34445 and a reroll, and needs 20 in Chance."""
    turns = [f"roll 12246; score {box.name};" for box in YAHTZEE.boxes[:-1] for _ in entrants]
    last_turns = "roll 33445; score chance; roll 12246; keep none; roll 34445"
    return played("".join(turns) + last_turns, entrants=entrants)
