"""Read the table `P` that Gymnasium's toy-text environments carry."""

from typing import Any

from mcrl.vocabulary import Action, Outcome, State

# Wrappers that change neither states, actions nor rewards.
TRANSPARENT = {"TimeLimit", "OrderEnforcing", "PassiveEnvChecker", "RecordEpisodeStatistics"}
END = "end"


def read_table(
    env: Any,
) -> tuple[dict[State, dict[Action, list[Outcome]]], dict[State, float], set[State]]:
    """The table of the states in which an episode can act, the start, and all other states."""
    model = _model(env)
    first = int(getattr(model.observation_space, "start", 0))
    start = {first + i: float(p) for i, p in enumerate(model.initial_state_distrib) if p}
    # `terminated` belongs to a transition. P has rows for final states too, and for
    # states that no episode is ever in, so follow it from the start.
    live, pending = set(start), list(start)
    while pending:
        for outcomes in model.P[pending.pop()].values():
            for p, after, _, terminated in outcomes:
                if p and not terminated and after not in live:
                    live.add(int(after))
                    pending.append(after)
    table = {
        state: {
            int(action): [
                (p, END if terminated and after in live else int(after), reward)
                for p, after, reward, terminated in outcomes
            ]
            for action, outcomes in model.P[state].items()
        }
        for state in sorted(live)
    }
    reached = {after for row in table.values() for each in row.values() for _, after, _ in each}
    return table, start, (reached | set(map(int, model.P))) - live


def _model(env: Any) -> Any:
    """The bare environment, if its table tells the whole truth about `env`."""
    remedy = "sample it with mcrl.from_gymnasium(env)"
    model = getattr(env, "unwrapped", env)
    for part in ("P", "initial_state_distrib"):
        if not hasattr(model, part):
            raise ValueError(f"{type(model).__name__} has no table to read (no {part}); {remedy}")
    if getattr(model, "fickle_passenger", False):
        raise ValueError(f"Taxi's table leaves out the fickle passenger; {remedy}")
    while env is not model:
        if type(env).__name__ not in TRANSPARENT:
            raise ValueError(
                f"the table does not show what the wrapper {type(env).__name__} changes; "
                f"pass env.unwrapped, or {remedy}"
            )
        env = env.env
    return model
