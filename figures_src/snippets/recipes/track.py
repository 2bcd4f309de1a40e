import mcrl

episodes = 150_000
seed = 0
world = mcrl.racetrack("narrow", gamma=0.99)
run = mcrl.control_off_policy(
    world,
    episodes=episodes,
    epsilon=lambda n: 0.7 - 0.6 * n / episodes,
    seed=seed,
)
V = mcrl.exact.evaluate(world, run.policy).V
value = sum(p * V[S] for S, p in world.start.items())
print(value)
