#!/usr/bin/env python3
"""Measure the example pipelines' kernels afresh, and hold each plan's run to its prediction. Use an idle machine."""

import argparse
import statistics
import sys
import tempfile
from pathlib import Path

from program import call

EXAMPLES = Path(__file__).resolve().parents[2] / "resources/examples"
MOST_ERROR = 0.15


def errors_of(build: Path, example: str) -> dict[str, float]:
    errors = {}
    with tempfile.TemporaryDirectory() as folder:
        words = [
            str(build / "bin/breakeven"),
            "plan",
            str(EXAMPLES / f"{example}.json"),
            "--project",
            f"{folder}/costs",
        ]
        for memories, option in (("shared", "--measure"), ("separate", "--separate-memories")):
            report = call(*words, option, "--run")
            for name, plan in report["plans"].items():
                errors[f"{memories} {name}"] = plan["measured_s"] / plan["predicted_s"] - 1
    return errors


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path("build"))
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    passed = True
    for example in ("migration", "solver"):
        rounds = [errors_of(options.build, example) for _ in range(options.rounds)]
        for plan in rounds[0]:
            errors = [each[plan] for each in rounds]
            middle = statistics.median(errors)
            passed &= abs(middle) <= MOST_ERROR
            print(f"{example}, {plan}: {middle:+.0%} ({min(errors):+.0%} to {max(errors):+.0%})", flush=True)
    sys.exit(0 if passed else 1)


if __name__ == "__main__":
    main()
