"""The window, the terminal's lists, the web page and what is printed."""
