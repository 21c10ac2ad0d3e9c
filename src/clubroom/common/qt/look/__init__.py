"""How every window looks: its colours, its type and the style of its controls.

A window is given one `theme`, which follows the user's preferences and signals when they change.
The theme takes a light or dark set of `colours` and a `typeface`, and `style` turns those into
Qt's palette and style sheet.
"""
