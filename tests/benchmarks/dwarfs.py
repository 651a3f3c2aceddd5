#!/usr/bin/env python3
"""Time a suite's tuned `large` configs on two threads against one, the default and their peers. Use an idle machine.

First: breakeven suite PROJECT --footprint large --device openmp; cmake --build build --target Peers
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from program import call

SHARE_OF_PEER = {"gemm": 0.7, "lud": 0.5, "csr": 1.0, "fft": 0.5, "crc": 1.0}
LEAST_GAIN = 1.5
AT_THE_ROOF = 0.8
BOUND = {"OMP_PROC_BIND": "spread", "OMP_PLACES": "threads"}
Timer = Callable[[], float]


def converse(stack: ExitStack, words: list[Any], variables: dict[str, str]) -> Callable[[str], str]:
    """Starts a program, and gives the way to write to it and read its next line."""
    process = subprocess.Popen(
        words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=os.environ | variables
    )
    stack.enter_context(process)

    def say(text: str) -> str:
        assert process.stdin and process.stdout
        process.stdin.write(text)
        process.stdin.flush()
        return process.stdout.readline()

    return say


def worker(stack: ExitStack, build: Path, kernel: str, threads: int) -> Callable[[dict[str, Any]], float]:
    cache = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "breakeven/references"
    program = build / "lib/breakeven/workers/openmp/breakeven-worker"
    say = converse(stack, [program, "--threads", str(threads), "--cache", cache], BOUND)

    def measure(config: dict[str, Any]) -> float:
        knobs = {name: value for name, value in config.items() if name not in ("threads", "footprint")}
        answer = json.loads(say(json.dumps({"protocol": 1, "op": "measure", "kernel": kernel, "config": knobs}) + "\n"))
        while "status" not in answer:
            answer = json.loads(say(""))
        assert answer["status"] == "ok", answer
        return float(statistics.median(answer["kernel_s"]))

    return measure


def judge(options: argparse.Namespace, kernel: str, roof: float) -> bool:
    rows = call(options.program, "best", options.project, "--study", f"suite-{kernel}")["best"]
    best = next(row for row in rows if row["device"] == "openmp" and row["config"].get("footprint") == "large")
    with ExitStack() as stack:
        one, two = (worker(stack, options.build, kernel, threads) for threads in (1, 2))
        timers: dict[str, Timer] = {"one": lambda: one(best["config"]), "two": lambda: two(best["config"])}
        if best["config"] != best["default_config"]:
            timers["default"] = lambda: two(best["default_config"])
        if kernel in SHARE_OF_PEER:
            say = converse(stack, [options.build / "test-bin/Peers", kernel, str(best["config"]["n"]), "2"], {})
            peer = say("").strip()
            timers["peer"] = lambda: float(say("\n"))
        # In turn, so that a drift of the machine meets all alike.
        rounds = [{name: timer() for name, timer in timers.items()} for _ in range(options.rounds)]
    ratios = {name: statistics.median(each[name] / each["two"] for each in rounds) for name in timers}
    seconds = statistics.median(each["two"] for each in rounds)
    of_roof = best["bytes"] / seconds / roof
    line = (
        f"{kernel}: n={best['config']['n']}, {1e3 * seconds:.0f} ms; tuning gains {ratios.get('default', 1):.2f}, "
        f"two threads gain {ratios['one']:.2f}, {of_roof:.0%} of the memory's roof"
    )
    if "peer" in ratios:
        line += f"; {ratios['peer']:.0%} of {peer} (at least {SHARE_OF_PEER[kernel]:.0%})"
    scales = ratios["one"] >= LEAST_GAIN or of_roof >= AT_THE_ROOF
    passed = scales and ratios.get("peer", 0) >= SHARE_OF_PEER.get(kernel, 0)
    print(line if passed else f"{line}: MISSED", flush=True)
    return passed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project")
    parser.add_argument("kernels", nargs="*")
    parser.add_argument("--build", type=Path, default=Path("build"))
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    options.program = options.build / "bin/breakeven"
    kernels = options.kernels or [
        study["kernel"] for study in call(options.program, "studies", options.project)["studies"]
    ]
    roof = call(options.program, "calibrate", "--device", "openmp")["devices"][0]["levels"][-1]["bytes_per_s"]
    passed = [judge(options, kernel, roof) for kernel in kernels]
    sys.exit(0 if all(passed) else 1)


if __name__ == "__main__":
    main()
