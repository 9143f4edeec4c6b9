"""Measures sang beside its peers. Run it with `tools/bench`."""
