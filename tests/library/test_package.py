"""What importing the library brings with it."""

import subprocess
import sys
from pathlib import Path

import mcrl

PACKAGE = Path(mcrl.__file__).parent


def test_importing_and_learning_load_nothing_that_is_slow_or_optional():
    program = (
        "import sys; before = set(sys.modules); import mcrl; mcrl.control(mcrl.house());"
        "print(*set(sys.modules) - before)"
    )
    output = subprocess.check_output([sys.executable, "-c", program], cwd=PACKAGE.parent, text=True)
    imported = set(output.split())
    packages = {name.partition(".")[0] for name in imported}
    assert "numpy" in packages
    assert not packages & {"matplotlib", "mkdocs", "gymnasium", "tqdm", "scipy", "figures_src"}
    assert [name for name in imported if name.startswith(("mcrl.view", "mcrl.grading."))] == []


def test_the_package_is_marked_as_typed():
    assert (PACKAGE / "py.typed").is_file()
