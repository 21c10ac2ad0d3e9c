"""The rules of Yahtzee. Everything here is immutable, and is handed its dice."""
