"""The lab's logic. The build runs it for the presets and the reader's browser for all else, so it
needs only mcrl. docs/assets/lab/ has the form, which passes on what was written as it is."""
