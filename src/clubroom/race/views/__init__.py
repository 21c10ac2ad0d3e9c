"""The race desk's views: its window, the terminal's lists, the web page and what is printed.

Views show and ask, and leave every decision to the controllers. `window` is the frame, which
holds one page for each task. The pages are in the folder of their subject (`entries`, `timing`,
`results`, `fundraising` and `volunteers`), beside that subject's list columns (`columns`) and
printed documents (`reports`), which the commands use too. `events` is the list under Settings.

`wording`, `letterhead` and `file_names` serve every subject. `backup_columns` serves the list of
backups, and `erasure_wording` the erasing of personal details.
"""
