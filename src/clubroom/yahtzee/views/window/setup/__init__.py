"""The first page, on which a game is chosen.

`new_game_form` starts a new game, and has an `entrant_row` for each player. `unfinished_panel`,
beside it, resumes a saved game.
"""
