"""Run the prompt suite in a simulated home, and compare models side by side."""

from argparse import ArgumentParser
import asyncio
from dataclasses import asdict
import json
import os
from statistics import median
import sys

from custom_components.hearthside.adapters.model import prompts

from .providers import HomeAssistantModel
from .suite import Case, Outcome, load, run

NO_MODEL = "no model"

type Results = dict[str, list[Outcome]]


async def _run_all(cases: list[Case], models: list[HomeAssistantModel]) -> Results:
    results = {NO_MODEL: [await run(case) for case in cases]}
    for model in models:
        try:
            await model.generate(prompts.rephrasing("Sit down.", "en"))
        except (OSError, ValueError, LookupError) as error:
            sys.exit(f"Could not use {model.entity_id} at {model.url}: {error}")
    for model in models:
        outcomes = results[model.entity_id] = []
        for number, case in enumerate(cases, 1):
            sys.stderr.write(f"{model.entity_id}: {number} of {len(cases)}\n")
            outcomes.append(await run(case, model))
    return results


def _report(cases: list[Case], results: Results) -> str:
    rows = {"": list(results)}
    for kind in (*dict.fromkeys(case.kind for case in cases), "all"):
        chosen = [n for n, case in enumerate(cases) if kind in {case.kind, "all"}]
        rows[kind] = [
            f"{sum(not outcomes[n].faults for n in chosen)}/{len(chosen)}"
            for outcomes in results.values()
        ]
    columns = results.values()
    rows["replies screened out"] = [str(sum(o.screened for o in c)) for c in columns]
    rows["failed calls"] = [str(sum(o.failed_calls for o in c)) for c in columns]
    rows["median seconds"] = [f"{median(o.seconds for o in c):.2f}" for c in columns]
    width = max(map(len, results)) + 2
    table = [
        name.ljust(22) + "".join(cell.rjust(width) for cell in cells)
        for name, cells in rows.items()
    ]
    misses = [
        f"{model}, {case.id}: {'; '.join(outcome.faults)}\n"
        f"  said:  {case.say}\n  reply: {outcome.reply}"
        for model, outcomes in results.items()
        for case, outcome in zip(cases, outcomes, strict=True)
        if outcome.faults
    ]
    return "\n".join([*misses, "", *table]).lstrip("\n")


def main() -> None:
    """Print the misses and a table. The exit status is 1 if there are any misses."""
    parser = ArgumentParser(prog="scripts/prompts", description=__doc__)
    parser.add_argument("models", nargs="*", metavar="ai_task.ENTITY")
    parser.add_argument("--url", help="your Home Assistant; put its token in HA_TOKEN")
    parser.add_argument("--json", action="store_true", help="print every reply")
    options = parser.parse_args()
    token = os.environ.get("HA_TOKEN", "").strip()
    if options.models and not (options.url and token):
        parser.error("a model needs --url, and a token in the variable HA_TOKEN")
    models = [HomeAssistantModel(options.url, token, name) for name in options.models]
    cases = load()
    results = asyncio.run(_run_all(cases, models))
    lines = [
        {"model": model, "case": case.id, "said": case.say, **asdict(outcome)}
        for model, outcomes in results.items()
        for case, outcome in zip(cases, outcomes, strict=True)
    ]
    as_json = json.dumps(lines, ensure_ascii=False, indent=1)
    sys.stdout.write(f"{as_json if options.json else _report(cases, results)}\n")
    sys.exit(any(line["faults"] for line in lines))


main()
