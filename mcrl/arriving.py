"""Among actions that are equally good, those that head for the end.

Without a discount, a loop can tie with the way out, and a policy that shares or picks the loop
arrives late or never.
"""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterable, Mapping

from mcrl.vocabulary import Action, Greedy, State, Table

Distance = tuple[float, float]  # value given up on the way to the end, and then steps
NEVER = (math.inf, math.inf)
END = (0.0, 0.0)


def heading_for_the_end(losses: Mapping[State, Mapping[Action, float]], table: Table) -> Greedy:
    """The actions on the best way to the end, for each state that has one.

    `losses` has the actions allowed in each state, with the value that each gives up: 0 for the
    best ones. Any state that it lacks is an end.
    """
    distance = _distances(losses, table)

    def of(state: State) -> Distance:
        return distance.get(state, NEVER) if state in losses else END

    def nearest(S: State, A: Action) -> Distance:
        loss, steps = min(of(after) for _, after, _ in table[S][A])
        return loss + losses[S][A], steps + 1

    def typical_steps(S: State, A: Action) -> float:
        outcomes = table[S][A]
        return sum(p * of(after)[1] for p, after, _ in outcomes) / sum(p for p, _, _ in outcomes)

    ways = {}
    for S in distance:
        closer = [A for A in losses[S] if nearest(S, A) == distance[S]]
        if len(closer) > 1:
            steps = [typical_steps(S, A) for A in closer]
            closer = [A for A, n in zip(closer, steps, strict=True) if math.isclose(n, min(steps))]
        ways[S] = tuple(closer)
    return ways


def traps(starts: Iterable[State], choices: Greedy, ways: Greedy, table: Table) -> list[State]:
    """The states that `choices` can lead to from `starts`, and that are not in `ways`."""
    reached = list(starts)
    seen = set(reached)
    for S in reached:
        for A in choices[S]:
            for _, after, _ in table[S][A]:
                if after in choices and after not in seen:
                    seen.add(after)
                    reached.append(after)
    return [S for S in reached if S not in ways]


def _distances(
    losses: Mapping[State, Mapping[Action, float]], table: Table
) -> dict[State, Distance]:
    """Dijkstra's search, backwards from the end. States go by number, since they may not sort."""
    states = list(losses)
    sources: dict[State, list[tuple[float, int]]] = defaultdict(list)
    frontier = []
    for i, S in enumerate(states):
        for A, loss in losses[S].items():
            for _, after, _ in table[S][A]:
                if after in losses:
                    sources[after].append((loss, i))
                else:
                    frontier.append((loss, 1.0, i))
    heapq.heapify(frontier)
    distance = {}
    while frontier:
        lost, steps, i = heapq.heappop(frontier)
        if states[i] not in distance:
            distance[states[i]] = lost, steps
            for loss, source in sources[states[i]]:
                if states[source] not in distance:
                    heapq.heappush(frontier, (lost + loss, steps + 1, source))
    return distance
