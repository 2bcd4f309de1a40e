language: English
read-in: Read in English
menu: Menu
pages: Pages
theme: Dark theme
search: Search
search-ignores: >-
  a an and are between definition difference do does for how i in is it meaning my of on or the to
  versus vs what when where why with
results: "Sections found:"
no-results: No section has all those words.
search-failed: The search index could not be loaded.
offline: "To read it offline, download the site:"
zip:
  light: light zip
  complete: complete zip, which also runs Python
repository: See the source.
start-here: Start here
groups:
  further: Go further
  practice: Practise
  tools: Make your own
copy: Copy the code
copied: Copied
selected: Selected, ready to copy
generated: Every number and figure on this site is computed by mcrl when the site is built.
previous: Previous
following: Up next
output: Output
not-found: This page does not exist
go-home: Go to the lesson
