"""The use cases of Yahtzee, for the window and the console alike.

`Lobby` starts and resumes games, and hands out a `GameController` for each, which gets its hints
and remarks from `coaching`. `StoredGames` lists and deletes games, and `Reviews` looks back over
finished ones. `settings` has what is remembered between games, and `simulation` measures a
strategy. `ports` states what all of these need from storage and from the computers.
"""
