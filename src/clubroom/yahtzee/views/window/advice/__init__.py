"""The dialogs that say what moves are worth.

During a game, `coaching` offers the coach and the `hint_dialog`. After it, `review_dialog` shows
the review, whose graphs are from `chart`. Each may first wait for `solving`.
"""
