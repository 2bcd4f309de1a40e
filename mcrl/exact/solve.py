"""Policy evaluation by a linear system, and policy iteration on top of it."""

import numpy as np

from mcrl import checks
from mcrl.exact.model import Endless, Indices, Mask, Model
from mcrl.policies import TIE, read_policy
from mcrl.results import Array, Solution, all_actions
from mcrl.vocabulary import ActionTable, Policy
from mcrl.worlds.protocol import actions_by_state
from mcrl.worlds.table import TableWorld

REST = -1  # in place of a pair: stay for ever among rewards of 0
ROUNDING = 1e-13  # a smaller gain, for the size of the values, is no reason to switch actions
SHORTFALL = 1e-8  # how much of the best value a policy may lose by sharing among near ties


def evaluate(world: TableWorld, policy: Policy) -> Solution:
    """The true v and q of `policy`, from v = r + γ P v."""
    model = Model(world)
    table = read_policy(world, policy)
    pi = np.array([table[s].get(a, 0.0) for s, a in model.pairs])
    V, scale = model.values(pi)
    return _solution(model, V, _ties(model, V, scale), pi)


def optimal(world: TableWorld, epsilon: float = 0) -> Solution:
    """The best policy and its values; with `epsilon` above 0, the best ε-soft policy."""
    epsilon = checks.fraction(epsilon, "epsilon")
    model = Model(world)
    may_rest = _may_rest(model, epsilon) if world.gamma == 1 else np.zeros(model.size, bool)
    choice = _first_choice(model, may_rest)
    tried = set()
    while choice.tobytes() not in tried:
        tried.add(choice.tobytes())
        try:
            V, scale = model.values(_probabilities(model, choice, epsilon))
        except Endless as endless:
            # Improving a policy that ends makes it endless only through a loop that pays.
            raise Endless("the best policy never ends", endless.state) from None
        choice = _improve(model, choice, epsilon, V, scale)
    best = _ties(model, V, scale)
    pi = _sharing(model, best, epsilon)
    if not _attains(model, pi, V, scale):
        pi = _sharing(model, _chosen(model, choice, may_rest), epsilon)
    return _solution(model, V, best, pi)


def _may_rest(model: Model, epsilon: float) -> Mask:
    """The states from which some ε-soft policy sees only rewards of 0 from then on."""
    resting = np.ones(model.size, bool)
    while True:
        calm = _calm(model, resting)
        still = model.per_state(~calm) == 0 if epsilon else model.per_state(calm) > 0
        if np.array_equal(still, resting):
            return resting
        resting = still


def _calm(model: Model, resting: Mask) -> Mask:
    """The pairs that surely pay 0 and lead to a `resting` state or to the end."""
    calm: Mask = model.per_pair((model.reward != 0) | ~np.append(resting, True)[model.after]) == 0
    return calm


def _first_choice(model: Model, may_rest: Mask) -> Indices:
    """A pair for each state. With gamma=1 they must make a policy whose value is finite."""
    if model.world.gamma < 1:
        return model.first_pair
    anything = np.ones(len(model.pair), bool)
    return model.check_escape(np.append(may_rest, True), anything, "no policy ever ends")[:-1]


def _probabilities(model: Model, choice: Indices, epsilon: float) -> Array:
    acting = choice != REST
    pi: Array = (epsilon * acting / np.bincount(model.owner))[model.owner]
    pi[choice[acting]] += 1 - epsilon
    return pi


def _improve(model: Model, choice: Indices, epsilon: float, V: Array, scale: Array) -> Indices:
    """Switch to strictly better actions, and let the gain spread by cheap sweeps.

    One linear solve costs hundreds of sweeps. Resting is the first choice wherever it is
    possible, and values only rise, so no state ever needs to go back to it.
    """
    numbers = np.arange(len(model.pairs))
    for _ in range(model.size):
        Q, size = model.look_ahead(V, model.reward), model.look_ahead(scale, abs(model.reward))
        least, most = Q - ROUNDING * size, Q + ROUNDING * size
        top = model.highest(least)
        better = top > np.where(choice == REST, 0, most[choice])
        if not better.any():
            break
        choice = np.where(better, model.highest((least == top[model.owner]) * numbers), choice)
        pi = _probabilities(model, choice, epsilon)
        V, scale = model.per_state(pi * Q), model.per_state(pi * size)
    return choice


def _ties(model: Model, V: Array, scale: Array) -> Mask:
    """The pairs that are best in their state, to within TIE of the rewards that they add up."""
    Q, size = model.look_ahead(V, model.reward), model.look_ahead(scale, abs(model.reward))
    best: Mask = Q + TIE * size >= model.highest(Q - TIE * size)[model.owner]
    return best


def _sharing(model: Model, best: Mask, epsilon: float) -> Array:
    explore = (epsilon / np.bincount(model.owner))[model.owner]
    pi: Array = explore + (1 - epsilon) * best / model.per_state(best)[model.owner]
    return pi


def _attains(model: Model, pi: Array, V: Array, scale: Array) -> bool:
    """Tied actions can together make a loop that never ends, or add up their tiny losses."""
    if TIE < SHORTFALL * (1 - model.world.gamma):
        return True  # the discount bounds the sum of the losses
    try:
        attained, size = model.values(pi)
    except Endless:
        return False
    return bool(np.all(attained >= V - SHORTFALL * (scale + size)))


def _chosen(model: Model, choice: Indices, may_rest: Mask) -> Mask:
    """The pairs of the policy that policy iteration found."""
    own = choice[model.owner]
    return np.where(own == REST, _calm(model, may_rest), own == np.arange(len(own)))


def _table(model: Model, of_pairs: Array | Mask) -> ActionTable:
    table: ActionTable = {s: {} for s in model.world.states}
    for (s, a), value in zip(model.pairs, of_pairs.tolist(), strict=True):
        table[s][a] = value
    return table


def _solution(model: Model, V: Array, best: Mask, pi: Array) -> Solution:
    states = model.world.states
    return Solution(
        states=states,
        actions=all_actions(actions_by_state(model.world)),
        V=dict(zip(states, V.tolist(), strict=True)),
        Q=_table(model, model.look_ahead(V, model.reward)),
        greedy={s: tuple(a for a in row if row[a]) for s, row in _table(model, best).items()},
        policy=_table(model, pi),
    )
