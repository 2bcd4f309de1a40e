"""The grid's rules."""

import pytest

import mcrl
from mcrl.worlds.grid import cell_name


def test_edges_and_walls_leave_the_agent_in_place():
    grid = mcrl.cookie_grid(walls=["B1"])
    assert "B1" not in grid.states
    assert grid.table["A1"] == {
        "up": [(1, "A2", 0)],
        "right": [(1, "A1", 0)],
        "down": [(1, "A1", 0)],
        "left": [(1, "A1", 0)],
    }


def test_a_slip_goes_to_either_side():
    outcomes = mcrl.cookie_grid(slip=0.5).table["B3"]["down"]
    assert sorted(outcomes) == [(0.25, "A3", 0), (0.25, "C3", 1), (0.5, "B2", 0)]


def test_walls_lengthen_the_best_path():
    grid = mcrl.cookie_grid(5, 3, walls=["B1", "B2", "D2", "D3"])
    assert grid.terminal == {"E3"}
    assert mcrl.exact.optimal(grid).V["A1"] == pytest.approx(0.9**9)


def test_columns_go_on_after_z():
    assert [cell_name(x, 9) for x in (25, 26, 701, 702)] == ["Z10", "AA10", "ZZ10", "AAA10"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"width": 0}, "width"),
        ({"height": 2.5}, "height"),
        ({"width": 1, "height": 1}, "from 2 to"),
        ({"width": 10**6, "height": 10**6}, "from 2 to"),
        ({"slip": 1.5}, "slip"),
        ({"walls": "B2"}, "list of cells"),
        ({"walls": None}, "list of cells"),
        ({"walls": ["A1"]}, "other than the start"),
        ({"walls": ["b2"]}, "did you mean 'B2'"),
    ],
)
def test_bad_options(options, message):
    with pytest.raises(ValueError, match=message):
        mcrl.cookie_grid(**options)
