"""Off-policy prediction in the house: the weight grows, and drops to zero."""

from figures_src.drawing.house import Doors
from figures_src.experiments import house_off_policy
from figures_src.storyboards.boards import Storyboard, variant


def storyboard() -> Storyboard:
    variants = [
        variant("off-policy", recording, {"seed": seed}, drawn_as=Doors)
        for seed, recording in house_off_policy.run().runs.items()
    ]
    return Storyboard(variants, key_captions=["weight-grows", "weight-zero", "end"])
