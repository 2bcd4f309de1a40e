load: Load Python
about: It runs in your browser, and installs nothing.
licences: Licences
loading: Downloading Python…
starting: Starting Python…
failed: Python did not start. Check your connection and try again, or use a more recent browser.
absent: This copy of the site does not include Python, so nothing new can be run here. The complete zip includes it, as does the published site.
