"""The dialogs that say what moves are worth.

During a game, `coaching` offers the `hint_dialog` and the `coach_dialog`. After it, `review_dialog`
shows the review, with a `chart` or two. Each may first wait for `solving`.
"""
