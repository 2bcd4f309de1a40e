import os

import pytest
from filelock import FileLock

from tests.support.project import build_site


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of a fresh, strict build, which parallel workers share."""
    run = tmp_path_factory.getbasetemp()
    run = run.parent if "PYTEST_XDIST_WORKER" in os.environ else run
    with FileLock(run / "site.lock"):
        if not (run / "site").exists():
            build_site(run / "building").rename(run / "site")
    return run / "site"
