"""The text interface, built on ncurses (T9)."""
