"""Imports point one way."""

import ast

from figures_src import LAYERS
from tests.support.project import ROOT


def imports(file):
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{file}: a relative import would escape this test"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def importers(files, *packages):
    files = list(files)
    assert files
    prefixes = tuple(f"{package}." for package in packages)
    return [f.name for f in files if any(f"{name}.".startswith(prefixes) for name in imports(f))]


def modules(layer):
    return ROOT.joinpath(*layer.split(".")).rglob("*.py")


def test_no_layer_imports_a_later_one():
    for i, layer in enumerate(LAYERS[:-1]):
        assert importers(modules(layer), *LAYERS[i + 1 :]) == []
    assert importers(modules("mcrl"), "figures_src") == []


def test_every_package_is_a_layer():
    packages = {file.parent.name for file in ROOT.glob("figures_src/*/__init__.py")}
    assert {f"figures_src.{name}" for name in packages} == set(LAYERS[1:])


def test_only_the_site_layer_knows_mkdocs():
    assert importers(modules("figures_src.site"), "mkdocs")
    for layer in set(LAYERS) - {"figures_src.site"}:
        assert importers(modules(layer), "mkdocs", "material", "mkdocs_static_i18n") == []


def test_learners_know_neither_the_exact_answers_nor_any_world():
    worlds = [f"mcrl.worlds.{name}" for name in ("house", "cookie_grid", "grid", "blackjack")]
    for layer in ("mcrl.learning", "mcrl.sampling"):
        assert importers(modules(layer), "mcrl.exact", "mcrl.view", *worlds) == []
