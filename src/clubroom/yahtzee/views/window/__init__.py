"""The window of Yahtzee.

`main` has the frame, which holds the menu's `actions` and shows one of three pages: `setup`, `play`
or `past_games`. `advice` has the dialogs for hints, the coach and reviews. The other modules are
parts that several pages share: `sheet_view`, `compact_list` with its `pager`, and `rules_dialog`.
"""
