"""azoai beside the `openai` package: `python -m benchmarks.speed`, or `tox -e bench`."""
