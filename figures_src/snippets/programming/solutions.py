"""One solution to each task. The build grades them."""


def returns(rewards, gamma):
    G = 0
    result = [0] * len(rewards)
    for t in reversed(range(len(rewards))):
        G = gamma * G + rewards[t]
        result[t] = G
    return result


def first_visit(episodes, gamma):
    V, N = {}, {}
    for episode in episodes:
        states = [S for S, A, R in episode]
        G = 0
        for t in reversed(range(len(episode))):
            S, A, R = episode[t]
            G = gamma * G + R
            if S not in states[:t]:
                N[S] = N.get(S, 0) + 1
                old = V.get(S, 0)
                V[S] = old + (G - old) / N[S]
    return V


def every_visit(episodes, gamma):
    V, N = {}, {}
    for episode in episodes:
        G = 0
        for S, A, R in reversed(episode):
            G = gamma * G + R
            N[S] = N.get(S, 0) + 1
            old = V.get(S, 0)
            V[S] = old + (G - old) / N[S]
    return V


def action_values(episodes, gamma):
    Q, N = {}, {}
    for episode in episodes:
        pairs = [(S, A) for S, A, R in episode]
        G = 0
        for t in reversed(range(len(episode))):
            S, A, R = episode[t]
            G = gamma * G + R
            if (S, A) not in pairs[:t]:
                N[S, A] = N.get((S, A), 0) + 1
                old = Q.get((S, A), 0)
                Q[S, A] = old + (G - old) / N[S, A]
    return Q


def epsilon_greedy(values, epsilon):
    best = max(values)
    ties = values.count(best)
    probabilities = []
    for value in values:
        p = epsilon / len(values)
        if value == best:
            p += (1 - epsilon) / ties
        probabilities.append(p)
    return probabilities


def off_policy(episodes, gamma, target, behavior):
    Q, C = {}, {}
    for episode in episodes:
        pairs = [(S, A) for S, A, R in episode]
        G, W = 0, 1
        for t in reversed(range(len(episode))):
            S, A, R = episode[t]
            G = gamma * G + R
            if W > 0 and (S, A) not in pairs[:t]:
                C[S, A] = C.get((S, A), 0) + W
                old = Q.get((S, A), 0)
                Q[S, A] = old + W / C[S, A] * (G - old)
            W *= target[S][A] / behavior[S][A]
    return Q


def control(world, episodes, epsilon, rng):
    Q, N = {}, {}
    for _ in range(episodes):
        episode = []
        S, done = world.reset(rng), False
        while not done:
            actions = world.actions(S)
            best = max(Q.get((S, a), 0) for a in actions)
            greedy = [a for a in actions if Q.get((S, a), 0) == best]
            A = rng.choice(actions if rng.random() < epsilon else greedy)
            after, R, done = world.step(S, A, rng)
            episode.append((S, A, R))
            S = after

        pairs = [(S, A) for S, A, R in episode]
        G = 0
        for t in reversed(range(len(episode))):
            S, A, R = episode[t]
            G = world.gamma * G + R
            if (S, A) not in pairs[:t]:
                N[S, A] = N.get((S, A), 0) + 1
                old = Q.get((S, A), 0)
                Q[S, A] = old + (G - old) / N[S, A]
    return Q
