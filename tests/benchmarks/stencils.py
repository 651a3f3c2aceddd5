#!/usr/bin/env python3
"""Time the fast stencils against their roofs and one tile in cache, and with damping and a source.

Run it on an idle machine.
"""

import argparse
import statistics
import sys
from typing import Any

from program import call

FASTEST = {"iso": "folded", "tti": "wavefront"}
ROUNDS = 21
MOST_LOSS = 0.15


def speed_of_thread(trial: dict[str, Any]) -> float:
    return float(trial["items"] / trial["kernel_s"] / trial["config"]["threads"])


def judge(program: str, kernel: str, size: int, device: dict[str, Any]) -> bool:
    plain = f"run --kernel {kernel} --set n={size} --set variant={FASTEST[kernel]}"
    one_tile = f"{plain} --set nx=32 --set ny=32 --set nz=124 --set steps=64 --set threads=1"
    # In turn, so that a drift of the machine meets all alike.
    lines = plain, f"{plain} --set damping=20 --set source=ricker", one_tile
    rounds = [[call(program, line) for line in lines] for _ in range(ROUNDS)]
    loss = 1 - statistics.median(bare["kernel_s"] / damped["kernel_s"] for bare, damped, _ in rounds)
    of_tile = statistics.median(speed_of_thread(bare) / speed_of_thread(tile) for bare, _, tile in rounds)
    seconds = statistics.median(bare["kernel_s"] for bare, _, _ in rounds)
    work = rounds[0][0]
    of_memory = work["bytes"] / seconds / device["levels"][-1]["bytes_per_s"]
    of_arithmetic = work["flops"] / seconds / device["fp32_flops"]
    print(
        f"{kernel}: {work['items'] / seconds / 1e9:.2f} Gpoints/s, {of_memory:.0%} of the memory's roof, "
        f"{of_arithmetic:.0%} of the arithmetic's and {of_tile:.0%} of a tile's speed in cache; "
        f"damping and a source cost {loss:.0%} (at most {MOST_LOSS:.0%})"
    )
    return loss <= MOST_LOSS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default="build/bin/breakeven")
    parser.add_argument("--n", type=int, default=256)
    options = parser.parse_args()
    device = call(options.program, "calibrate --device openmp")["devices"][0]
    passed = [judge(options.program, kernel, options.n, device) for kernel in FASTEST]
    sys.exit(0 if all(passed) else 1)


if __name__ == "__main__":
    main()
