"""The solver, which finds what every score sheet is worth with the best play.

A sheet's *value* is the points that it will still earn on average. The method is backward
induction. A full sheet is worth only its upper bonus. Every turn fills one box, so once all the
sheets with n open boxes have values, those with n + 1 follow from one turn's arithmetic:

1. With no reroll left, a roll is worth its best box: the points, plus the value of the next sheet.
2. A *keep*, the dice held back for a reroll, is worth the average of the rolls that it can become.
3. With a reroll left, a roll is worth the best of scoring and of its keeps. Steps 2 and 3 are
   repeated for each reroll.
4. The sheet is worth the average of its first roll.

Python would be too slow to do that a sheet at a time. So each step is a NumPy call over a *batch*
of thousands of sheets, which lie along the last axis of the arrays.

The modules, from the outside in:

- `cache` is the way in. It loads the values, or has them solved and saves them.
- `exact` solves every sheet. `estimate` stands in for it where there are too many.
- `attitudes` lets either weigh risk, which gives the champion each sheet's variance.
- `chances` finds the chance of each number of points, near the end, from a turn's `outcomes`.
- `layers` lists the sheets with so many open boxes, less those that need no solving.
- `turns` takes a batch through the four steps.
- `workspace` is the array in which steps 2 to 4 happen, and `layout` is the order of its rows.
- `states` is the form in which sheets are held, and `scoring` the form of the rules.
"""
