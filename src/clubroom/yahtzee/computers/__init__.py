"""The computer players. Each works from the rule set, and its move depends on the turn alone.

- `easy` follows a rule of thumb.
- `medium` looks ahead to the end of the turn, and has `outlook` estimate the turns after it.
- `expert` asks the `solver` package what every sheet is worth, and `turn_values` works out from
  that what each move of the present turn is worth. It also gives hints and reviews.

`lattice` holds the chances of the dice, which both `medium` and `expert` need.
"""
