"""Right answers, in many styles. The start of each name gives its task."""

import functools
import itertools
import random
import statistics
from collections import Counter, defaultdict
from decimal import Decimal
from fractions import Fraction
from types import MappingProxyType

import numpy as np

import mcrl
from figures_src.snippets.programming import solutions


def returns_by_definition(rewards, gamma):
    return tuple(sum(gamma**k * r for k, r in enumerate(rewards[t:])) for t in range(len(rewards)))


def returns_recursive(rewards, gamma):
    if not rewards:
        return []
    later = returns_recursive(rewards[1:], gamma)
    return [rewards[0] + gamma * (later[0] if later else 0), *later]


def returns_generator(rewards, gamma):
    for t in range(len(rewards)):
        yield np.polyval(rewards[t:][::-1], gamma)


def returns_iterator(rewards, gamma):
    return reversed(list(itertools.accumulate(reversed(rewards), lambda G, R: R + gamma * G)))


def returns_float32_matrix(rewards, gamma):
    t = np.arange(len(rewards))
    return (np.triu(gamma ** np.abs(t - t[:, None])) @ rewards).astype(np.float32)


def returns_column(rewards, gamma):
    return np.array(solutions.returns(rewards, gamma))[:, None]


def returns_in_place(rewards, gamma):
    for t in range(len(rewards) - 2, -1, -1):
        rewards[t] += gamma * rewards[t + 1]
    return rewards


def returns_by_time_emptying_its_input(r, g):
    G, found = 0, {}
    while r:
        G = Fraction(r.pop()) + Fraction(g) * G
        found[len(r)] = G
    return found


def returns_decimals_and_prints(rewards, gamma=0.9, verbose=True):
    print(rewards)
    return map(Decimal, solutions.returns(rewards, gamma))


def steps(episode, gamma):
    Gs = solutions.returns([step[2] for step in episode], gamma)
    return [(S, A, G) for (S, A, _), G in zip(episode, Gs, strict=True)]


def first_visit_lists(episodes, gamma):
    lists = defaultdict(list)
    for episode in episodes:
        seen = set()
        for S, _, G in steps(episode, gamma):
            if S not in seen:
                seen.add(S)
                lists[S].append(G)
    return {S: statistics.mean(Gs) for S, Gs in lists.items()}


def first_visit_overwriting_and_popping(episodes, gamma):
    total, count = Counter(), Counter()
    while episodes:
        episode, G, first = episodes.pop(), 0, {}
        while episode:
            S, _, R = episode.pop()
            first[S] = G = R + gamma * G
        total.update(first)
        count.update(first.keys())
    return ((S, total[S] / count[S]) for S in count)


def first_visit_numpy(episodes, gamma):
    states = np.unique([S for episode in episodes for S, _, _ in episode])
    table = np.full((len(episodes), len(states)), np.nan)
    for i, episode in enumerate(episodes):
        names, times = np.unique([S for S, _, _ in episode], return_index=True)
        table[i, np.searchsorted(states, names)] = [steps(episode, gamma)[t][2] for t in times]
    return dict(zip(states, np.nanmean(table, axis=0), strict=True))


def first_visit_with_unvisited_states(episodes, gamma):
    unvisited = {"terminal": 0, "s2": float("nan"), "s3": None}
    return MappingProxyType(unvisited | solutions.first_visit(episodes, gamma))


def every_visit_defaultdict(episodes, gamma):
    V, N = defaultdict(float), defaultdict(int)
    for episode in episodes:
        for S, _, G in steps(episode, gamma):
            N[S] += 1
            V[S] = ((N[S] - 1) * V[S] + G) / N[S]
    return V


def every_visit_grouped(episodes, gamma):
    rows = sorted(step for episode in episodes for step in steps(episode, gamma))
    groups = itertools.groupby(rows, lambda row: row[0])
    return [(S, np.mean([G for _, _, G in group], keepdims=True)) for S, group in groups]


class Averager:
    def __call__(self, episodes, gamma, visit):
        return mcrl.average(episodes, gamma, visit).V


every_visit_partial_of_an_object = functools.partial(Averager(), visit="every")


def action_values_nested(episodes, gamma):
    Q = defaultdict(lambda: {"a1": 0.0, "a2": 0.0})
    for (S, A), value in solutions.action_values(episodes, gamma).items():
        Q[S][A] = value
    return Q


def action_values_relabelling_its_input(episodes, gamma):
    for episode in episodes:
        episode[:] = [((S, A), A, R) for S, A, R in episode]
    return first_visit_lists(episodes, gamma)


def epsilon_greedy_first_tie(values, epsilon):
    p = np.full(len(values), epsilon / len(values))
    p[np.argmax(values)] += 1 - epsilon
    return p


def epsilon_greedy_random_tie(values, epsilon):
    best = random.choice([i for i, value in enumerate(values) if value == max(values)])
    return {i: epsilon / len(values) + (1 - epsilon) * (i == best) for i in range(len(values))}


def epsilon_greedy_uneven_ties(values, epsilon):
    weights = np.isclose(values, max(values)) * np.arange(1, len(values) + 1)
    yield from epsilon / len(values) + (1 - epsilon) * weights / weights.sum()


def epsilon_greedy_in_place(values, epsilon):
    best = len(values) - 1 - values[::-1].index(max(values))
    values[:] = [epsilon / len(values)] * len(values)
    values[best] = 1 - sum(values[1:])
    return tuple(values)


def off_policy_sums(episodes, gamma, target, behavior):
    top, bottom = defaultdict(float), defaultdict(float)
    for episode in episodes:
        pairs = [step[:2] for step in episode]
        for pair in set(pairs):
            t = pairs.index(pair)
            W = np.prod([target[S][A] / behavior[S][A] for S, A in pairs[t + 1 :]])
            top[pair] += W * steps(episode, gamma)[t][2]
            bottom[pair] += W
    with np.errstate(invalid="ignore"):
        return {pair: top[pair] / bottom[pair] for pair in top}


def off_policy_nested_and_stopping_early(episodes, gamma, pi, b):
    Q, C = {S: dict.fromkeys(pi[S], 0) for S in pi}, Counter()
    for episode in episodes:
        G, W = 0, 1
        while episode and W:
            S, A, R = episode.pop()
            G = gamma * G + R
            if all(step[:2] != (S, A) for step in episode):
                C[S, A] += W
                Q[S][A] += W / C[S, A] * (G - Q[S][A])
            W *= pi[S][A] / b[S][A]
    return Q


def play(world, choose, rng):
    episode, S = [], world.reset(rng)
    for _ in range(1000):
        A = choose(S)
        after, R, done = world.step(S, A, rng)
        episode.append((S, A, R))
        if done:
            break
        S = after
    return episode


def learn(world, episodes, rng, choose, Q):
    N = Counter()
    for _ in range(episodes):
        episode = play(world, choose, rng)
        for (S, A), G in solutions.action_values([episode], world.gamma).items():
            N[S, A] += 1
            Q[S][A] += (G - Q[S][A]) / N[S, A]
    return Q


def control_coin_then_first_tie(world, episodes, epsilon, rng):
    Q = {S: dict.fromkeys(world.actions(S), 0) for S in world.states}

    def choose(S):
        return rng.choice(world.actions(S)) if rng.random() < epsilon else max(Q[S], key=Q[S].get)

    return learn(world, episodes, rng, choose, Q)


def control_optimistic_with_numpy_draws(world, episodes, epsilon, rng):
    draws = np.random.default_rng(rng.getrandbits(32))
    Q = {S: dict.fromkeys(world.actions(S), 100.0) for S in world.states}

    def choose(S):
        return draws.choice(list(Q[S]), p=solutions.epsilon_greedy([*Q[S].values()], epsilon))

    return learn(world, episodes, draws, choose, Q)


def control_among_tried_actions(world, episodes, epsilon, rng):
    Q = defaultdict(lambda: defaultdict(float))

    def choose(S):
        actions = world.actions(S)
        rng.shuffle(actions)
        return max(Q[S], key=Q[S].get) if Q[S] and rng.random() >= epsilon else actions[0]

    world.reset(rng)
    return learn(world, episodes, rng, choose, Q)


def control_averaging_afresh(world, episodes, epsilon, rng):
    played, Q = [], {}

    def choose(S):
        values = [Q.get((S, A), 0) for A in world.actions(S)]
        return rng.choices(world.actions(S), solutions.epsilon_greedy(values, epsilon))[0]

    for _ in range(episodes):
        played.append(play(world, choose, rng))
        Q = solutions.action_values(played, world.gamma)
    return Q


def control_by_mcrl(world, episodes, epsilon, rng):
    return mcrl.control(world, episodes, epsilon, seed=rng.getrandbits(32), horizon=1000).Q
