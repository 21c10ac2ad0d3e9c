"""The views of sponsorship, charities and Gift Aid.

The window has two pages: `sponsorship_page` for each amateur's sponsors, and `charities_page` for
the money gathered for each charity. Each opens one of the `money_dialogs`, to record a sponsor's
payments or the club's handovers. The `gift_aid_dialog` lists a charity's claims, and marks them.

`reports` makes the printed collection lists and statements, and `gift_aid_export` saves a claim as
a spreadsheet. `columns` and `wording` hold what all of these share with the commands.
"""
