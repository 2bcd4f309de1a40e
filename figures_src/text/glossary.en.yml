language:
  en: English
  es: Spanish
meaning: What it is
more: Where it is explained

# In the order of the lesson. `taught` is the section that introduces the term.
terms:
  episode:
    name: episode
    meaning: "One whole run, from the start to an end: a trip, in the house."
    taught: index.md#averaging-returns
  reward:
    name: reward
    meaning: What one step pays.
    taught: index.md#averaging-returns
  return:
    name: return
    meaning: The discounted sum of the rewards to come.
    taught: index.md#averaging-returns
  discount:
    name: discount
    meaning: The factor γ that multiplies a reward once for each step of waiting.
    taught: index.md#averaging-returns
  policy:
    name: policy
    meaning: How the agent picks its actions.
    taught: index.md#averaging-returns
  value:
    name: value
    meaning: The return to expect from a state, or from an action taken in it.
    taught: index.md#averaging-returns
  model:
    name: model
    meaning: Knowledge of where each action leads and what it pays.
    taught: index.md#action-values
  first-visit:
    name: first-visit
    meaning: "Averages one return per episode: the one after the first visit."
    taught: index.md#averaging-returns
  every-visit:
    name: every-visit
    meaning: Averages the returns after all the visits.
    taught: index.md#averaging-returns
  unbiased:
    name: unbiased
    meaning: "Right on average: it tends neither too high nor too low."
    taught: index.md#averaging-returns
  seed:
    name: seed
    meaning: The number that fixes a run's random draws, so that it can be repeated.
    taught: index.md#averaging-returns
  backward-pass:
    name: backward pass
    meaning: Working out an episode's returns from its end to its start.
    taught: index.md#prediction-algorithm
  target:
    name: target
    meaning: What an update moves an estimate towards.
    taught: index.md#running-average
  step-size:
    name: step size
    meaning: The share of the error that an update corrects.
    taught: index.md#running-average
  bootstrapping:
    name: bootstrapping
    meaning: Resting one estimate on other estimates.
    taught: index.md#no-bootstrapping
  exploring-starts:
    name: exploring starts
    meaning: Drawing each episode's first state and action at random.
    taught: index.md#action-values
  greedy:
    name: greedy
    meaning: Always taking the action of highest value.
    taught: index.md#improving-the-policy
  policy-improvement:
    name: policy improvement
    meaning: Making the policy greedier with respect to its own values.
    taught: index.md#improving-the-policy
  horizon:
    name: horizon
    meaning: The length at which an episode is cut.
    taught: index.md#es-algorithm
  on-policy:
    name: on-policy
    meaning: Learning about the same policy that acts.
    taught: index.md#control-without-exploring-starts
  off-policy:
    name: off-policy
    meaning: Acting with one policy and learning about another.
    taught: index.md#control-without-exploring-starts
  soft-policy:
    name: soft policy
    meaning: One that gives every action some probability.
    taught: index.md#control-without-exploring-starts
  epsilon-soft:
    name: ε-soft
    meaning: Giving each action a probability of at least ε divided by the number of actions.
    taught: index.md#control-without-exploring-starts
  epsilon-greedy:
    name: ε-greedy
    meaning: Greedy, except that with probability ε it draws among all the actions.
    taught: index.md#control-without-exploring-starts
  target-policy:
    name: target policy
    meaning: The one that is learned about, π.
    taught: off-policy.md#top
  behaviour-policy:
    name: behaviour policy
    meaning: The one that generates the episodes, b.
    taught: off-policy.md#top
  coverage:
    name: coverage
    meaning: The behaviour policy sometimes does all that the target policy might.
    taught: off-policy.md#coverage
  importance-sampling:
    name: importance sampling
    meaning: "Weighting each return by ρ: how much likelier its episode is under π than under b."
    taught: off-policy.md#ratio
