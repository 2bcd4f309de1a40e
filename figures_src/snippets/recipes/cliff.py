import gymnasium

import mcrl

episodes = 30_000
seed = 0
env = gymnasium.make("CliffWalking-v1")
world = mcrl.TableWorld.from_gymnasium(env, gamma=0.99)
run = mcrl.control(
    world,
    episodes,
    epsilon=lambda n: 0.3 * (1 - n / episodes),
    alpha=0.01,
    horizon=200,
    seed=seed,
)
value = mcrl.exact.evaluate(world, run.policy).V[36]
print(value)
