"""The computer players. Each works from the rule set, and its move depends on the position alone.

- `easy` follows a rule of thumb.
- `medium` looks ahead to the end of the turn, and has `outlook` estimate the turns after it.
- `expert` asks the `solver` package what every sheet is worth, and `turn_values` works out from
  that what each move of the present turn is worth. It also gives hints and reviews.
- `champion` plays for the win. It has `forecast` say how likely each ending of the turn is to bring
  that, and then uses `turn_values` too. It also gives the players' chances of winning. For
  Maxi Yatzy, `last_turn` stands in for the solver's exact chances.

`lattice` holds the chances of the dice, which all but `easy` need. `solving_lock` lets threads
share one solving.
"""
