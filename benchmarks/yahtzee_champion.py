"""How often the champion beats the expert, how true the chances of winning are, and their cost.

    .venv/bin/python benchmarks/yahtzee_champion.py [--rules RULES] [--games N]

It starts with an empty cache, and exits with 1 if a target is missed. The targets are for
`yahtzee` and 2,000 games. With many more games, it shows that taking the luck out of a duel
agrees with plain counting.
"""

import argparse
import os
import resource
import sys
import tempfile
import time
from collections import defaultdict
from dataclasses import replace
from random import Random
from statistics import fmean

from clubroom.common.domain.progress import ignore_progress
from clubroom.yahtzee.cli.wiring import new_computers
from clubroom.yahtzee.controller.duel import Duel, Share
from clubroom.yahtzee.model.chances import chances_of_winning
from clubroom.yahtzee.model.game import Game
from clubroom.yahtzee.model.players import Entrant
from clubroom.yahtzee.model.seeded_dice import SeededDice
from clubroom.yahtzee.model.variants import RULE_SETS

LEAST_SHARE = 0.511
MOST_ERROR = 0.002
MOST_SECONDS_A_MOVE = 0.3
MOST_SECONDS_A_DUEL = 600
MOST_MEGABYTES = 300
# For each number of players: the games played, and how far a tenth's chances may be from the truth.
CALIBRATIONS = {2: (3000, 0.04), 3: (3000, 0.06), 4: (3000, 0.06), 5: (3000, 0.06)}
# Moments of one game are much alike, so it is enough to look at a few.
MOMENTS_A_GAME = 12


class TimedStrategy:
    """A strategy that notes its slowest move."""

    def __init__(self, strategy):
        self.strategy = strategy
        self.slowest = 0

    def choose(self, turn, rivals=()):
        start = time.process_time()
        move = self.strategy.choose(turn, rivals)
        self.slowest = max(self.slowest, time.process_time() - start)
        return move


def measure_duel(rules, computers, games):
    """Print the duel's results, and return whether they meet the targets."""
    forecaster = computers.forecaster_for(rules)
    start = time.process_time()
    forecaster.prepare(ignore_progress)
    print(f"Preparing took {time.process_time() - start:.1f} s of CPU")
    duel = Duel(rules, computers.by_level["champion"], computers.by_level["expert"], forecaster)
    results = [(game.result, game.luck) for game in duel.games(games, Random(1))]
    seconds = time.process_time() - start
    share, error = Share.of([result - luck for result, luck in results])
    counted, counting_error = Share.of([result for result, _ in results])
    print(f"{games} games against the expert took {seconds:.0f} s of CPU, preparing included")
    print(f"  without luck    {share:.2%} ± {error:.2%}")
    print(f"  plain counting  {counted:.2%} ± {counting_error:.2%}", flush=True)
    return share >= LEAST_SHARE and error <= MOST_ERROR and seconds <= MOST_SECONDS_A_DUEL


def moments_of(rules, computers, random):
    """Play a game, and return it as it stood after each of its steps."""
    game = Game.new(rules, [Entrant(way_of_playing=computer) for computer in computers])
    dice = SeededDice(random.getrandbits(64))
    moments = []
    while not game.is_over:
        game = game.after(dice.roll(game))
        moments.append(game)
        game = game.after(game.player.way_of_playing.choose(game.turn, game.rivals))
        moments.append(game)
    return moments


def measure_slowest_move(rules, computers):
    """Time five champions' moves. In a duel, measuring the luck does part of their work."""
    timed = TimedStrategy(computers.forecaster_for(rules))
    champion = replace(computers.by_level["champion"], strategy_for=lambda _: timed)
    random = Random(1)
    for _ in range(20):
        moments_of(rules, [champion] * 5, random)
    print(f"The slowest move took {timed.slowest:.3f} s")
    return timed.slowest <= MOST_SECONDS_A_MOVE


def measure_calibration(rules, computers, player_count):
    """Compare the chances shown in experts' games, by tenths, with how often they came true."""
    games, most_gap = CALIBRATIONS[player_count]
    random = Random(player_count)
    gaps_by_tenth = defaultdict(list)
    for _ in range(games):
        *moments, end = moments_of(rules, [computers.by_level["expert"]] * player_count, random)
        winners = end.winners()
        for moment in random.sample(moments, MOMENTS_A_GAME):
            chances = chances_of_winning(moment, computers.forecaster_for(rules))
            for player, chance in chances.items():
                won = (player in winners) / len(winners)
                gaps_by_tenth[min(9, int(10 * chance))].append(won - chance)
    gaps = [fmean(gaps_by_tenth[tenth]) for tenth in range(10)]
    by_tenths = " ".join(f"{100 * gap:+5.1f}" for gap in gaps)
    print(f"{player_count} players, wins less chances by tenths: {by_tenths}", flush=True)
    return max(map(abs, gaps)) <= most_gap


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", choices=RULE_SETS, default="yahtzee")
    parser.add_argument("--games", type=int, default=2000, help="in the duel")
    parser.add_argument("--only-duel", action="store_true")
    options = parser.parse_args()
    rules = RULE_SETS[options.rules]
    with tempfile.TemporaryDirectory() as cache:
        os.environ["CLUBROOM_CACHE"] = cache
        computers = new_computers()
        met = [measure_duel(rules, computers, options.games)]
        met.append(measure_slowest_move(rules, computers))
        if not options.only_duel:
            met += [measure_calibration(rules, computers, count) for count in CALIBRATIONS]
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"Peak memory was {megabytes:.0f} MB")
    return 0 if all(met) and megabytes < MOST_MEGABYTES else 1


if __name__ == "__main__":
    sys.exit(main())
