"""Flat arrays in which each item owns a run of entries."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from mcrl.results import Array

Indices: TypeAlias = NDArray[np.intp]
Mask: TypeAlias = NDArray[np.bool_]


def sums(owner: Indices, entries: Array | Mask, owners: int) -> Array:
    """The sum of each owner's entries."""
    return np.bincount(owner, entries, owners).astype(float, copy=False)


def bounds(lengths: Indices | Mask | list[int]) -> Indices:
    """Where runs of these lengths start when laid end to end, and where the last one stops."""
    return np.concatenate(([0], np.cumsum(lengths)))


def runs(limits: Indices, items: Indices) -> tuple[Indices, Indices]:
    """The entries of some items, given the `bounds` of all; and for each, its place in `items`."""
    first = limits[items]
    lengths = limits[items + 1] - first
    owner = np.arange(len(items)).repeat(lengths)
    return (first + lengths - lengths.cumsum())[owner] + np.arange(len(owner)), owner
