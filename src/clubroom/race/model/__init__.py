"""The rules of a race, with no Qt, SQL, files or clock.

There is a package for each subject: `entries`, `timing`, `checkpoints`, `chips`, `phones`,
`results`, `fundraising` and `volunteers`. These serve them all:

- `race` has the race itself, and `events` its events, with their distances and categories.
- `record` has what runners, pledges and volunteers share: details that are typed or imported.
- `organisation` has what clubs and charities share: a name with other spellings.
- `print_settings` has the club's own wording and logo for what it prints.
- `file_shape` and `past_imports` have what the race remembers of its imports.
- `next_year` makes next year's race, and `personal_details` says what is erased from this one.

Whatever is stored is immutable, so a change gives a new object.
"""
