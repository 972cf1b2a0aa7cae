"""The benchmarks, each timed beside its baseline in one Home Assistant."""
