"""The rules of Yahtzee. Everything here is immutable, and is handed its dice.

- What is played: a `RuleSet` (`rules`) is made of `boxes`, a bonus, a reroll policy and a policy
  for `jokers`. `variants` defines the rule sets on offer.
- Playing it: a `Game` (`game`) has `players`, who each hold a `sheet`, and the current `turn`.
  Each of the `steps`, such as a roll of `dice` or a move, gives the next game or raises one of
  the `errors`. `seeded_dice` makes the rolls.
- Playing it well: `advice` says what can be asked about the worth of a move, and `review` uses
  the answers to find a player's mistakes. A `lesson` says how a game was won, and judges another
  try at a mistake.
- Playing to win: `chances` says what can be asked about who will win, and where that calls for
  another move than the points do. `course` follows those chances through a finished game.
- Celebrating it: `feats` within a game, and `records` across games.
"""
