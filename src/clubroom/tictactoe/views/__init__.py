"""The two interfaces of tic-tac-toe. They show and ask, and decide nothing.

`window` and `terminal` call the same controllers. Both take their sentences from `wording` and
`standing`, and move about the board with `cursor`.
"""
