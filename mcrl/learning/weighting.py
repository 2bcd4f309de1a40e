"""Averages of returns that come with weights."""

import math
from collections import defaultdict
from collections.abc import Iterable
from typing import Any


class Weighted(dict[Any, float]):
    """For each key, Σ W·G over Σ W. A key has no value until some weight has come."""

    def __init__(self) -> None:
        self.C: dict[Any, float] = defaultdict(float)
        self.N: dict[Any, int] = defaultdict(int)

    def __missing__(self, key: Any) -> float:
        return 0.0

    def add(self, key: Any, G: float, W: float) -> None:
        if W > 0:
            self.N[key] += 1  # bookkeeping
            self.C[key] += W
            self[key] += W / self.C[key] * (G - self[key])

    def known(self, keys: Iterable[Any]) -> dict[Any, float]:
        values = {key: self[key] for key in keys if key in self}
        if not all(map(math.isfinite, values.values())):
            raise ValueError(
                "the importance weights overflow: the episodes are too long for a behavior "
                "policy this far from the target"
            )
        return values


class Ordinary(Weighted):
    """Σ W·G over the number of returns."""

    def add(self, key: Any, G: float, W: float) -> None:
        super().add(key, W * G, 1.0)
