"""The rules of tic-tac-toe, the computer's ways of playing, and the coach.

A `board` is one position, and a `vanishing_board` is one in the other of the two `variants`. A
`game` is the moves that two `players` make on it. A finished game adds to their `score`, and to
one of the `contests`, such as a climb of the `ladder`. The computer plays at one of the `levels`.
The `solver` and the `retrograde_solver` each know how every move of one variant ends, and both the
perfect level and the `coach` ask them.
"""
