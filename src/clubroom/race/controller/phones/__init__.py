"""The use cases of volunteers' phones.

The laptop uses `access`, `entry_approval` and `signing_in`. The server uses `service`.
"""
