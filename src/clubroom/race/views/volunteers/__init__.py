"""The views of volunteers and their shifts.

The window has two pages: `volunteers_page` for the people and the types of work, and `rota_page`
for the shifts and their crews. The rota page draws its shifts with `timeline`, and opens
`duty_dialog` to show who is where at a given time.

`reports` makes the printed schedules and sign-in sheets, and `calendar_files` the schedules for
people's own calendars. `columns` and `wording` hold what all of these share with the commands.
"""
