"""The reading of spreadsheets and text files for an import.

`sheet_file` is the way in. It has `workbooks` or `delimited` turn the file into grids of text
(`grid`), has `heading_row` find the headings in each, and has `tables` cut out the likeliest table.
`workbook_limits` refuses a workbook that would exhaust the memory, before it is opened.
`faulty_rows_file` saves the rows that an import refused, to be mended.
"""
