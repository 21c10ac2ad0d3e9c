"""The pages and dialogs for keeping the books.

Credit is bought, corrected and refunded in `credit_dialogs`. `days_page` lists the days that are
still open, `closing_dialog` shows what closing one will charge, and `accounts_page` adds up each
month. `backup_actions` backs up and restores, which `damage_page` offers if the books are damaged.
"""
