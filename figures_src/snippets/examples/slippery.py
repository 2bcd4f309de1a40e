import mcrl

world = mcrl.cookie_grid(4, 4, slip=0.2)
cell = "A1"
answer = mcrl.exact.optimal(world).V[cell]
learned = mcrl.exploring_starts(world, episodes=5_000)
reached = mcrl.exact.evaluate(world, learned.policy).V[cell]
print(round(answer, 3), round(reached, 3))
