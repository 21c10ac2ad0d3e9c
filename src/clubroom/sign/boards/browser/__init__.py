"""A TV, a tablet or anything else with a browser, as a board.

`board` offers each text as a turn, and `turns` judges what pages report of it. `site` has the
addresses that a page asks, `server` serves them, and the folder `page` is what the browser runs.
"""
