"""A race in its database, and the spreadsheets that are imported into it."""
