"""The use cases about money for charity.

`sponsorship` keeps each amateur's sponsors and their payments, and `importing` reads a file of
them. `charity_accounts` keeps the charities and what is handed over to each. `charity_directory`
finds a charity by name, wherever an entry gives one. `claim_file` reads back a Gift Aid export.

`giving_sites` tells what sort of file is being imported. `club_sheet` makes pledges of a club's
own, and `site_file` makes gifts of a giving site's, whose runners `runner_finder` finds. Both sorts
have their columns in `import_fields`, and their `refunds` taken off first.
"""
