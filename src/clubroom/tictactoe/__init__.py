"""Tic-tac-toe, between two people or against the computer (T1–T10).

`model` has the rules, and `controller` the use cases that both of the `views` call. `storage` keeps
the scores and the climbs in JSON files. `cli` has the commands, and joins the parts.
"""
