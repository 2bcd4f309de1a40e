"""mcrl against gym-classics2, on the same tables and for the same number of episodes.

The peer gets a simulator as lean as ours (one draw and one `bisect` a step, no wrappers, no
checks) and no progress bar. mcrl's time includes reading the policy and building the result.
In control the two sides draw different episodes, so the speed-up is given for the whole run and
for one step, and the lower of the two must meet the target.
"""

from bisect import bisect
from functools import partial
from itertools import accumulate
from random import Random
from unittest.mock import patch

from gym_classics2.algorithms import monte_carlo_methods as peer
from gymnasium.spaces import Discrete

import mcrl
from tests.benchmarks.library_timing import cpu_seconds, verdict
from tests.benchmarks.library_worlds import first_action, random_world, stick_on_20

NO_LIMIT = 10**9


class LeanEnv:
    """A TableWorld with numbered states and actions, behind Gymnasium's `reset` and `step`.

    The peer predicts only deterministic policies, so `policy` is folded in as the one action.
    """

    def __init__(self, world, policy=None):
        number = {state: i for i, state in enumerate(world.states)}

        def draw(outcomes):
            results = [(number.get(s, 0), r, s not in number, False, {}) for _, s, r in outcomes]
            return list(accumulate(p for p, _, _ in outcomes))[:-1], results

        def choices(state):
            row = world.table[state]
            if policy is None:
                return row.values()
            chosen = policy[state] if isinstance(policy[state], dict) else {policy[state]: 1}
            return [[(q * p, s, r) for a, q in chosen.items() for p, s, r in row[a]]]

        self.rows = [[draw(outcomes) for outcomes in choices(state)] for state in world.states]
        self.start_points = list(accumulate(world.start.values()))[:-1]
        self.starts = [(number[state], {}) for state in world.start]
        self.observation_space = Discrete(len(self.rows))
        self.action_space = Discrete(len(self.rows[0]))
        self.seed()

    def seed(self):
        self.random = Random(0).random

    def reset(self):
        result = self.starts[bisect(self.start_points, self.random())]
        self.state = result[0]
        return result

    def step(self, action):
        points, results = self.rows[self.state][action]
        result = results[bisect(points, self.random())] if points else results[0]
        self.state = result[0]
        return result


def peer_prediction(env, gamma, episodes):
    env.seed()
    peer.MC_prediction([0] * len(env.rows), env, gamma, episodes, NO_LIMIT, rng=0)


def peer_exploring_starts(env, gamma, episodes, horizon):
    env.seed()
    peer.MC_control_ES(env, gamma, episodes, max_episode_len=horizon, rng=0)


def our_steps(job):
    lengths = []
    job(watch=lambda line, values: line == "episode" and lengths.append(len(values["episode"])))
    return sum(lengths)


def peer_steps(job):
    lengths, sample = [], peer.sample_episode

    def counted(*args, **kwargs):
        episode = sample(*args, **kwargs)
        lengths.append(len(episode))
        return episode

    with patch.object(peer, "sample_episode", counted):
        job()
    return sum(lengths)


def compare(name, ours, theirs, episodes, short, long):
    """`short` and `long` are the targets for episodes under ten steps, and for the rest."""
    with patch.object(peer, "tqdm", lambda items, **_: items):
        steps = our_steps(ours), peer_steps(theirs)
        seconds = cpu_seconds(ours, theirs, rounds=7)
    a_run = seconds[1] / seconds[0]
    a_step = a_run * steps[0] / steps[1]
    target = short if steps[0] / episodes < 10 else long
    lengths = " / ".join(f"{count / episodes:.1f}" for count in steps)
    print(
        f"  {name:<18}{lengths:>17}{1e9 * seconds[0] / steps[0]:9.0f}"
        f"{a_run:7.2f}×{a_step:7.2f}×  {verdict(min(a_run, a_step) >= target)}"
    )


def heading(title):
    print(f"{title}\n  {'':<18}{'steps, mcrl/peer':>17}{'ns/step':>9}{'a run':>8}{'a step':>8}")


def prediction():
    heading("Prediction against gym-classics2 (target: 1.4× under ten steps, else 2×)")
    for name, world, make_policy, episodes in [
        ("blackjack", mcrl.blackjack(), stick_on_20, 40_000),
        ("grid 3×3", mcrl.cookie_grid(), mcrl.uniform, 6_000),
        ("grid 10×10", mcrl.cookie_grid(10, 10), mcrl.uniform, 150),
        ("random, short", random_world(5), first_action, 15_000),
        ("random, long", random_world(500), first_action, 200),
    ]:
        policy = make_policy(world)
        ours = partial(mcrl.predict, world, policy, episodes)
        theirs = partial(peer_prediction, LeanEnv(world, policy), world.gamma, episodes)
        compare(name, ours, theirs, episodes, short=1.4, long=2)


def exploring_starts():
    heading(
        "Exploring starts against it, at the same horizon (target: 5× under ten steps, else 2.5×)"
    )
    for name, world, episodes, horizon in [
        ("blackjack", mcrl.blackjack(), 8_000, 100),
        ("grid 3×3", mcrl.cookie_grid(), 4_000, 100),
        ("grid 10×10", mcrl.cookie_grid(10, 10, slip=0.2), 500, 1_000),
        ("random, short", random_world(5), 3_000, NO_LIMIT),
        ("random, long", random_world(500), 150, NO_LIMIT),
    ]:
        ours = partial(mcrl.exploring_starts, world, episodes, horizon=horizon)
        theirs = partial(peer_exploring_starts, LeanEnv(world), world.gamma, episodes, horizon)
        compare(name, ours, theirs, episodes, short=5, long=2.5)
