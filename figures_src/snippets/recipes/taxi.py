import gymnasium

import mcrl

episodes = 200_000
seed = 0
env = gymnasium.make("Taxi-v4")
world = mcrl.TableWorld.from_gymnasium(env, gamma=0.99)
run = mcrl.exploring_starts(world, episodes, seed, alpha=0.2, horizon=50)
V = mcrl.exact.evaluate(world, run.policy).V
value = sum(p * V[S] for S, p in world.start.items())
print(value)
