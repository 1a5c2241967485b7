"""The manual's examples, the docstrings, the notebook and the Ray example."""

import doctest
import importlib
import inspect
import os
import pkgutil
import subprocess
import sys

import nbclient
import nbformat
import pandas as pd
import pytest
from helpers import ROOT

import backtrek

EXAMPLES = ROOT / "crates/python/examples"


@pytest.mark.parametrize("page", ["docs/python.md", "README.md", "crates/python/README.md"])
def test_the_manuals_examples_are_true(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    # A blank line ends an example's output.
    text = (ROOT / page).read_text(encoding="utf-8").replace("```", "\n```")
    examples = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    results = doctest.DocTestRunner().run(examples)
    assert results.attempted
    assert not results.failed


def test_the_docstrings_examples_are_true():
    names = [module.name for module in pkgutil.walk_packages(backtrek.__path__, "backtrek.")]
    results = [doctest.testmod(importlib.import_module(name)) for name in ["backtrek", *names]]
    assert sum(each.attempted for each in results) > 10
    assert not any(each.failed for each in results)


@pytest.mark.parametrize("module", [backtrek, backtrek.sudoku])
def test_every_public_name_has_a_docstring_and_is_in_the_manual(module):
    manual = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    for name in module.__all__:
        value = getattr(module, name)
        assert value.__doc__, name
        assert not inspect.isfunction(value) or f"`{name}`" in manual or f".{name}" in manual, name


def test_the_notebook_runs_and_draws(tmp_path):
    notebook = nbformat.read(EXAMPLES / "first_look.ipynb", as_version=4)
    nbclient.NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    drawn = [kind for output in outputs for kind in output["data"] if kind != "text/plain"]
    assert drawn == ["text/html", "text/html", "image/svg+xml", "text/html"]
    assert outputs[-1]["data"]["text/plain"] == "((10000, 9, 9), True)"


def test_the_ray_example_rates_and_solves_a_data_set(tmp_path):
    # Without this file, Ray asks the metadata addresses of cloud providers where it is running.
    (tmp_path / "ray_bootstrap_config.yaml").write_text("max_workers: 0\n")
    only_loopback = {
        "HOME": str(tmp_path),
        "RAY_ADDRESS": "local",
        "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
        "RAY_USAGE_STATS_ENABLED": "0",
    }
    arguments = [sys.executable, EXAMPLES / "ray_parquet.py", "in", "out", "--make", "5000"]
    subprocess.run(arguments, cwd=tmp_path, env=os.environ | only_loopback, check=True, timeout=900)
    results = pd.read_parquet(tmp_path / "out").sort_values("id")
    assert list(results["id"]) == list(range(5000))
    assert backtrek.sudoku.check_batch(results["puzzle"], results["solution"]).all()
    assert (results["count"] == 1).all()
    sample = results[::100]
    assert list(sample["level"]) == [each["level"] for each in backtrek.rate(sample["puzzle"])]
