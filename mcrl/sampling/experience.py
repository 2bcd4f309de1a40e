"""Where a simulator's actions have led so far. It stands in for a table, to break ties."""

from collections import Counter, defaultdict
from itertools import chain, islice
from operator import itemgetter

from mcrl.episodes import PAIRS, STATES
from mcrl.vocabulary import Action, Episode, Outcome, Pair, State, Table

END = object()  # a simulator may end in any state, even one that it also acts in


class Experience:
    def __init__(self) -> None:
        self.starts: dict[State, None] = {}
        self.paid: dict[Pair, float] = {}
        self.moves: Counter[tuple[Pair, State]] = Counter()

    def add(self, episode: Episode, last: State, ended: bool) -> None:
        self.starts[episode[0][0]] = None
        later = map(itemgetter(STATES), islice(episode, 1, None))
        afters = chain(later, [END if ended else last])
        pairs = list(map(itemgetter(PAIRS), episode))
        self.moves.update(zip(pairs, afters, strict=True))
        self.paid.update(zip(pairs, map(itemgetter(2), episode), strict=True))

    def table(self) -> Table:
        """With counts in place of probabilities, and the latest reward of each pair."""
        table: dict[State, dict[Action, list[Outcome]]] = defaultdict(dict)
        for ((S, A), after), count in self.moves.items():
            table[S].setdefault(A, []).append((count, after, self.paid[S, A]))
        return table
