#!/usr/bin/env python3
"""Hold sweeps and far forecasts to the truth, alone and beside a rival that comes and goes. Use an idle machine."""

import argparse
import contextlib
import json
import os
import random
import signal
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from forecast import SCRIPTS, TWO_RANKS, Case, timed

SWEEP = ["--kernel", "iso", "--set", "n=48,96", "--trials", "40"]
# Configs that a quiet machine puts this near to each other may well change places.
NEAR = 1.15


@contextlib.contextmanager
def rival(seed: int | None) -> Iterator[None]:
    """It spins on one core for a random half of the time, in spells of 0.1 to 3 s. Without a seed there is none."""
    if seed is None:
        yield
        return
    chance = random.Random(seed)
    core = str(chance.choice(sorted(os.sched_getaffinity(0))))
    process = subprocess.Popen(["taskset", "-c", core, "sh", "-c", "while :; do :; done"], start_new_session=True)
    ending = threading.Event()

    def come_and_go() -> None:
        is_running = chance.random() < 0.5
        while not ending.is_set():
            process.send_signal(signal.SIGCONT if is_running else signal.SIGSTOP)
            ending.wait(chance.uniform(0.1, 3))
            is_running = not is_running

    thread = threading.Thread(target=come_and_go)
    thread.start()
    try:
        yield
    finally:
        ending.set()
        thread.join()
        process.kill()
        process.wait()


def ask(*words: str) -> Any:
    return json.loads(timed([*words, "--json"])[1])


def quiet_seconds(breakeven: str, configs: list[dict[str, Any]]) -> list[float]:
    """Of each config, in three turns."""
    options = [[word for name, value in config.items() for word in ("--set", f"{name}={value}")] for config in configs]
    turns = [[ask(breakeven, "run", "--kernel", "iso", *each)["kernel_s"] for each in options] for _ in range(3)]
    return [statistics.median(seconds) for seconds in zip(*turns, strict=True)]


def contradictions(breakeven: str, quiet: list[dict[str, Any]], beside: list[dict[str, Any]]) -> int:
    """At one size. A virtual machine's own speed changes from minute to minute, so the quiet gains form a range."""
    gains = sorted(each["default_s"] / each["kernel_s"] for each in quiet)
    print(f"n={quiet[0]['config']['n']}: quiet sweeps gain {gains[0]:.1f} to {gains[-1]:.1f}")
    count = 0
    for calm, best in zip(quiet, beside, strict=False):
        gain = best["default_s"] / best["kernel_s"]
        named, true = 1.0, 1.0
        if best["config"] != calm["config"]:
            named, true = quiet_seconds(breakeven, [best["config"], calm["config"]])
        print(f"  {best['verdict']}, gain {gain:.1f}; its winner takes {named / true:.2f} of the quiet one's time")
        agrees = (
            best["verdict"] == calm["verdict"] and named < NEAR * true and gains[0] / NEAR < gain < NEAR * gains[-1]
        )
        count += best["verdict"] != "undecided" and not agrees
    return count


def sweeps(breakeven: str, folder: Path, count: int) -> bool:
    """All sweeps try the same configs, so each has the same true winner."""

    def sweep(name: str, seed: int | None) -> list[dict[str, Any]]:
        project = str(folder / f"{name}.breakeven")
        start = time.perf_counter()
        with rival(seed):
            trials = ask(breakeven, "sweep", project, *SWEEP, "--strategy", "random")["trials"]
        marked = sum(trial.get("disturbed", False) for trial in trials)
        print(f"{name}: {marked} of {len(trials)} trials marked, in {time.perf_counter() - start:.0f} s")
        return [best | {"marked": marked / len(trials)} for best in ask(breakeven, "best", project)["best"]]

    quiet, beside = [sweep("quiet", None)], []
    for seed in range(count):
        beside.append(sweep(f"rival{seed}", seed))
        quiet.append(sweep(f"quiet{seed}", None))
    wrong = sum(contradictions(breakeven, [each[i] for each in quiet], [each[i] for each in beside]) for i in (0, 1))
    marked = statistics.mean(each[0]["marked"] for each in quiet)
    print(f"{wrong} firm verdicts contradict the quiet sweeps, of whose trials {marked:.1%} are marked")
    return wrong == 0 and marked < 0.05


def cases(build: Path, lulesh: str | None) -> list[Case]:
    """Each target has a hundred times the work of the largest run: more points, and more steps."""
    lammps = ["lmp", "-in", str(SCRIPTS / "in.melt"), *"-var n {n} -var steps {steps} -log none -screen none".split()]
    flame = [str(build / "lib/breakeven/flame"), "{n}", "{steps}"]
    chosen = [
        Case("flame", [], flame, "96,128,192,256", "50,100,200", {"n": 810, "steps": 2000}),
        Case("melt", TWO_RANKS, lammps, "6,8,10", "20,40,80", {"n": 22, "steps": 760}),
    ]
    if lulesh:
        words = [lulesh, "-q", "-s", "{n}", "-i", "{steps}"]
        chosen.append(Case("lulesh", [], words, "8,12,16,20", "10,20,40", {"n": 44, "steps": 376}))
    return chosen


def forecasts(breakeven: str, case: Case, folder: Path, count: int) -> bool:
    sets = ["--set", f"n={case.sizes}", "--set", f"steps={case.steps}"]
    target = [word for name, value in case.target.items() for word in ("--set", f"{name}={value}")]
    reports: dict[str, list[Any]] = {"alone": [], "beside the rival": []}
    truths = []
    for turn in range(count):
        for place, seed in zip(reports, (None, turn), strict=True):
            project = str(folder / f"{case.name} {turn} {place}.breakeven")
            with rival(seed):
                timed([breakeven, "trace", project, *sets, "--", *case.launcher, *case.program])
            reports[place].append(ask(breakeven, "forecast", project, *target))
        if turn % 4 == 0:
            truths.append(ask(breakeven, "forecast", project, *target, "--check", "--repeats", "1")["measured_s"])
    truth = statistics.median(truths)
    print(f"{case.name}: measured {truth:.1f} s ({min(truths):.1f} to {max(truths):.1f})")
    passed = True
    for place, each in reports.items():
        ratios, laws = (sorted(report[key] / truth for report in each) for key in ("predicted_s", "power_law_s"))
        near = sum(0.5 <= ratio <= 2 for ratio in ratios)
        inside = sum(report["low_s"] <= truth <= report["high_s"] for report in each)
        span = statistics.median(report["high_s"] / report["low_s"] for report in each)
        print(
            f"  {place}: {ratios[0]:.2f} to {ratios[-1]:.2f} of that, {near} of {count} within 2; the interval holds "
            f"it in {inside}, and spans a factor of {span:.1f}; power law {laws[0]:.2f} to {laws[-1]:.2f}",
            flush=True,
        )
        passed = passed and min(near, inside) >= 0.9 * count
    return passed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path("build"))
    parser.add_argument("--lulesh", help="a build of LULESH with Kokkos, to forecast too")
    parser.add_argument("--only", help="'sweeps', or the name of one program")
    parser.add_argument("--count", type=int, default=10)
    parser.add_argument("--keep", type=Path, help="an empty folder for the projects")
    options = parser.parse_args()
    os.environ.update(OMPI_ALLOW_RUN_AS_ROOT="1", OMPI_ALLOW_RUN_AS_ROOT_CONFIRM="1")
    build = options.build.resolve()
    breakeven = str(build / "bin/breakeven")
    with tempfile.TemporaryDirectory() as scratch:
        folder = (options.keep or Path(scratch)).resolve()
        passed = [sweeps(breakeven, folder, options.count)] if options.only in (None, "sweeps") else []
        for case in cases(build, options.lulesh):
            if options.only in (None, case.name):
                passed.append(forecasts(breakeven, case, folder, options.count))
    sys.exit(0 if passed and all(passed) else 1)


if __name__ == "__main__":
    main()
