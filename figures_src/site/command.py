"""`mcrl-site OUT`: build the whole site from the installed package."""

import argparse
import logging
import os
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries mkdocs.yml and docs/ inside the package; a checkout has them beside it.
PROJECT = PACKAGE if (PACKAGE / "mkdocs.yml").exists() else PACKAGE.parent
NEEDED = (
    "mkdocs material mkdocs_static_i18n math_core ziamath fontTools brotli matplotlib gymnasium "
    "minify"
)
MANIFEST = ".mcrl-site"  # lists the files that this command wrote, the only ones that it replaces


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the mcrl site, to read offline or publish.")
    parser.add_argument("out", metavar="OUT", type=Path, help="a new or empty folder")
    out = parser.parse_args().out.resolve()
    if missing := [name for name in NEEDED.split() if not find_spec(name)]:
        sys.exit(
            f"mcrl-site needs the extra mcrl[site] ({missing[0]} is missing). "
            'In a copy of the repository, run: pip install ".[site]"'
        )
    try:
        replace_site(out)
    except OSError as error:
        sys.exit(f"Cannot write the site to {out}: {error}")
    print(f"Open {out / 'index.html'} (Spanish) or {out / 'en' / 'index.html'} (English)")


def replace_site(out: Path) -> None:
    manifest = out / MANIFEST
    if out.exists() and not manifest.exists() and any(out.iterdir()):
        sys.exit(f"{out} is not empty, and mcrl-site did not make it. Choose another folder.")
    out.mkdir(parents=True, exist_ok=True)
    manifest.touch()
    old = set(manifest.read_text("utf-8").splitlines())
    # Beside the old files, so that moving in is a rename and cannot run out of space.
    with TemporaryDirectory(prefix=".building-", dir=out) as scratch:
        build(Path(scratch))
        new, present = _files(Path(scratch)), _files(out)
        if foreign := sorted(new & present - old):
            sys.exit(f"{out / foreign[0]} is in the way, and mcrl-site did not make it.")
        manifest.write_text("\n".join(sorted(old | new)), "utf-8")
        for name in old & present - new:
            (out / name).unlink()
        for name in new:
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, name).replace(out / name)
        manifest.write_text("\n".join(sorted(new)), "utf-8")


def build(site: Path) -> None:
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    from mkdocs.commands.build import build as run_mkdocs
    from mkdocs.config import load_config
    from mkdocs.exceptions import MkDocsException

    logging.basicConfig(format="%(message)s")
    logging.getLogger("figures_src").setLevel(logging.INFO)
    try:
        config = load_config(
            str(PROJECT / "mkdocs.yml"),
            config_file_path=str(PACKAGE.parent / "mkdocs.yml"),  # what its paths start from
            docs_dir=str(PROJECT / "docs"),
            site_dir=str(site),
            strict=True,
        )
        run_mkdocs(config)
    except MkDocsException as error:
        sys.exit(f"{error.message} Nothing was replaced.")


def _files(folder: Path) -> set[str]:
    return {file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()}
