"""Where a simulator's actions have led so far. It stands in for a table, to break ties."""

from collections import Counter, defaultdict
from itertools import pairwise

from mcrl.vocabulary import Action, Episode, Outcome, Pair, State, Step, Table

END = object()  # a simulator may end in any state, even one that it also acts in
STOPPED = object()  # the action of a step that only says where an episode stopped
BATCH = 20_000  # steps to count at once, which is cheaper than an episode at a time


class Experience:
    def __init__(self) -> None:
        self.starts: dict[State, None] = {}
        self.moves: Counter[tuple[Pair, State]] = Counter()
        self.paid: dict[Pair, float] = {}
        self.uncounted: list[Step] = []

    def add(self, episode: Episode, last: State, ended: bool) -> None:
        self.starts[episode[0][0]] = None
        self.uncounted += episode
        self.uncounted.append((END if ended else last, STOPPED, 0))
        if len(self.uncounted) > BATCH:
            self._count()

    def table(self) -> Table:
        """With counts in place of probabilities, and for each pair one of its rewards."""
        self._count()
        table: dict[State, dict[Action, list[Outcome]]] = defaultdict(dict)
        for ((S, A), after), count in self.moves.items():
            table[S].setdefault(A, []).append((count, after, self.paid[S, A]))
        return table

    def _count(self) -> None:
        for ((S, A, R), (after, _, _)), count in Counter(pairwise(self.uncounted)).items():
            if A is not STOPPED:
                self.moves[(S, A), after] += count
                self.paid.setdefault((S, A), R)
        self.uncounted.clear()
