"""Walks through a recording at three paces: line by line, update by update, and in leaps."""

from dataclasses import replace
from statistics import fmean
from typing import Any

from figures_src.experiments.recording import Key, Lines, Record, Recording
from figures_src.storyboards.frames import Frame, Strip
from mcrl.vocabulary import Greedy, Step
from mcrl.worlds.protocol import actions_by_state

CLOSER = 0.7  # an error this much of the best so far is news
LEAP = 1.2  # each leap lands at least this many times further on


class Director:
    """`now` is the scene as it stands; `show` changes it and keeps a frame."""

    def __init__(self, recording: Recording, greedy: Greedy | None = None) -> None:
        self.recording = recording
        self.frames: list[Frame] = []
        self.now = Frame()
        self.pairs = isinstance(next(iter(recording.exact)), tuple)
        tied = actions_by_state(recording.world) if self.pairs else {}
        self.show("init", "init", agent=next(iter(recording.world.start)), greedy=greedy or tied)

    def show(self, line: str, caption: str, says: Any = None, **changes: Any) -> None:
        episode = changes.get("episode", self.now.episode)
        says = {**self.recording.settings, "n": episode, **(says or {})}
        frame = replace(self.now, line=line, caption=caption, says=says, **changes)
        self.frames.append(frame)
        self.now = replace(frame, chosen=None, focus=None, skipped=False, sound="")

    def set(self, **changes: Any) -> None:
        """Change the scene for the frames to come."""
        self.now = replace(self.now, **changes)

    def key(self, step: Step) -> Key:
        return step[:2] if self.pairs else step[0]

    def introduce(self, choosing: bool = True) -> None:
        """The first episode line by line, and the second update by update."""
        first, second = self.recording.episodes[:2]
        self.begin(first)
        self.walk(first, choosing)
        self.backward(first, each_line=True)
        self.rush(second)
        self.backward(second, each_line=False)

    def begin(self, episode: Record, line: str = "start", mark_start: bool = False) -> None:
        S, A, _ = episode.steps[0]
        self.show(
            line,
            "start",
            {"S": S, "A": A},
            episode=episode.number,
            agent=S,
            start=(S, A) if mark_start else None,
            trail=frozenset(),
            updated=frozenset(),
            strip=Strip([], S),
        )

    def walk(self, episode: Record, choosing: bool) -> None:
        """A frame for each move and, if `choosing`, one for its choice."""
        for t, step in enumerate(episode.steps):
            S, A, R = step
            after = self.recording.after(S, A)
            says = {"t": t, "S": S, "A": A, "R": R, "after": after}
            if choosing:
                self.show("choose", "choose", says, chosen=(S, A))
            ended = after in self.recording.world.terminal
            self.show(
                "move",
                "arrive" if ended else "bump" if after == S else "move",
                says,
                agent=after,
                chosen=(S, A) if after == S or not choosing else None,
                trail=self.now.trail | {self.key(step)},
                strip=Strip(episode.steps[: t + 1], after),
                sound="end" if ended else "move",
            )
        if self.recording.was_cut(episode):
            self.show("cut", "cut", sound="cut", **self._played(episode))

    def rush(self, episode: Record) -> None:
        """A whole episode in one frame."""
        caption = "rush-cut" if self.recording.was_cut(episode) else "rush"
        self.show(
            "move",
            caption,
            {"T": len(episode.steps)},
            updated=frozenset(),
            sound="end",
            **self._played(episode),
        )

    def backward(self, episode: Record, each_line: bool) -> None:
        if each_line:
            self.show("reset", "reset")
        for lines in episode.backward:
            says = self.find_return(episode, lines, each_line)
            key = self.key(episode.steps[says["t"]])
            if "skip" in lines:
                self.show("check", "skip", says | lines["skip"], focus=key, skipped=True)
            elif "update" in lines:
                if each_line:
                    every = self.recording.settings.get("method") == "every"
                    self.show("check", "check-every" if every else "check", says, focus=key)
                self._update(episode, key, says | lines["update"])
            else:
                self.show("update", "weightless", says, focus=key)
            if "improve" in lines:
                self._improve(lines["improve"], each_line)
            if "weight" in lines:
                self._weigh(key, says | lines["weight"])
        self.measure()

    def find_return(self, episode: Record, lines: Lines, shown: bool) -> dict[str, Any]:
        """Move the strip to this t. Returns what its captions may quote."""
        t, strip = lines["return"]["t"], self._strip()
        S, A, _ = step = episode.steps[t]
        says = {**lines["return"], "S": S, "A": A, "later": strip.returns.get(t + 1, 0)}
        returns = {**strip.returns, t: says["G"]}
        self.set(strip=replace(strip, t=t, returns=returns))
        if shown:
            self.show("return", "return", says, focus=self.key(step))
        return says

    def measure(self) -> None:
        """Add this moment to the error's trace, in the latest frame too."""
        errors = (*self.now.errors, (self.now.episode, self._error(self.now.values)))
        self.set(errors=errors)
        self.frames[-1] = replace(self.frames[-1], errors=errors)

    def leap(self, ending: str = "end") -> list[Frame]:
        """From here to the end, show only the episodes that teach something new."""
        values, greedy = dict(self.now.values), dict(self.now.greedy)
        for episode in self.recording.episodes[self.now.episode :]:
            fresh = [key for key in episode.values if key not in values]
            turned = [s for s, best in episode.greedy.items() if best != greedy[s]]
            values |= episode.values
            greedy |= episode.greedy
            last = episode is self.recording.episodes[-1]
            if not last and episode.number < self.now.episode * LEAP:
                continue
            error = self._error(values)
            says: dict[str, Any] = {"error": error}
            if last:
                line, caption = "repeat", ending
            elif turned:
                line, caption = "improve", "turned"
                says |= {"S": turned[0], "greedy": greedy[turned[0]]}
            elif fresh:
                line, caption = "update", "fresh"
                S, A = fresh[0] if self.pairs else (fresh[0], None)
                says |= {"S": S, "A": A, "new": values[fresh[0]]}
            elif error < CLOSER * min(error for _, error in self.now.errors):
                line, caption = "update", "closer"
            else:
                continue
            scene = {"values": dict(values), "greedy": dict(greedy), **self._played(episode)}
            if last:
                scene |= {"trail": frozenset(), "start": None}
            updated = frozenset(() if last else episode.values)
            self.show(line, caption, says, updated=updated, sound="update", **scene)
            self.measure()
        return self.frames

    def _played(self, episode: Record) -> dict[str, Any]:
        """The scene once the whole episode has been walked."""
        last = self.recording.after(*episode.steps[-1][:2])
        return {
            "episode": episode.number,
            "agent": last,
            "start": self.now.start and episode.steps[0][:2],
            "trail": frozenset(map(self.key, episode.steps)),
            "strip": Strip(episode.steps, last, cut=self.recording.was_cut(episode)),
        }

    def _update(self, episode: Record, key: Key, says: dict[str, Any]) -> None:
        new = says["Q" if self.pairs else "V"]
        if self.recording.settings.get("alpha"):
            caption = "update-alpha"
        elif self.recording.was_cut(episode):
            caption = "punish"
        else:
            caption = "update" if key in self.now.values else "update-first"
        self.show(
            "update",
            caption,
            says | {"new": new},
            values={**self.now.values, key: new},
            updated=self.now.updated | {key},
            focus=key,
            sound="update",
        )

    def _improve(self, says: dict[str, Any], even_unchanged: bool) -> None:
        S, best = says["S"], says["greedy"]
        if best == self.now.greedy[S]:
            caption = "improve-same"
        elif any((S, A) not in self.now.values for A in best):
            caption = "improve-untried"
        else:
            caption = "improve" if len(best) == 1 else "improve-tie"
        if even_unchanged or caption != "improve-same":
            self.show("improve", caption, says, greedy={**self.now.greedy, S: best})

    def _weigh(self, key: Key, says: dict[str, Any]) -> None:
        strip, settings = self._strip(), self.recording.settings
        S, A, t = says["S"], says["A"], says["t"]
        before = strip.weights.get(t + 1, 1)
        says |= {"before": before, "pi": settings["target"][S][A], "b": settings["behavior"][S][A]}
        if says["W"] == before:
            caption = "weight-same"
        else:
            caption = "weight-grows" if says["W"] else "weight-zero"
        weights = {**strip.weights, t: says["W"]}
        self.show("weight", caption, says, focus=key, strip=replace(strip, weights=weights))

    def _strip(self) -> Strip:
        assert self.now.strip, "the backward pass needs an episode"
        return self.now.strip

    def _error(self, values: Any) -> float:
        """The mean distance to the exact values. What has no estimate yet counts as 0."""
        return fmean(abs(values.get(key, 0) - true) for key, true in self.recording.exact.items())
