"""The laptop's side of the phones: the window's Phones page, and what it prints.

`phones_page` shows `first_steps` or the `codes_panel`, the phones, and the `approval_panel`, in the
lists' `columns`. `phone_server` runs the server, and `phones_bar` speaks up on other pages.
`job_links` words each job's link, which `qr_code` draws and `code_sheets` prints.
"""
