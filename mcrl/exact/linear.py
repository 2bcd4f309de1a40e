"""Solve v = r + P v without subtracting, so that rounding cannot swamp a rare ending.

The usual way forms 1 − P, which loses every digit once an episode takes some 10¹⁶ steps, as it
does in a corridor of 50 states with a headwind. This is the elimination of Grassmann, Taksar
and Heyman: a state is removed by joining each move into it to each move out of it. States with
few moves go first, many at a time, and the core that remains goes by `fronts` or `sweeps`.
"""

import numpy as np

from mcrl.exact import sweeps
from mcrl.exact.arrays import Mask, bounds, runs, sums
from mcrl.exact.chain import Chain
from mcrl.exact.fronts import Fronts
from mcrl.results import Array

MOST_MOVES = 4_000_000  # in one round: 400 MB
MOST_SWEPT = 3e9  # moves, over all the sweeps of a core whose fronts are too wide

# Rough costs, counted in moves handled by a round. They decide the speed and never the answer.
ROUND_COST = 4_000
CORE_STATE_COST = 300
PRODUCT_COST = 0.003
SWEPT_MOVE_COST = 0.3


def totals(chain: Chain) -> Array:
    """From each state, the expected total of each row of `gains` until the chain is left."""
    removed = []
    while CORE_STATE_COST * chain.size > ROUND_COST:
        chosen, new_moves = _cheap_states(chain)
        moves = len(chain.p) + new_moves
        if moves > MOST_MOVES or ROUND_COST + moves > CORE_STATE_COST * chosen.sum():
            break
        exits, chain = _remove(chain, chosen)
        removed.append((chosen, exits))
    V = _core_totals(chain)
    for chosen, exits in reversed(removed):
        whole = np.empty((len(V), len(chosen)))
        whole[:, ~chosen] = V
        whole[:, chosen] = exits.gains + [
            sums(exits.origin, exits.p * row[exits.after], exits.size) for row in V
        ]
        V = whole
    return V


def _cheap_states(chain: Chain) -> tuple[Mask, int]:
    """States with no move between them, whose removal adds few moves; and how many it adds."""
    origin, after = chain.origin, chain.after
    added = np.bincount(origin, minlength=chain.size) * np.bincount(after, minlength=chain.size)
    # Scattered tie-breaks: in plain order, a corridor would lose one state a round.
    rank = added + np.arange(chain.size) * 0.6180339887 % 1
    chosen = np.zeros(chain.size, bool)
    free = added <= 2 * np.median(added)
    for _ in range(3):
        between = np.flatnonzero(free[origin] & free[after])
        origin, after = origin[between], after[between]
        best = free.copy()
        best[np.where(rank[origin] > rank[after], origin, after)] = False
        chosen |= best
        free &= ~best
        free[origin[best[after]]] = free[after[best[origin]]] = False
    return chosen, int(added[chosen].sum())


def _remove(chain: Chain, chosen: Mask) -> tuple[Chain, Chain]:
    """How the chosen states lead to the rest, and the chain of the rest. Each counts from 0."""
    place = np.where(chosen, chosen.cumsum(), (~chosen).cumsum()) - 1
    origin, after, p = place[chain.origin], place[chain.after], chain.p
    is_out, is_in = chosen[chain.origin], chosen[chain.after]
    out, into, others = map(np.flatnonzero, (is_out, is_in, ~(is_out | is_in)))
    moving = chain.moving()[chosen]
    exits = Chain(
        origin[out],
        after[out],
        p[out] / moving[origin[out]],
        chain.leaving[chosen] / moving,
        chain.gains[:, chosen] / moving,
    )
    source, through, entering = origin[into], after[into], p[into]
    second, first = runs(bounds(np.bincount(exits.origin, minlength=exits.size)), through)

    def joined(own: Array, of_exits: Array) -> Array:
        kept: Array = own[~chosen]
        return kept + sums(source, entering * of_exits[through], len(kept))

    return exits, Chain.of(
        np.concatenate([origin[others], source[first]]),
        np.concatenate([after[others], exits.after[second]]),
        np.concatenate([p[others], entering[first] * exits.p[second]]),
        joined(chain.leaving, exits.leaving),
        np.array(list(map(joined, chain.gains, exits.gains))),
    )


def _core_totals(chain: Chain) -> Array:
    """Where fronts are wide the chain is well connected, and that is where sweeps settle soon."""
    if not chain.size:
        return chain.gains
    fronts = Fronts(chain)
    # Sweeps may fail to settle, so they get only a part of what the fronts would cost.
    budget = fronts.products * PRODUCT_COST / SWEPT_MOVE_COST / 4 if fronts.fit else MOST_SWEPT
    if (V := sweeps.totals(chain, int(budget / (ROUND_COST + len(chain.p))))) is not None:
        return V
    if not fronts.fit:
        raise ValueError(
            f"{chain.size} of the world's states are so entangled, and its episodes so long, that "
            "the exact solver gives up; use a lower gamma, or estimate with mcrl.predict"
        )
    return fronts.totals()
