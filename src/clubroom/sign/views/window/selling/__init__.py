"""The pages and forms for selling space on the sign.

`clients_page` lists the clients, and `messages_page` what they have booked through `booking_form`.
`week_page` shows the same bookings by the hour, in a `week_chart`. `hours_section` is the opening
hours' part of the settings.
"""
