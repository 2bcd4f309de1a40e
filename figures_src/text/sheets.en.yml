title: Monte Carlo exercises
sheet: Sheet
solutions: Solutions to sheet
name: Name
answer: Answer
instructions: Show your working. Give each answer as a fraction, or with at least two decimals.
mistakes: Under each solution are the answers that known mistakes give.
decimal: point # the decimal mark of key.csv: point or comma
