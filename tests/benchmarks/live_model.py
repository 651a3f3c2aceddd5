#!/usr/bin/env python3
"""Judge the predictions that a sweep makes before it measures, over the second half of 120 trials at four sizes.

Beside each error stand the roofline's and the kernel's repeatability: the median of |first / second - 1| where some
of those configs are measured a second time, in a new worker. Run it on an idle machine.
"""

import argparse
import statistics
import sys
import tempfile
from typing import Any

from program import call

SIZES = {
    "iso": "44,70,90,120",
    "tti": "40,56,76,100",
    "gemm": "96,200,420,900",
    "srad": "128,400,1000,2400",
    "nw": "200,600,1500,3500",
}
REPEATED = 10
MOST_ERROR = 0.12


def median_error(pairs: list[tuple[float, float]]) -> float:
    return statistics.median(abs(guess / truth - 1) for guess, truth in pairs)


def again(program: str, kernel: str, trial: dict[str, Any]) -> float:
    values = [word for name, value in trial["config"].items() for word in ("--set", f"{name}={value}")]
    return float(call(program, f"run --kernel {kernel}", *values)["kernel_s"])


def judge(program: str, kernel: str, seed: int) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        line = f"sweep {folder}/p --kernel {kernel} --set n={SIZES[kernel]} --trials 120 --seed {seed}"
        late = [trial for trial in call(program, line)["trials"][60:] if trial["status"] == "ok"]
    model, roofline = (
        median_error([(each[key], each["kernel_s"]) for each in late]) for key in ("predicted_s", "roofline_s")
    )
    covered = statistics.fmean(each["low_s"] <= each["kernel_s"] <= each["high_s"] for each in late)
    noise = median_error([(again(program, kernel, each), each["kernel_s"]) for each in late[-REPEATED:]])
    print(
        f"{kernel}: {model:.1%}, roofline {roofline:.1%}, repeatability {noise:.1%}; {covered:.0%} inside", flush=True
    )
    return model <= max(MOST_ERROR, 1.5 * noise) and 0.85 <= covered <= 0.95


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kernels", nargs="*", default=list(SIZES))
    parser.add_argument("--program", default="build/bin/breakeven")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    held = [judge(options.program, kernel, options.seed) for kernel in options.kernels]
    sys.exit(0 if all(held) else 1)


if __name__ == "__main__":
    main()
