import mcrl


def returns(rewards: list[float], gamma: float) -> list[float]:
    return [sum(rewards[t:]) for t in range(len(rewards))]


print(mcrl.grade("returns", returns))
