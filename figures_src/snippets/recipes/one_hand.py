import mcrl

episodes = 500_000
seed = 0
world = mcrl.blackjack()
hand = (13, 2, True)
target = {S: "stick" if S[0] >= 20 else "hit" for S in world.states}
run = mcrl.predict_off_policy(
    world,
    target,
    behavior=mcrl.uniform(world),
    episodes=episodes,
    start=hand,
    checkpoints=range(500, episodes + 1, 500),
    seed=seed,
)
value = run.V[hand]
print(value)
