"""The making of the folder that people download. `clubroom.spec` is PyInstaller's recipe for it.

PyInstaller lists each file as an entry: its name in the download, its source, and its kind.
"""
