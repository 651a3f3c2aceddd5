#!/usr/bin/env python3
"""Time three sweeps of iso on openmp, and judge the tuning, the model and the overhead. Run it on an idle machine."""

import argparse
import os
import statistics
import sys
import tempfile
import time

from program import call


def sweep(program: str, sizes: str, trials: int, seed: int) -> tuple[list[dict], float]:
    with tempfile.TemporaryDirectory() as folder:
        line = f"sweep {folder}/p --kernel iso --set n={sizes} --trials {trials} --seed {seed}"
        start = time.monotonic()
        # An empty cache, so that the references are computed within the time.
        report = call(program, line, env=os.environ | {"XDG_CACHE_HOME": folder})
        return report["trials"], time.monotonic() - start


def overhead(trials: list[dict], seconds: float) -> float:
    return 1 - sum(trial["wall_s"] for trial in trials) / seconds


def tuning(program: str, seed: int) -> bool:
    trials, seconds = sweep(program, "256", 40, seed)
    gain = trials[0]["kernel_s"] / min(trial["kernel_s"] for trial in trials if trial["status"] == "ok")
    print(f"40 trials at n=256: {seconds:.0f} s (at most 120), {gain:.2f} times the default (at least 3.5)")
    return seconds <= 120 and gain >= 3.5


def learning(program: str, seed: int) -> bool:
    trials, seconds = sweep(program, "128,160,192,224", 120, seed)
    late = trials[60:]
    model, roofline = (
        statistics.median(abs(trial[key] / trial["kernel_s"] - 1) for trial in late)
        for key in ("predicted_s", "roofline_s")
    )
    covered = statistics.fmean(trial["low_s"] <= trial["kernel_s"] <= trial["high_s"] for trial in late)
    print(f"120 trials over four sizes: model error {model:.1%} (at most 15%), roofline {roofline:.1%}, ", end="")
    print(f"{covered:.0%} in their intervals, overhead {overhead(trials, seconds):.1%} of {seconds:.0f} s (below 20%)")
    return model <= 0.15 and overhead(trials, seconds) < 0.2


def smallest(program: str, seed: int) -> bool:
    trials, seconds = sweep(program, "128", 60, seed)
    print(f"60 trials at n=128: overhead {overhead(trials, seconds):.1%} of {seconds:.0f} s (below 20%)")
    return overhead(trials, seconds) < 0.2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default="build/bin/breakeven")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    held = [benchmark(options.program, options.seed) for benchmark in (tuning, learning, smallest)]
    sys.exit(0 if all(held) else 1)


if __name__ == "__main__":
    main()
