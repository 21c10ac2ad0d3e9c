"""The parts of the window that say what moves are worth.

During a game, `coaching` offers the coach and the `hint_card`, behind which is the `hint_dialog`.
After it, `review_dialog` shows the `lesson_page` with each `exercise_view`, the `course_page` with
its `course_chart`, and the `figures_page` with each `chart`. Any may first wait for `solving`.
"""
