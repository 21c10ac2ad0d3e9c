"""The games database and the settings file.

`schema` has the database's tables. `games` saves whole games there and reopens them, while `lists`
reads only their summaries. `settings` reads and writes the JSON file.
"""
