"""The use cases of Yahtzee, for the window and the console alike.

`Lobby` starts and resumes games, and hands out a `GameController` for each, which gets its hints
and remarks from `coaching`, and who is likely to win from `chances`. `StoredGames` lists and
deletes games, and `Reviews` looks back over finished ones and sets `lessons`. `settings` has what
is remembered between games. `simulation` measures a strategy alone, and `duel` against another.
`ports` states what all of these need from storage and from the computers.
"""
