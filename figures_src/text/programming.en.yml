editor: Your code
run: Run
stop: Stop
restart: Start over
download: Download all
confirm: Replace your code for this task with the starter?
keys: Ctrl+Enter or ⌘+Enter runs. While you type, Tab indents; Esc and then Tab leaves the editor.
first_run: The first run downloads Python
no_python: This copy of the site cannot run code. Download yours, and check it with the library.
unsaved: This browser is not saving your code. Download it before you leave.
stopped: Stopped. Your code is as you left it.
timeout: Your code was still running after {seconds} seconds, so it was stopped. Look for a loop that never ends.
crashed: Python could not go on, perhaps for lack of memory. Your code is as you left it.
