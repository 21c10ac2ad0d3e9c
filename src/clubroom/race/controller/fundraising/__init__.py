"""The use cases about money for charity.

`sponsorship` keeps each amateur's sponsors and their payments, and `importing` reads a file of
them. `charity_accounts` keeps the charities and what is handed over to each. `charity_directory`
finds a charity by name, wherever an entry gives one.
"""
