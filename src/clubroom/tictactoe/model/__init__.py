"""The rules of tic-tac-toe, the computer players and the coach."""
