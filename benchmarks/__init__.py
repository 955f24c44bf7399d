"""Every speed and memory figure, each beside its baseline. Run `python -m benchmarks`."""
