"""The commands for the money that amateurs raise.

`sponsors` keeps one runner's pledges and payments. `charities` accounts for all that has been
gathered for each charity.
"""
