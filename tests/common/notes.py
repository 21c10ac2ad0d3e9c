"""A small database of notes, for the tests of waiting and cancelling."""

from sqlalchemy import Column, Integer, Text, text

from clubroom.common.db.database import Database, Schema
from clubroom.common.db.location import read_location


def _create(operations):
    operations.create_table("notes", Column("id", Integer, primary_key=True), Column("words", Text))


class Notes:
    """One desk's connection to the notes, whose table is made at once."""

    def __init__(self, address):
        self.database = Database(read_location(address), Schema("notes", [_create]))
        self.read()

    def add(self, words):
        with self.database.writing() as connection:
            connection.execute(text("INSERT INTO notes (words) VALUES (:words)"), {"words": words})
        return words

    def read(self):
        with self.database.reading() as connection:
            return connection.scalars(text("SELECT words FROM notes ORDER BY id")).all()
