"""Try a function on a task's cases, and find the smallest that fails and the mistake behind it."""

from collections.abc import Callable, Iterable, Mapping
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Any

from mcrl.grading import answers
from mcrl.grading.cases import GAMMAS, Case, simpler, size
from mcrl.grading.guard import Outcome, guarded
from mcrl.grading.mistakes import Form, Known

Function = Callable[..., Any]


@dataclass(frozen=True)
class Attempt:
    """One call of the student's function."""

    arguments: Mapping[str, Any]  # as they are shown
    case: Case  # what the right answer, and each mistaken one, is worked out from
    outcome: Outcome
    expected: Any = None
    ok: bool = False
    mistakes: tuple[str, ...] = ()
    played: list[Any] = field(default_factory=list)  # episodes, if the function plays its own

    @property
    def answered(self) -> bool:
        return self.outcome.finished and not isinstance(self.outcome.value, answers.Unreadable)


@dataclass(frozen=True)
class Finding:
    failure: Attempt | None
    advice: str | None = None


@dataclass(frozen=True)
class Task:
    parameters: tuple[str, ...]
    cases: Callable[[], Iterable[Case]]
    read: Callable[[Any], Any]
    right: Form
    known: Callable[[], Known]
    section: str  # of the site, where it is taught
    rates: tuple[float, ...] = GAMMAS  # the values of the second argument, kindest first

    def check(self, function: Function) -> Finding:
        failure = self.failure(function)
        return Finding(failure, advice=None if failure else self.advice(function))

    def failure(self, function: Function) -> Attempt | None:
        """The smallest attempt that fails, with the names of its mistakes if they are known."""
        cases = sorted(self.cases(), key=lambda case: size(case[0]))
        attempts = []
        for case in cases:
            attempts.append(self.attempt(function, case))
            if attempts[-1].outcome.stopped:  # it might take as long on every case
                return attempts[-1]
        failed = [attempt for attempt in attempts if not attempt.ok]
        if not failed:
            return None
        again = self.attempt(function, cases[0])
        if _differ(attempts[0], again):
            return replace(again, mistakes=("remembers",))
        smallest = self.shrunk(function, min(failed, key=lambda attempt: size(attempt.case[0])))
        return replace(smallest, mistakes=smallest.mistakes or self.mistakes_in(attempts))

    def advice(self, function: Function) -> str | None:
        """The name of something that a right function might still do better."""
        return None

    def attempt(self, function: Function, case: Case) -> Attempt:
        arguments = deepcopy(case)  # the function may change them
        outcome = guarded(lambda: self.read(function(*arguments)))
        return self.judged(dict(zip(self.parameters, case, strict=True)), case, outcome)

    def judged(self, arguments: Mapping[str, Any], case: Case, outcome: Outcome) -> Attempt:
        mistakes = (outcome.stopped,) if outcome.stopped else ()
        attempt = Attempt(arguments, case, outcome, self.right(*case), mistakes=mistakes)
        return replace(attempt, ok=attempt.answered and self.accepts(attempt))

    def accepts(self, attempt: Attempt) -> bool:
        return answers.same(attempt.outcome.value, attempt.expected)

    def shrunk(self, function: Function, failed: Attempt) -> Attempt:
        """Simplifies the case, a little at a time, for as long as it still fails."""
        while True:
            smaller = (self.attempt(function, case) for case in simpler(failed.case, self.rates))
            still = next((each for each in smaller if not each.ok), None)
            if still is None:
                return failed
            failed = still

    def mistakes_in(self, attempts: list[Attempt]) -> tuple[str, ...]:
        """The names of the known mistake that gives all of the function's answers."""
        given = attempts[0].outcome.value
        if isinstance(given, answers.Unreadable) and given.given is None:
            return ("no-return",)
        answered = sorted((each for each in attempts if each.answered), key=lambda each: each.ok)
        return next((names for names, form in self.known() if _explains(form, answered)), ())


class EpsilonGreedyTask(Task):
    def accepts(self, attempt: Attempt) -> bool:
        """Tied actions may split the greedy probability in any way."""
        (values, epsilon), given = attempt.case, attempt.outcome.value
        if len(given) != len(values) or not answers.close(sum(given), 1):
            return False
        least = epsilon / len(values)
        return all(
            answers.close(p, least) or (p > least and value == max(values))
            for p, value in zip(given, values, strict=True)
        )

    def advice(self, function: Function) -> str | None:
        tied = self.attempt(function, ([0.0] * 4, 0.0))
        return None if answers.same(tied.outcome.value, tied.expected) else "first-tie"


class OffPolicyTask(Task):
    def mistakes_in(self, attempts: list[Attempt]) -> tuple[str, ...]:
        """Two mistakes may show only as a division by zero, where the target never goes."""
        failed = [attempt for attempt in attempts if not attempt.ok]
        for attempt in failed:
            target = attempt.arguments["target"]
            soft = all(all(row.values()) for row in target.values())
            if soft or not str(attempt.outcome.error).startswith(ZeroDivisionError.__name__):
                return super().mistakes_in(attempts)
        # The weight of an episode's last step is 1, unless its own action is in it.
        return ("early-weight",) if size(failed[0].case[0]) == 1 else ("zero-weight",)


def _explains(form: Form, answered: list[Attempt]) -> bool:
    """It gives the same answer wherever it gives one, and that includes a wrong one."""
    wrong = False
    for attempt in answered:
        try:
            mistaken = form(*attempt.case)
        except ZeroDivisionError:
            continue
        if mistaken is not None:
            if not answers.same(attempt.outcome.value, mistaken):
                return False
            wrong = wrong or not attempt.ok
    return wrong


def _differ(before: Attempt, after: Attempt) -> bool:
    """Whether the same case has had two answers, and the later one is wrong."""
    if after.ok or not (before.answered and after.answered):
        return False
    return answers.written(before.outcome.value) != answers.written(after.outcome.value)
