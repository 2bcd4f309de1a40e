"""A command replaces what it made, and nothing else."""

import pytest

from figures_src.site.folder import fill_folder
from tests.support.packaging import contents


def fill(out, files, then=lambda: None):
    def build(folder):
        for name, text in files.items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_text(text)
        then()

    fill_folder(out, "maker", build)


def texts(out):
    return {name: data.decode() for name, data in contents(out).items() if name != ".maker"}


def test_it_refuses_a_folder_that_it_did_not_make(tmp_path):
    (tmp_path / "thesis.tex").write_text("years of work")
    with pytest.raises(SystemExit, match="maker did not make it"):
        fill(tmp_path, {"index.html": "one"})
    assert contents(tmp_path) == {"thesis.tex": b"years of work"}


def test_a_second_run_replaces_only_its_own_files(tmp_path):
    fill(tmp_path, {"index.html": "one", "old/page.html": "old"})
    (tmp_path / "notes.txt").write_text("mine")
    fill(tmp_path, {"index.html": "two"})
    assert texts(tmp_path) == {"index.html": "two", "notes.txt": "mine"}
    assert not (tmp_path / "old").exists()
    with pytest.raises(SystemExit, match=r"notes\.txt is in the way"):
        fill(tmp_path, {"index.html": "three", "notes.txt": "theirs"})
    assert texts(tmp_path) == {"index.html": "two", "notes.txt": "mine"}


def test_an_edited_file_is_neither_replaced_nor_removed(tmp_path):
    fill(tmp_path, {"key.csv": "answers"})
    (tmp_path / "key.csv").write_text("answers and marks")
    with pytest.raises(SystemExit, match="edited since"):
        fill(tmp_path, {"key.csv": "other answers"})
    fill(tmp_path, {"sheet.html": "one"})
    assert texts(tmp_path) == {"key.csv": "answers and marks", "sheet.html": "one"}


def test_a_manifest_of_the_first_release_still_opens(tmp_path):
    for name, text in {".maker": "gone.js\nindex.html", "gone.js": "", "index.html": ""}.items():
        (tmp_path / name).write_text(text)
    fill(tmp_path, {"index.html": "two"})
    assert texts(tmp_path) == {"index.html": "two"}


def test_what_a_killed_run_left_is_cleared(tmp_path):
    fill(tmp_path, {"index.html": "one"})
    (tmp_path / ".building-abc").mkdir()
    (tmp_path / ".building-abc" / "index.html").write_text("half")
    fill(tmp_path, {"index.html": "two"})
    assert texts(tmp_path) == {"index.html": "two"}


def test_of_two_runs_at_once_the_later_wins_whole(tmp_path):
    with pytest.raises(SystemExit, match="Another maker"):
        fill(tmp_path, {"a.html": "early"}, then=lambda: fill(tmp_path, {"b.html": "late"}))
    assert texts(tmp_path) == {"b.html": "late"}


def test_a_file_in_place_of_the_folder_is_named(tmp_path):
    (tmp_path / "out").write_text("mine")
    with pytest.raises(SystemExit, match=r"Cannot write to .*out"):
        fill(tmp_path / "out", {"index.html": "one"})
