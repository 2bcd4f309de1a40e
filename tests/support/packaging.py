"""What the tests of installed copies share."""

import re

from tests.support.project import ROOT, execute

[README_EXAMPLE] = re.findall(r"```python\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.S)
README_PRINTS = "0.745"  # the exact value of the start


def run(*command, cwd, succeeds=True, **environment):
    done = execute(*command, cwd=cwd, **environment)
    assert (done.returncode == 0) == succeeds, done.stdout
    return done.stdout


def contents(folder):
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}
