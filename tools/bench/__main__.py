"""Time Hearthside beside the part of Home Assistant that does the nearest job."""

import argparse
from concurrent.futures import ProcessPoolExecutor
import json
from pkgutil import iter_modules
from statistics import median, quantiles
import sys

from . import benchmarks
from .home import run_benchmark
from .timing import Timings

NAMES = [module.name for module in iter_modules(benchmarks.__path__)]
_ROW = "{:<10}{:>26}{:>26}{:>8}{:>8}\n"


def _measure(names: list[str]) -> dict[str, Timings]:
    """Give each benchmark a process of its own, so that none is helped or hindered."""
    with ProcessPoolExecutor(max_workers=1, max_tasks_per_child=1) as processes:
        return dict(zip(names, processes.map(run_benchmark, names), strict=True))


def _spread(samples: list[float], unit: str) -> str:
    return f"{median(samples):.3f} ({quantiles(samples, n=100)[-1]:.3f}) {unit}"


def _as_table(results: dict[str, Timings]) -> str:
    rows = [
        (
            name,
            _spread(result.ours, result.unit),
            _spread(result.baseline, result.unit),
            f"{median(result.ours) / median(result.baseline):.2f}",
            result.target,
        )
        for name, result in results.items()
    ]
    heading = ("", "ours: median (p99)", "baseline: median (p99)", "ratio", "target")
    return "".join(_ROW.format(*row) for row in (heading, *rows))


def _as_json(results: dict[str, Timings]) -> str:
    rows = [
        {
            "name": name,
            "ours": median(result.ours),
            "baseline": median(result.baseline),
            "unit": result.unit,
        }
        for name, result in results.items()
    ]
    return json.dumps(rows, indent=2) + "\n"


def main() -> None:
    """Run the benchmarks that are named, or all of them."""
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("names", nargs="*", choices=NAMES, help="default: all")
    parser.add_argument("--json", action="store_true", help="print medians as JSON")
    options = parser.parse_args()
    results = _measure(options.names or NAMES)
    sys.stdout.write(_as_json(results) if options.json else _as_table(results))


if __name__ == "__main__":
    main()
