# Text alternatives, by the chart's name.
error_rate: Error against trips, on logarithmic axes. The measured points lie on the exact line, which falls steadily.
visit_bias: Two panels. First-visit's bias stays near zero while every-visit's starts high and fades. Every-visit's error starts lower and ends a little higher.
changing_house: The kitchen's exact value jumps half-way through. Constant α follows it within a few dozen trips; the plain average only gets half-way.
exploring_cost: Three learning curves. Each fixed ε levels off at its own ceiling, below the optimum. The shrinking ε starts lowest and ends highest.
no_exploring: Two learning curves. With exploring starts practically every cell ends up right; with no exploring the curve is almost flat from the start.
importance: Error against trips, on logarithmic axes. Weighted sampling starts above ordinary sampling, and soon falls below it.
infinite_variance: Several estimates that sink slowly and jump up suddenly, without settling on the exact value.
taxi: A learning curve. The mean return rises as the episodes go by.
one_hand: An estimate that wanders at first, and then stays near the exact value.

trips: trips
wanderer-trips: trips of the wandering robot
episodes: episodes
kitchen-error: Typical error in the kitchen
kitchen-bias: Bias in the kitchen
kitchen-value: Estimated value of the kitchen
start-value: Value of the start, under the policy being followed
right-cells: Cells whose greedy move is optimal (%)
ordinary-runs: Estimate by ordinary importance sampling
recent-return: Mean return of the latest episodes
hand-value: Estimated value of the hand
measured: measured
exact: exact
exact-root: "exact: σ/√n"
optimum: optimum
first: first-visit
every: every-visit
plain: plain average
constant: constant α
starts: exploring starts
ordinary: ordinary
weighted: weighted
