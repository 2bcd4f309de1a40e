"""A Markov chain with rewards, kept as a list of its moves."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from mcrl.exact.arrays import Indices, sums
from mcrl.results import Array


@dataclass(frozen=True)
class Chain:
    """A state goes on to others by its moves, or leaves the chain, or else stays where it is.

    The chance of staying is never stored or derived, since 1 − p would lose a rare ending.
    """

    origin: Indices
    after: Indices
    p: Array
    leaving: Array
    gains: Array  # two rows: each state's reward for one step, and that reward without signs

    @classmethod
    def of(cls, origin: Indices, after: Indices, p: Array, leaving: Array, gains: Array) -> Self:
        """With the moves in order of origin, repeated ones added up, and no move that stays."""
        moves = np.flatnonzero((origin != after) & (p != 0))
        key = origin[moves].astype(np.int64) * len(leaving) + after[moves]
        order = key.argsort(kind="stable")
        moves, firsts = moves[order], np.flatnonzero(np.diff(key[order], prepend=-1))
        kept = moves[firsts]
        return cls(origin[kept], after[kept], np.add.reduceat(p[moves], firsts), leaving, gains)

    @property
    def size(self) -> int:
        return len(self.leaving)

    def moving(self) -> Array:
        """Each state's chance of not staying."""
        return self.leaving + sums(self.origin, self.p, self.size)
