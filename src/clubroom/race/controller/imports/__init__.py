"""Bringing in runners, times, sponsors and volunteers from spreadsheets."""
