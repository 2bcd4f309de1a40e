"""`make test-notebook`: steppers in a real JupyterLab, run, saved and reopened."""

import json
import os
import secrets
import socket
import subprocess
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import chromium
from tests.support.project import ROOT
from tests.support.reader import LAPTOP

CELLS = [
    "import mcrl\nfrom mcrl import view\n"
    "maze = mcrl.grid('. . . +1\\n. # . -1\\nS . . .', step=-0.04, slip=0.2)\n"
    "view.stepper(mcrl.control, maze, episodes=200)",
    "house = mcrl.house()\nview.stepper(mcrl.predict, house, mcrl.uniform(house), language='es')",
]
PATIENCE = 90_000  # milliseconds, for JupyterLab and its kernel to start


@pytest.fixture
def folder(tmp_path):
    cell = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
    notebook = {
        "cells": [{**cell, "id": f"cell-{i}", "source": code} for i, code in enumerate(CELLS)],
        "metadata": {"kernelspec": {"name": "python3", "display_name": "Python 3"}},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    (tmp_path / "run.ipynb").write_text(json.dumps(notebook), "utf-8")
    return tmp_path


@pytest.fixture
def address(folder):
    """The address of a notebook in the folder, in a JupyterLab that has no past."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port, token = free.getsockname()[1], secrets.token_hex()
    homes = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    options = [
        *("--no-browser", "--allow-root", "--expose-app-in-browser"),
        *("--ip=127.0.0.1", f"--port={port}", "--ServerApp.port_retries=0"),
        f"--IdentityProvider.token={token}",
        # These would ask other hosts for news, updates and extensions.
        "--LabApp.news_url=",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    server = subprocess.Popen(
        [sys.executable, "-m", "jupyterlab", *options],
        cwd=folder,
        env={**os.environ, "PYTHONPATH": str(ROOT), **dict.fromkeys(homes, str(folder / ".home"))},
        stderr=subprocess.PIPE,
        encoding="utf-8",
    )
    try:
        assert any("is running at" in line for line in server.stderr), "JupyterLab did not start"
        yield lambda name: f"http://127.0.0.1:{port}/lab/tree/{name}?token={token}&reset"
    finally:
        server.terminate()
        server.communicate()


@pytest.fixture
def page():
    with sync_playwright() as playwright:
        page = chromium.launch(playwright).new_page(viewport=LAPTOP)
        page.set_default_timeout(PATIENCE)
        yield page


def command(page, name, **arguments):
    """It does not wait for the command, which might never end."""
    page.evaluate("(given) => { jupyterapp.commands.execute(...given) }", [name, arguments])


def run_all(page):
    expect(page.get_by_text("| Idle")).to_be_visible(timeout=PATIENCE)
    command(page, "notebook:run-all-cells")


def step_through_both(page):
    figures, cells = page.locator("[data-stepper]"), page.locator(".jp-Notebook .jp-Cell")
    expect(figures.locator("[aria-valuetext]")).to_have_count(2, timeout=PATIENCE)
    first, second = figures.all()
    first.get_by_role("button", name="Next").click()
    page.keyboard.press("ArrowRight")
    second.get_by_role("button", name="Siguiente").click()
    expect(first).to_have_attribute("data-step", "2")
    expect(second).to_have_attribute("data-step", "1")

    second.locator("figcaption").click()
    page.keyboard.press("End")
    expect(second).to_have_attribute("data-step", str(int(second.get_attribute("data-steps")) - 1))
    page.keyboard.press("f")
    expect(second.locator("[data-action=fullscreen]")).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("x")  # the notebook would cut the cell
    page.keyboard.press("f")
    expect(second.locator("[data-action=fullscreen]")).to_have_attribute("aria-pressed", "false")
    expect(second.locator("figcaption")).to_be_in_viewport()
    expect(cells).to_have_count(len(CELLS))
    return first


def test_two_steppers_work_when_run_and_when_reopened(page, address, folder):
    page.goto(address("run.ipynb"))
    run_all(page)
    step_through_both(page)
    with page.expect_response(lambda to: to.request.method == "PUT" and "/contents/" in to.url):
        command(page, "docmanager:save")

    page.goto(address("run.ipynb"))
    figure = step_through_both(page)
    expect(figure).to_have_css("color-scheme", "light")
    command(page, "apputils:change-theme", theme="JupyterLab Dark")
    expect(figure).to_have_css("color-scheme", "dark", timeout=PATIENCE)

    # As it would come from someone else: unsigned, and so with its scripts left out.
    received = json.loads((folder / "run.ipynb").read_text("utf-8"))
    received["metadata"]["title"] = "From a classmate"
    (folder / "received.ipynb").write_text(json.dumps(received), "utf-8")
    page.goto(address("received.ipynb"))
    expect(page.get_by_text("run this cell again").first).to_be_visible(timeout=PATIENCE)
    run_all(page)
    step_through_both(page)
