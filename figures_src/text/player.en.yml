key-frame: "Step {step}."
failed: The steps could not be loaded. Press again to retry.
lab: Change this run in the lab
options:
  method: Method
  epsilon: ε
  seed: Seed
  room: Room
choices:
  first: first-visit
  every: every-visit
  alpha: constant α
  kitchen: kitchen
  hallway: hallway
  study: study
