"""Guess the number: a game of finding a secret number in a limited number of guesses (G1–G22).

`model` has the rules, and `controller` the use cases that both of the `views` call. `storage` keeps
everyone's wins, losses and stars. `cli` has the commands, and joins the parts.
"""
