import gymnasium

import mcrl

episodes = 600_000
seed = 0
env = gymnasium.make("FrozenLake-v1", map_name="8x8")
world = mcrl.TableWorld.from_gymnasium(env, gamma=0.99)
anywhere = {S: 1 / len(world.states) for S in world.states}
run = mcrl.control(world, episodes, epsilon=0.35, start=anywhere, seed=seed)
value = mcrl.exact.evaluate(world, mcrl.greedy(run.Q)).V[0]
print(value)
