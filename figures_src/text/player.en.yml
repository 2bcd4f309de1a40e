key-frame: "Step {step}."
exact-are: Exact values
no-values: There is no estimate yet.
agent: "Position: {S}."
failed: The steps could not be loaded. Press again to retry.
error: "Mean error: {error:3}"
no-error: Mean error
trace: The mean error against the exact values, episode by episode
skipped: seen earlier, skipped
cut: cut
first-pair: start
options:
  method: Method
  epsilon: ε
  seed: Seed
choices:
  first: first-visit
  every: every-visit
  alpha: constant α
