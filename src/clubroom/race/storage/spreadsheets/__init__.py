"""The reading of spreadsheets and text files for an import.

`sheet_file` is the way in. It has `workbooks` or `delimited` turn the file into grids of text
(`grid`), and has `tables` find the headings in each and cut the table out of the likeliest.
`workbook_limits` refuses a workbook that would exhaust the memory, before it is opened.
"""
