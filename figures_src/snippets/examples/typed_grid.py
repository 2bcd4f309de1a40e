import mcrl

world = mcrl.grid(
    """
    .  .  .  +1
    .  #  .  -1
    S  .  .  .
    """,
    step=-0.04,
    slip=0.2,
    gamma=1,
)
print(mcrl.exact.optimal(world).greedy["C1"])
