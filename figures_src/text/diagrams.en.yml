house: >-
  Floor plan of the house. A door joins the kitchen and the hallway, another the hallway and
  the study, and the study leads to the charger. The robot is in the kitchen.
reward: "reward for each move: {R}"
house-actions: Floor plan of the house with the value of each move.
house-robots: Floor plan of the house with each move's chance for the direct robot, over that for the wanderer.
evaluation: evaluation
improvement: improvement
optimum: optimal
gpi: >-
  A loop. Evaluation leads from the policy to its action values, and improvement from the values
  to a greedy policy. The loop ends at the optimal policy and its values.
blackjack_values: Six maps of value. With few hands they are speckled, above all with a usable ace; with many they look like the exact ones.
blackjack_policy: Four maps of where to hit and where to stick. The learned ones differ from the optimal ones in a few cells, listed in the table below.
learned: learned
best: optimal
