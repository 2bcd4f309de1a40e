title: Quick question.
right: Right.
wrong: Not quite.
