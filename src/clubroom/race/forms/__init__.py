"""The edge at which the race desk turns text into typed values, with a module for each subject.

Each thing that a user can give is defined once, as a `FormField`: its name, its label and how its
text is read. A window's form, a command's options and a spreadsheet's cells all use that one
definition. Windows and commands call a `read_…` function here, and pass the model object that it
returns to a use case in `controller`. A `…_form_data` function goes the other way, to fill a form.

`notation` holds the choices that a whole file makes, such as whether its dates put the month first.
"""
