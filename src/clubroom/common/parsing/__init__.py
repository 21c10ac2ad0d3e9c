"""Reading text into values, and refusing with a reason whatever can't be read.

- `forms` defines a field once for a form, a command's option and a spreadsheet's cell. Each field
  has a reader: one of those in `forms`, or those in `dates` and `money`.
- `decoding` finds the encoding of a user's text file.
- `stored_json` checks the shape of JSON that Clubroom itself stored.
- `passwords` takes the password out of a server's address.
"""
