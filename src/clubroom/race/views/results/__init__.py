"""The views of results, prizes and certificates.

- The window has three pages: `results_page`, `prizes_page` and `certificates_page`. Each has a
  `notice_bar`, which says what the results are missing.
- `live_dialog` opens from the results page. It shows the `leaderboard` on a second screen, and
  starts a web page that is rewritten as finishers arrive.
- `publishing` saves results as a spreadsheet, or as a `web_page` made from `results.html`.
- `reports` makes the printed results, prize list and finisher's slip. `certificates` is the printed
  document of certificates, `certificate_design` draws each page, and `logo` reads a picture for it.
- `columns`, `prize_list` and `wording` hold the columns and phrases that all of these share with
  the commands. They do not import Qt, and nor do `publishing` and `web_page`.
"""
