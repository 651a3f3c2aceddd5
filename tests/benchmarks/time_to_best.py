#!/usr/bin/env python3
"""Race two builds of breakeven to a config within 5% of the best known. Run it on an idle machine.

The builds take turns, seed by seed. Every config that led a sweep at some time is then timed again, in interleaved
rounds, so that neither a lucky sample nor the machine's drift decides what is within 5%. A sweep's time is that at
which its first such leader had been measured. Each build has computed its reference beforehand, and is judged by its
own best config, so that a faster kernel is not taken for a better search.
"""

import argparse
import json
import math
import re
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from program import call

ROUNDS = 9
WITHIN = 1.05
UNITS = {"µs": 1e-6, "ms": 1e-3, "s": 1}
Leaders = list[tuple[float, str]]


def leaders(program: str, kernel: str, size: int, seconds: float, seed: int) -> Leaders:
    """Each config that took the lead and may be near the best, as JSON, with the seconds until then."""
    times: dict[int, tuple[float, float]] = {}
    with tempfile.TemporaryDirectory() as folder, Path(folder, "out").open("w+") as out:
        line = f"sweep {folder}/p --kernel {kernel} --set n={size} --time {seconds} --seed {seed} --json"
        start = time.monotonic()
        with subprocess.Popen([program, *line.split()], stdout=out, stderr=subprocess.PIPE, text=True) as sweep:
            for said in sweep.stderr or []:
                if found := re.match(r"Trial (\d+) .*\): ([\d.]+) (µs|ms|s)\b", said):
                    times.setdefault(int(found[1]) - 1, (time.monotonic() - start, float(found[2]) * UNITS[found[3]]))
        out.seek(0)
        trials = json.load(out)["trials"]
    best, led = math.inf, []
    near = 1.3 * min(taken for _, taken in times.values())
    for number, (elapsed, taken) in times.items():
        if taken < min(best, near):
            led.append((elapsed, json.dumps(trials[number]["config"], sort_keys=True)))
        best = min(best, taken)
    return led


def slowness(worker: Path, kernel: str, configs: set[str]) -> dict[str, float]:
    """Each config's time over the best one's. Times are taken relative to their round's median."""
    relative: dict[str, list[float]] = {config: [] for config in configs}
    with subprocess.Popen([worker], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as running:
        answers = (answer for answer in map(json.loads, running.stdout or []) if "kernel_s" in answer)

        def measure(config: str) -> float:
            request = {"protocol": 1, "op": "measure", "kernel": kernel, "config": json.loads(config), "budget_s": 0}
            print(json.dumps(request), file=running.stdin, flush=True)
            return float(min(next(answers)["kernel_s"]))

        for _ in range(ROUNDS):
            taken = {config: measure(config) for config in configs}
            for config, seconds in taken.items():
                relative[config].append(seconds / statistics.median(taken.values()))
    medians = {config: statistics.median(each) for config, each in relative.items()}
    return {config: each / min(medians.values()) for config, each in medians.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("other", help="the breakeven program to race against")
    parser.add_argument("--program", default="build/bin/breakeven")
    parser.add_argument("--kernel", default="iso")
    parser.add_argument("--n", type=int, default=320)
    parser.add_argument("--seconds", type=float, default=60, help="of each of the other's sweeps; ours get half")
    parser.add_argument("--seeds", type=int, default=5)
    options = parser.parse_args()
    budgets = {options.program: options.seconds / 2, options.other: options.seconds}
    sweeps: dict[str, list[Leaders]] = {program: [] for program in budgets}
    for program in budgets:
        call(program, f"run --kernel {options.kernel} --set n={options.n} --set variant=wavefront --once")
    for seed in range(1, options.seeds + 1):
        for program, seconds in budgets.items():
            sweeps[program].append(leaders(program, options.kernel, options.n, seconds, seed))
    for program, each in sweeps.items():
        worker = Path(program).parents[1] / "lib/breakeven/workers/openmp/breakeven-worker"
        ratios = slowness(worker, options.kernel, {config for led in each for _, config in led})
        reached = [min((at for at, config in led if ratios[config] <= WITHIN), default=math.inf) for led in each]
        print(f"{program}: within 5% after {statistics.median(reached):.1f} s in the median")
        for led in each:
            print("   ", ", ".join(f"{ratios[config]:.2f} at {at:.1f} s" for at, config in led))


if __name__ == "__main__":
    main()
