"""The use cases about volunteers.

`volunteering` keeps the volunteers, their types and their shifts, and `importing` reads a file of
volunteers, by its `import_fields`. Both use `type_directory` to find or create a type by its name.
"""
