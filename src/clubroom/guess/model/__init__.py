"""The rules of Guess the number."""
