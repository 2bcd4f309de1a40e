title: Monte Carlo exercises
sheet: Sheet
solutions: Solutions to sheet
name: Name
answer: Answer
instructions: Show your working. Give each answer as a fraction, or with at least two decimals.
made-with: "For the teacher. After each solution come the answers that known mistakes give. Made with"
decimal: point # the decimal mark of key.csv: point or comma
