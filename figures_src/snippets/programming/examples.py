"""The arguments of the call that each task shows. The build works out its answer."""

TWO_EPISODES = [
    [("s1", "a1", 1), ("s1", "a2", 2), ("s2", "a1", 4)],
    [("s1", "a1", 2)],
]

ARGUMENTS = {
    "returns": ([1, 2, 4], 0.5),
    "first-visit": (TWO_EPISODES, 1),
    "every-visit": (TWO_EPISODES, 1),
    "action-values": (TWO_EPISODES, 1),
    "epsilon-greedy": ([1, 5, 2, 0], 0.2),
    "off-policy": (
        [[("s1", "a1", 0), ("s1", "a2", 4)], [("s1", "a1", 1)]],
        1,
        {"s1": {"a1": 0, "a2": 1}},
        {"s1": {"a1": 0.5, "a2": 0.5}},
    ),
}
