"""Measure how soon a collapse is noticed on a log, beside a fixed four-hour rule."""

import argparse
from datetime import datetime, timedelta
from statistics import mean
import sys

from tools.replay.__main__ import read_or_exit
from tools.replay.timeline import Timeline

from .homes import HOMES, simulate
from .measure import FIRST_WEEK, NIGHT_HOURS, Figures, Run, choose_collapses, fixed_rule

COLLAPSES = 1000
SIMULATED_DAYS = 97
MONTH = timedelta(days=30)


def table(timeline: Timeline, since: datetime) -> list[tuple[str, str, str]]:
    """Return each figure's name, and its value for us and for the fixed rule."""
    months = (timeline.entries[-1].at - since) / MONTH
    collapses = choose_collapses(timeline, since, COLLAPSES)
    ours, fixed = Run(timeline).play(), fixed_rule(timeline, collapses)
    unanswered = Run(timeline, 0).play(collapses)
    # Which checks she misses matters much, so try each way of missing every tenth.
    phases = [(tenth + 0.5) / 10 for tenth in range(10)]
    mostly = [at for p in phases for at in Run(timeline, 0.9, phase=p).play().pages]
    mute = Run(timeline, 0, can_ask=False).play(collapses)

    def rate(times: list[datetime], *, at_night: bool = False, runs: int = 1) -> str:
        hours = [at.astimezone(timeline.zone).hour for at in times if at >= since]
        count = sum(not at_night or hour in NIGHT_HOURS for hour in hours)
        return f"{count / months / runs:.1f}"

    def hours(delays: list[float | None]) -> str:
        noticed = [delay for delay in delays if delay is not None]
        return f"{mean(noticed):.2f}" if noticed else "-"

    def never(figures: Figures) -> str:
        delays = zip(figures.to_check, figures.to_page, strict=True)
        missed = sum(None in both for both in delays)
        return f"{missed} of {len(collapses)}"

    late, paged = hours(fixed.to_page), rate(fixed.pages)
    woken = rate(fixed.pages, at_night=True)
    return [
        ("mean hours to the first check", hours(unanswered.to_check), late),
        ("mean hours to a page", hours(unanswered.to_page), late),
        ("collapses never noticed", never(unanswered), never(fixed)),
        ("checks per 30 days", rate(ours.checks), paged),
        ("of those, from 23:00 to 06:00", rate(ours.checks, at_night=True), woken),
        ("spoken reminders per 30 days", rate(ours.reminders), "-"),
        (
            "pages per 30 days, nine checks in ten answered",
            rate(mostly, runs=len(phases)),
            paged,
        ),
        ("pages per 30 days, none answered", rate(unanswered.pages), paged),
        ("pages per 30 days, nothing can ask", rate(mute.pages), paged),
        ("mean hours to a page, nothing can ask", hours(mute.to_page), late),
    ]


def main() -> None:
    """Print the figures as a Markdown table."""
    parser = argparse.ArgumentParser(prog="scripts/silence", description=__doc__)
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("log", nargs="?", help="a timeline, as for scripts/replay")
    source.add_argument("--simulated", choices=HOMES, help="a simulated home instead")
    parser.add_argument(
        "--after",
        type=int,
        default=FIRST_WEEK.days,
        metavar="DAYS",
        help="score only what follows this many days (default: %(default)s)",
    )
    arguments = parser.parse_args()
    if arguments.simulated:
        timeline = simulate(HOMES[arguments.simulated], SIMULATED_DAYS)
    else:
        timeline = read_or_exit(arguments.log)
    entries = timeline.entries
    days = (entries[-1].at - entries[0].at).days if entries else 0
    if not 0 <= arguments.after < days:
        sys.exit(
            f"The log has {days} whole days, so none follow day {arguments.after}."
        )
    name = f"{arguments.simulated} (simulated)" if arguments.simulated else "log"
    print(f"Playing {len(entries)} lines, several times over.", file=sys.stderr)  # noqa: T201
    since = entries[0].at + timedelta(days=arguments.after)
    head = (f"{name}, {days - arguments.after} days", "Hearthside", "fixed 4 h")
    for row in (head, ("---",) * 3, *table(timeline, since)):
        print(f"| {' | '.join(row)} |")  # noqa: T201


if __name__ == "__main__":
    main()
