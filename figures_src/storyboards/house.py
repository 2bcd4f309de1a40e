"""The two trips of the lesson's table, with first-visit and every-visit side by side."""

from typing import Any

from figures_src.drawing.tallies import TalliedScene, Tallies, Tally
from figures_src.experiments import house_trips
from figures_src.storyboards.boards import Storyboard, variant
from mcrl.view.backward import BackwardPass
from mcrl.view.recording import Lines
from mcrl.view.stage import Stage
from mcrl.view.walking import begin, walk

CODE = ["init", "repeat", " move", " loop", "  return", "  every", "  first"]


def collect(stage: Stage, method: str, lines: Lines, says: dict[str, Any]) -> None:
    room, now = says["S"], stage.now
    assert isinstance(now, TalliedScene)
    if "skip" in lines:
        stage.show(method, "skip", says | lines["skip"], focus=room, skipped=True)
        return
    earlier = now.tallies.get((method, room))
    returns = (*(earlier.returns if earlier else ()), says["G"])
    average = lines["update"]["V"]
    stage.show(
        method,
        method,
        says | lines["update"],
        tallies={**now.tallies, (method, room): Tally(returns, average)},
        values={**now.values, room: average} if method == "first" else now.values,
        updated=frozenset({room}),
        focus=room,
        sound="update",
    )
    stage.set(updated=frozenset())


def storyboard() -> Storyboard:
    trips = house_trips.run()
    stage = Stage(trips.first, TalliedScene())
    for first, every in zip(trips.first.episodes, trips.every.episodes, strict=True):
        begin(stage, first, line="repeat")
        walk(stage, first, choosing=False)
        backward = BackwardPass(stage, first, each_line=True)
        for first_lines, every_lines in zip(first.backward, every.backward, strict=True):
            says = backward.find_return(first_lines)
            collect(stage, "every", every_lines, says)
            collect(stage, "first", first_lines, says)
        stage.measure()
    stage.show("repeat", "end", trail=frozenset())
    shown = variant("house", trips.first, {}, stage.frames, code=CODE, drawn_as=Tallies)
    return Storyboard([shown], key_captions=["first", "skip", "end"])
