"""Time the build and `serve` against a bare two-language Material site, in one run."""

import tempfile
import time
from pathlib import Path

from tests.benchmarks.library_timing import verdict
from tests.support.project import build, copy_project, edit
from tests.support.serving import serving

ROUNDS = 3
BARE = """
site_name: bare
theme: {name: material}
plugins:
  - search
  - i18n: {languages: [{locale: es, name: es, default: true}, {locale: en, name: en}]}
"""


def bare_site(folder):
    (folder / "docs").mkdir(parents=True)
    (folder / "mkdocs.yml").write_text(BARE)
    for language in ("es", "en"):
        (folder / "docs" / f"index.{language}.md").write_text("# Bare\n")
    return folder


def build_seconds(project):
    start = time.perf_counter()
    done = build(project)
    assert done.returncode == 0, done.stdout
    return time.perf_counter() - start


def edit_seconds(server, file, old, new, shows):
    start = time.perf_counter()
    edit(file, old, new)
    server.wait_for(shows)
    return time.perf_counter() - start


def main():
    with tempfile.TemporaryDirectory() as scratch:
        bare = bare_site(Path(scratch, "bare"))
        lesson = copy_project(Path(scratch, "lesson"), only_lesson=True)
        whole = copy_project(Path(scratch, "whole"))
        rounds = [[build_seconds(p) for p in (bare, lesson, whole)] for _ in range(ROUNDS)]
        unit, lesson_seconds, whole_seconds = map(min, zip(*rounds, strict=True))
        with serving(whole) as server:
            page = whole / "docs" / "index.es.md"
            prose = min(
                edit_seconds(server, page, "Imagina ", f"Imagina [{n}] ", f"Imagina [{n}]")
                for n in range(ROUNDS)
            )
            code = edit_seconds(
                server,
                whole / "mcrl" / "learning" / "prediction.py",
                "first = first_visits(episode)",
                "first = first_visits(episode) or {987654: 0}",
                "987654",
            )
    print(f"Wall time, best of {ROUNDS}. A bare two-language site builds in {unit:.2f} s.")
    for name, seconds, most in (
        ("build, the lesson alone", lesson_seconds, 6),
        ("build, the whole site", whole_seconds, 20),
        ("serve, a prose edit", prose, 3),
        ("serve, an edit to mcrl", code, 20),
    ):
        ratio = seconds / unit
        print(
            f"{name:26}{seconds:6.2f} s {ratio:5.1f}×  (at most {most}×) {verdict(ratio <= most)}"
        )


if __name__ == "__main__":
    main()
