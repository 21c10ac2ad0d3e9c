from clubroom.yahtzee.model.dice import Dice
from clubroom.yahtzee.model.game import Game
from clubroom.yahtzee.model.players import Entrant, seat
from clubroom.yahtzee.model.seeded_dice import SeededDice
from clubroom.yahtzee.model.sheet import Sheet
from clubroom.yahtzee.model.steps import Score, parse_step
from clubroom.yahtzee.model.variants import YAHTZEE

ADA, BEN, EASY, MEDIUM = (
    Entrant("Ada"),
    Entrant("Ben"),
    Entrant(level="easy"),
    Entrant(level="medium"),
)


def after(game, steps):
    """Steps are written as they are stored, with semicolons between them."""
    for step in filter(None, map(str.strip, steps.split(";"))):
        game = game.after(parse_step(step, game.rules))
    return game


def played(steps, rules=YAHTZEE, entrants=(ADA,)):
    return after(Game.new(rules, seat(entrants)), steps)


def sheet_with(rules, **points):
    return Sheet(rules, {rules.box(name): each for name, each in points.items()})


def offered(sheet, dice):
    return {box.name: points for box, points in sheet.offer(Dice.parse(dice)).points.items()}


def first_box(game):
    return Score(next(iter(game.turn.sheet.offer(game.turn.dice).points)))


def advance(controller):
    """One step. People take the first box that they may."""
    game = controller.game
    if game.turn.dice_to_roll:
        controller.roll()
    elif game.player.is_person:
        controller.play(first_box(game))
    else:
        controller.play_computer()


def finish(controller):
    while not controller.game.is_over:
        advance(controller)
    return controller.game


def add_result(store, rules=YAHTZEE, assisted=False, **dice_by_name):
    """A finished game in which each player threw the same dice in every turn."""
    entrants = [Entrant(name, "easy" if name == "Bot" else None) for name in dice_by_name]
    steps = [
        f"roll {dice}; score {box.name};" for box in rules.boxes for dice in dice_by_name.values()
    ]
    cheat = f"{steps[0]} roll 12345; undo; score ones;" if assisted else steps[0]
    return store.add(played(cheat + "".join(steps[1:]), rules, entrants), SeededDice(0))
