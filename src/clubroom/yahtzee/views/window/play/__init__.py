"""The page on which a game is played.

`game_page` joins the parts, and passes what the player does to the controller. On one side is the
`live_sheet`. On the other is the `turn_panel` with its `dice_tray` (each drawn by `die`), or once
the game is over the `ranking_panel`. `real_dice` takes the faces of dice thrown by hand, and
`computer_turns` paces the computers.
"""
