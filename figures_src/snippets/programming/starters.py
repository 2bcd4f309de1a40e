"""What each editor holds at first. They have no comments, so that they serve in any language."""


def returns(rewards, gamma):
    G = 0
    result = [0] * len(rewards)
    for t in reversed(range(len(rewards))):
        ...
    return result


def first_visit(episodes, gamma):
    V, N = {}, {}
    for episode in episodes:
        G = 0
        for t in reversed(range(len(episode))):
            S, A, R = episode[t]
            ...
    return V


def every_visit(episodes, gamma):
    V, N = {}, {}
    for episode in episodes:
        ...
    return V


def action_values(episodes, gamma):
    Q, N = {}, {}
    for episode in episodes:
        ...
    return Q


def epsilon_greedy(values, epsilon):
    probabilities = []
    for value in values:
        ...
    return probabilities


def off_policy(episodes, gamma, target, behavior):
    Q, C = {}, {}
    for episode in episodes:
        G, W = 0, 1
        for t in reversed(range(len(episode))):
            S, A, R = episode[t]
            ...
    return Q


def control(world, episodes, epsilon, rng):
    Q, N = {}, {}
    for _ in range(episodes):
        episode = []
        S, done = world.reset(rng), False
        while not done:
            actions = world.actions(S)
            A = rng.choice(actions)
            after, R, done = world.step(S, A, rng)
            episode.append((S, A, R))
            S = after
        ...
    return Q
