import mcrl

doors = {
    "kitchen": ["hallway"],
    "hallway": ["kitchen", "study", "charger"],
    "study": ["hallway", "charger"],
}
table = {S: {to: [(1, to, -1)] for to in doors[S]} for S in doors}
room = "kitchen"
world = mcrl.TableWorld(table, start=room, terminal={"charger"})
wander = mcrl.uniform(world)
answer = mcrl.exact.evaluate(world, wander).V[room]
print(mcrl.predict(world, wander, episodes=10_000))
print(round(answer, 3))
