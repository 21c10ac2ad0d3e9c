"""The views of results, prizes and certificates.

- `prizes` and `certificates` are packages of their own. Their pages and the `results_page` each
  have a `notice_bar`, which says what the results are missing.
- The results page narrows its list with `selection_filters`, and leaves Export, Print and Slip to
  `results_output`. Its `live_dialog` starts a web page that is rewritten as finishers arrive, and
  shows the `leaderboard`, whose contents come from `leaderboard_panels`.
- `publishing` saves results as a spreadsheet, or as a `web_page` made from `results.html`
  and `results.js`. The phones' live page shares its `web_rows`.
- `power_of_10` saves the spreadsheet for the UK's ranking list.
- `reports` makes the printed results and the finishers' `slips`.
- `columns`, `wording` and `finisher_wording` hold the columns and phrases that all of
  these share with the commands. They do not import Qt, and nor do `publishing`, `web_page` and
  `power_of_10`.
"""
