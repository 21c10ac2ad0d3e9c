"""The rules of selling space on the sign. Nothing here is changed in place.

There is a package for each subject: `selling`, `books` and `display`. These serve them all:

- `settings` holds the shop's choices, and `board` names the kinds of display that it can choose.
- `calendar` says which days are closed or shut. A `schedule` limits a message, or the shop's
  opening, to some weekdays and hours.
- `requests` has what the shopkeeper gives to each use case, and `folding` compares texts.
"""
