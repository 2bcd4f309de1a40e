"""Scripts for the chapter's usual homework. A page shows each whole, and runs it shortened."""

import ast
import io
from contextlib import redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace


@dataclass(frozen=True)
class Recipe:
    """A script that sets `episodes` and `seed`, and leaves its `world`, `run` and `value`."""

    name: str
    short: int  # episodes that the build can afford
    least: float = 0  # the value that a full run must reach,
    within: float = 0  # or else how near the exact one it must come, as a share of it

    @property
    def code(self) -> str:
        return Path(__file__).with_name(f"{self.name}.py").read_text("utf-8")

    def run(self, **settings: int) -> SimpleNamespace:
        """The script's variables, when `settings` replace its own values of those names."""
        script = ast.parse(self.code)
        for line in script.body:
            if isinstance(line, ast.Assign) and (name := ast.unparse(line.targets[0])) in settings:
                line.value = ast.Constant(settings.pop(name))
        assert not settings, f"the recipe {self.name} never sets {', '.join(settings)}"
        found = SimpleNamespace()
        with redirect_stdout(io.StringIO()):
            exec(compile(ast.fix_missing_locations(script), self.name, "exec"), vars(found))
        return found


RECIPES = (
    Recipe("cliff", 6_000, least=-17.4),
    Recipe("taxi", 12_000, least=6),
    Recipe("lake", 8_000, least=0.35),
    Recipe("track", 3_000, within=0.15),
    Recipe("one_hand", 30_000, within=0.1),
)
SEEDS, PASSES = 10, 9  # each must meet its target in so many of so many seeds,
MOST_SECONDS = 30  # and take less than this
