"""The console, in which Yahtzee is played by typed or piped lines (Y7).

`console` has the menu, asks the questions in `setup` for a new game, and hands each game to `play`.
That has `live_chances` for who is likely to win.
`sheets`, `lists`, `advice`, `chances` and `solving_notice` only write. The commands use them too.
"""
