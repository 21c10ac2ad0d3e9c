"""The two interfaces of Guess the number. They show and ask, and decide nothing.

`window` and `terminal` call the same controller, and take their sentences from `wording`,
`star_wording` and `search_wording`.
"""
