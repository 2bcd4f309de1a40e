average: State values from episodes that you already have. `gamma` is by default that of sampled episodes, and 1 for plain lists.
blackjack: 'Blackjack with an infinite deck. A state is `(player_sum, dealer_card, usable_ace)`, with ace = 1; the actions are `"hit"` and `"stick"`.'
by_visits: 'An `epsilon` for each state: `epsilon(n)` in the nth episode that visits it.'
control: On-policy first-visit control. `epsilon` is a number, or a function of the episode's number, counted from 1.
control_off_policy: Learns a greedy policy from the episodes of `behavior`, which must try every action, or of one that is ε-greedy on its own `Q`. Every-visit, with weighted sampling.
cookie_grid: 'Cells `"A1"`…, moves `"up"`, `"right"`, `"down"` and `"left"`. `walls` lists blocked cells, and `slip` is the probability of going sideways.'
epsilon_greedy: The ε-greedy policy over the actions in `Q`.
exact:
  evaluate: The true values of a policy in a `TableWorld`.
  optimal: The best policy and its values; with `epsilon` above 0, the best ε-soft one.
exploring_starts: Monte Carlo ES. The world must be able to start from any pair.
from_gymnasium: A world that samples a Gymnasium environment through `reset` and `step`.
grade: 'Checks your function for a task, and returns a verdict that prints itself.'
greedy: The greedy policy for `Q`. Tied actions share the probability.
grid: 'A grid from its map. `step` is what a move pays unless it ends the episode.'
house: The lesson's house. An action is the name of the room that it leads to.
predict: 'Estimates state values. `visit` is `"first"` or `"every"`; `alpha` replaces the average with a constant step.'
predict_actions: The same as `predict`, for state–action pairs.
predict_off_policy: 'Estimates `V` and `Q` of `target` from the episodes of `behavior`. First-visit; `weighting` is `"weighted"` or `"ordinary"`.'
racetrack: 'The racetrack: `"narrow"`, `"wide"` or a map. A state is `(x, y, vx, vy)` and an action is `(ax, ay)`; `noise` is the probability that it has no effect.'
sample: Episodes under a policy, one at a time. Each also has `.last`, the state where it stopped, `.cut` and `.gamma`.
uniform: The policy that picks any action with equal probability.
view:
  curve: 'A matplotlib figure of the returns of runs of control, each point the mean of the last `window` episodes.'
  picture: 'The values and greedy moves of a result, or the moves of a `policy`, on a grid, a graph or blackjack. On a racetrack, the paths that they drive.'
  stepper: 'Runs a learner and shows it step by step. `average` has no world: pass `world=` to draw its episodes on one.'
ActionValues: The result of `predict_actions`.
Control: The result of control. `greedy` holds the best of the actions tried, ties included. `policy` covers every state, and is the one to pass to other functions; from `control`, it is ε-greedy with the last ε. `V` is each state's best `Q`, and `returns` are discounted.
OffPolicyValues: The result of `predict_off_policy`.
Solution: An exact answer.
StateValues: The result of `predict` and `average`.
TableWorld: A world written as a table. `start` is a state, or a dictionary of probabilities.
TableWorld.from_gymnasium: Reads the table of a toy-text environment.
World: The protocol that a simulator follows.
