#!/usr/bin/env python3
"""Trace programs small, and hold their forecasts and skeletons to runs of four times the work. Use an idle machine."""

import argparse
import json
import os
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

SCRIPTS = Path(__file__).resolve().parents[2] / "resources/traced"
MOST_ERROR = 0.10
MOST_OVERHEAD = 0.03
TWO_RANKS = ["mpirun", "-np", "2"]
ONE_CORE = ["taskset", "-c", str(min(os.sched_getaffinity(0)))]
# Ranks that share a core must be told so, or each would spin through the other's turn.
SHARING = ["--bind-to", "none", "--mca", "mpi_yield_when_idle", "1"]


@dataclass
class Case:
    name: str
    launcher: list[str]
    program: list[str]
    sizes: str
    steps: str
    target: dict[str, int]

    def command(self, launcher: list[str]) -> list[str]:
        return [*launcher, *(word.format(**self.target) for word in self.program)]


def cases(build: Path) -> list[Case]:
    def lammps(name: str, sizes: str, n: int, steps: int) -> Case:
        words = shlex.split("-var n {n} -var steps {steps} -log none -screen none")
        program = ["lmp", "-in", str(SCRIPTS / f"in.{name}"), *words]
        return Case(name, TWO_RANKS, program, sizes, "50,100,200", {"n": n, "steps": steps})

    flame = [str(build / "lib/breakeven/flame"), "{n}", "{steps}"]
    return [
        lammps("melt", "10,13,16,20", 25, 410),
        lammps("copper", "8,10,13,16", 20, 410),
        lammps("salt", "5,6,8,10", 13, 365),
        Case("flame", [], flame, "192,256,384,512", "200,400,800", {"n": 724, "steps": 1600}),
    ]


def timed(words: list[str]) -> tuple[float, str]:
    start = time.perf_counter()
    output = subprocess.run(words, check=True, capture_output=True, text=True).stdout
    return time.perf_counter() - start, output


def replay(launcher: list[str], skeleton: list[str]) -> tuple[float, float]:
    """The median of three: its own wall time, and its estimate."""
    runs = [timed([*launcher, *skeleton]) for _ in range(3)]
    return statistics.median(run[0] for run in runs), statistics.median(float(run[1].split()[1]) for run in runs)


def judge(breakeven: str, case: Case, folder: Path) -> bool:
    project = str(folder / f"{case.name}.breakeven")
    sets = ["--set", f"n={case.sizes}", "--set", f"steps={case.steps}"]
    timed([breakeven, "trace", project, *sets, "--", *case.launcher, *case.program])
    target = [f"{name}={value}" for name, value in case.target.items()]
    options = [word for each in target for word in ("--set", each)]
    report = json.loads(timed([breakeven, "forecast", project, *options, "--check", "--repeats", "5", "--json"])[1])
    measured = report["measured_s"]
    error = report["predicted_s"] / measured - 1
    print(
        f"{case.name}: measured {measured:.2f} s; forecast {error:+.1%} ({report['low_s']:.2f} to "
        f"{report['high_s']:.2f} s); power law {report['power_law_s'] / measured - 1:+.1%}",
        flush=True,
    )

    source, skeleton = folder / f"{case.name}.cpp", [str(folder / case.name), *target]
    timed([breakeven, "export", project, "skeleton", str(source)])
    timed(["mpicxx" if case.launcher else "c++", "-O2", "-pthread", str(source), "-o", skeleton[0]])
    seconds, estimate = replay(case.launcher, skeleton)
    crowded = [*ONE_CORE, *case.launcher, *(SHARING if case.launcher else [])]
    slower = timed(case.command(crowded))[0]
    slower_estimate = replay(crowded, skeleton)[1]
    print(
        f"  skeleton: takes {seconds / measured:.1%} of that, estimate {estimate / measured - 1:+.1%}; "
        f"on one core measured {slower:.2f} s, estimate {slower_estimate / slower - 1:+.1%}",
        flush=True,
    )
    errors = (error, estimate / measured - 1, slower_estimate / slower - 1)
    return seconds <= measured / 10 and max(map(abs, errors)) <= MOST_ERROR


def overhead(breakeven: str, case: Case, folder: Path, pairs: int) -> float:
    """Runs with and without the tracer take turns, under the same launcher."""
    case.target = {"n": 12, "steps": 600}
    ratios = []
    for pair in range(pairs):
        seconds = {}
        for options in ((), ("--no-mpi", "--no-kokkos"))[:: 1 if pair % 2 else -1]:
            words = [breakeven, "trace", str(folder / "overhead.breakeven"), "--repeats", "1", "--json", *options]
            seconds[bool(options)] = json.loads(timed([*words, "--", *case.command(TWO_RANKS)])[1])["runs"][0]["wall_s"]
        ratios.append(seconds[False] / seconds[True] - 1)
    middle = statistics.median(ratios)
    print(f"tracing slows {case.name} by {middle:+.1%} ({min(ratios):+.1%} to {max(ratios):+.1%} in {pairs} pairs)")
    return middle


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path("build"))
    parser.add_argument("--only", help="the name of one case, or 'overhead'")
    parser.add_argument("--keep", type=Path, help="an empty folder for the projects and skeletons")
    options = parser.parse_args()
    os.environ.update(OMPI_ALLOW_RUN_AS_ROOT="1", OMPI_ALLOW_RUN_AS_ROOT_CONFIRM="1")
    build = options.build.resolve()
    breakeven = str(build / "bin/breakeven")
    with tempfile.TemporaryDirectory() as scratch:
        folder = (options.keep or Path(scratch)).resolve()
        passed = [judge(breakeven, case, folder) for case in cases(build) if options.only in (None, case.name)]
        if options.only in (None, "overhead"):
            passed.append(overhead(breakeven, cases(build)[0], folder, 15) < MOST_OVERHEAD)
    sys.exit(0 if passed and all(passed) else 1)


if __name__ == "__main__":
    main()
