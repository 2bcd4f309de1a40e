"""Prediction on the cookie grid."""

from figures_src.experiments import grid_prediction
from figures_src.storyboards.boards import Storyboard, variant


def storyboard() -> Storyboard:
    variants = [
        variant("prediction", recording, {"method": method, "seed": seed})
        for (method, seed), recording in grid_prediction.run().runs.items()
    ]
    return Storyboard(variants, key_captions=["arrive", "skip", "end"])
