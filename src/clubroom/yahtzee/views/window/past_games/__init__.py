"""The page of past games. `page` switches between `results_view` and `high_scores_view`."""
