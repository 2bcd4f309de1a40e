"""Remove a chain's states in batches, with a full matrix for the front alone.

The front holds the states that are next to a removed one. Taken in the order of a spreading
wave, a flat map of n states has fronts of about √n.
"""

import numpy as np

from mcrl.exact.arrays import Indices, bounds, runs
from mcrl.exact.chain import Chain
from mcrl.results import Array

BATCH = 256
HUB = 8  # times the usual number of neighbours
MOST_FRONT = 5_000  # states: 200 MB a matrix
MOST_KEPT = 60_000_000  # numbers, for the way back: 480 MB


class Fronts:
    """The order in which to remove the states, and what that will take."""

    def __init__(self, chain: Chain) -> None:
        self.chain = chain
        self.order = _wave(chain) if chain.size > BATCH else np.arange(chain.size)
        self.turn = self.order.argsort() // BATCH
        self.move_turn = np.minimum(self.turn[chain.origin], self.turn[chain.after])
        self.joins = self.turn.copy()  # when each state joins the front
        for end in (chain.origin, chain.after):
            np.minimum.at(self.joins, end, self.move_turn)
        batches = np.bincount(self.turn)
        self.widths = (
            np.bincount(self.joins, minlength=len(batches)).cumsum() - bounds(batches)[:-1]
        )
        self.fit = self.widths.max() <= MOST_FRONT and self.widths @ batches <= MOST_KEPT
        self.products = float(self.widths**2.0 @ batches)

    def totals(self) -> Array:
        chain = self.chain
        leaving, gains = chain.leaving.copy(), chain.gains.T.copy()
        place = np.zeros(chain.size, np.intp)
        rest, among_rest = self.order[:0], np.zeros((0, 0))
        removed = []
        for turn in range(len(self.widths)):
            waiting = self.order[turn * BATCH :]
            front = waiting[self.joins[waiting] <= turn]
            place[front] = np.arange(len(front))
            P = np.zeros((len(front), len(front)))
            P[np.ix_(place[rest], place[rest])] = among_rest
            moves = np.flatnonzero(self.move_turn == turn)
            P[place[chain.origin[moves]], place[chain.after[moves]]] += chain.p[moves]
            batch, rest = front[:BATCH], front[BATCH:]
            exits, among_rest, leaving[rest], gains[rest] = _remove_first(
                len(batch), P, leaving[front], gains[front]
            )
            removed.append((batch, rest, exits))
        V = np.zeros_like(gains)
        for batch, rest, exits in reversed(removed):
            V[batch] = _through(exits, V[rest])
        return V.T


def _wave(chain: Chain) -> Indices:
    """The states by their distance from one at the edge. Hubs would cut across, so they go last."""
    ends = np.concatenate([chain.origin, chain.after])
    neighbours = np.concatenate([chain.after, chain.origin])[ends.argsort(kind="stable")]
    counts = np.bincount(ends, minlength=chain.size)
    limits, hubs = bounds(counts), counts > HUB * np.median(counts)
    seen, rings = hubs.copy(), []
    for source in counts.argsort(kind="stable").tolist():
        if not seen[source]:
            ring = np.array([source])
            while len(ring):
                seen[ring] = True
                rings.append(ring)
                near = neighbours[runs(limits, ring)[0]]
                near, first = np.unique(near[~seen[near]], return_index=True)
                ring = near[first.argsort()]
    return np.concatenate([*rings, np.flatnonzero(hubs)])


def _remove_first(
    count: int, P: Array, leaving: Array, gains: Array
) -> tuple[Array, Array, Array, Array]:
    """The exits of the first states; then P, leaving and gains of the rest, without them.

    A row of exits tells where the chain enters the rest, or leaves, and its gains till then.
    """
    out, rest = P[:count, count:], len(P) - count
    exits = _matrix_totals(
        P[:count, :count],
        leaving[:count] + out.sum(axis=1),
        np.concatenate([out, leaving[:count, None], gains[:count]], axis=1),
    )
    trips = P[count:, :count] @ exits
    trips[:, :rest] += P[count:, count:]
    return (
        exits,
        trips[:, :rest],
        leaving[count:] + trips[:, rest],
        gains[count:] + trips[:, rest + 1 :],
    )


def _through(exits: Array, of_rest: Array) -> Array:
    """The totals of removed states, given those of the rest."""
    rest = len(of_rest)
    return exits[:, rest + 1 :] + exits[:, :rest] @ of_rest


def _matrix_totals(P: Array, leaving: Array, gains: Array) -> Array:
    """By halves, so that matrix products do the work. The diagonal of P is never read."""
    if len(P) <= 1:
        return gains / leaving[:, None]
    exits, *second_half = _remove_first(len(P) // 2, P, leaving, gains)
    second = _matrix_totals(*second_half)
    return np.concatenate([_through(exits, second), second])
