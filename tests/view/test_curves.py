"""Learning curves."""

from statistics import fmean

import pytest

import mcrl
from mcrl import view
from mcrl.view.curves import MOST_POINTS, smoothed


def test_each_point_is_the_mean_of_the_latest_returns():
    returns = [n % 17 for n in range(5000)]
    episodes, means = smoothed(returns, 50)
    assert (episodes[0], episodes[-1]) == (1, 5000)
    assert len(episodes) <= MOST_POINTS + 1
    assert means == pytest.approx([fmean(returns[max(0, n - 50) : n]) for n in episodes])


def test_each_run_is_a_labelled_line():
    runs = [mcrl.control(mcrl.cookie_grid(), n, epsilon) for n, epsilon in ((60, 0.1), (90, 0.5))]
    figure = view.curve(*runs, labels=["$\\bad$", "ε = 0.5"], window=10, language="es")
    [axes] = figure.axes
    for line, run in zip(axes.lines, runs, strict=True):
        assert line.get_xydata()[-1] == pytest.approx([len(run.returns), fmean(run.returns[-10:])])
    assert {"$\\bad$", "ε = 0.5", "episodios"} <= {text.get_text() for text in axes.texts}
    assert {text.get_text(): text.xy[0] for text in axes.texts}["$\\bad$"] == 60
    assert figure._repr_png_().startswith(b"\x89PNG")


def test_a_result_with_no_returns_is_refused():
    with pytest.raises(ValueError, match="no returns"):
        view.curve(mcrl.exact.optimal(mcrl.house()))
