"""The page on which a game is played.

`game_page` joins the parts, and passes what the player does to the controller. On one side is the
`live_sheet`, over the `sheet_footer`. On the other is the `turn_panel` with its `dice_tray` (each
drawn by `die`), or once the game is over the `ranking_panel`, and under either the `records`.
`real_dice` takes the faces of dice thrown by hand, `computer_turns` paces the computers,
`live_chances` says who is likely to win, and `celebration` cheers a feat.
"""
