"""What the desk tools' windows are made of: tasks, lists, forms and previews."""
