"""The rules of tic-tac-toe, the computer's ways of playing, and the coach.

A `board` is one position. A `game` is the moves that two `players` make on it, and a finished game
adds to their `score`. The computer plays at one of the `levels`. The `solver` knows how every move
ends, and both the perfect level and the `coach` ask it.
"""
