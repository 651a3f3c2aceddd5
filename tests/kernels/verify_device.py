#!/usr/bin/env python3
"""Verify every kernel of a worker on one device, over many sizes and knobs. It needs only Python 3.9 and that worker.

The command after -- starts the worker. A sanitizer can stand in front of it if its findings set the exit status, as
those of `compute-sanitizer --error-exitcode 1` do.
"""

import argparse
import contextlib
import json
import random
import subprocess
import sys
import threading
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from typing import Any

Json = dict[str, Any]
MOST_DRAWS = 1000
PATIENCE_S = 300


class Worker:
    def __init__(self, command: list[str]) -> None:
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.greeting = self.receive()

    def receive(self) -> Json:
        watchdog = threading.Timer(PATIENCE_S, self.process.kill)
        watchdog.start()
        try:
            for line in self.process.stdout or []:
                if not line.startswith("{"):  # a sanitizer's
                    sys.stderr.write(line)
                elif "event" not in (answer := json.loads(line)):
                    return dict(answer)
            return {"status": "crashed", "message": f"the worker ended with {self.process.wait()}"}
        finally:
            watchdog.cancel()

    def ask(self, op: str, kernel: str, config: Json) -> Json:
        request = {"protocol": 1, "op": op, "kernel": kernel, "config": config, "limit_s": 0}
        with contextlib.suppress(BrokenPipeError):  # its end is reported as the answer
            print(json.dumps(request), file=self.process.stdin, flush=True)
        return self.receive()

    def close(self) -> int:
        sys.stderr.write(self.process.communicate()[0])
        return self.process.returncode


def problems(kernel: Json, draw: random.Random) -> Iterator[Json]:
    """The first listed sizes, and then any up to the second listed, since faults hide in tiles that are not full."""
    sizes = [each for each in kernel["parameters"] if each["role"] == "size"]

    def any_value(size: Json) -> Any:
        values = size["values"]
        if size["listed_only"]:
            return draw.choice(values)
        if size["type"] != "integer" or len(values) == 1 or draw.random() < 0.25:
            return draw.choice(values[:2])
        return draw.randint(int(values[0] + 1) // 2, int(values[1]))

    yield {size["name"]: size["values"][0] for size in sizes}
    for _ in range(MOST_DRAWS):
        yield {size["name"]: any_value(size) for size in sizes}


def choices(kernel: Json, sizes: Json, draw: random.Random) -> Iterator[Json]:
    """The default knobs, and then random ones within the kernel's constraints, which are read as Python."""
    defaults = {each["name"]: each["default"] for each in kernel["parameters"]}
    knobs = [each for each in kernel["parameters"] if each["role"] == "knob" and each["name"] != "threads"]
    functions = {"__builtins__": {"min": min, "max": max, "abs": abs}}
    yield {}
    for _ in range(MOST_DRAWS):
        chosen: Json = {}
        for knob in knobs:
            if not knob["when"] or (sizes | chosen)[knob["when"]] in knob["when_values"]:
                chosen[knob["name"]] = draw.choice(knob["values"])
        if all(eval(each["expression"], functions, defaults | sizes | chosen) for each in kernel["constraints"]):
            yield chosen


def verify_kernel(kernel: Json, options: argparse.Namespace) -> Counter[str]:
    name = kernel["name"]
    draw = random.Random(f"{options.seed} {name}")
    worker = Worker(options.command)
    counts: Counter[str] = Counter()
    # A device may refuse some knobs, but neither the default nor all configs of a variant.
    has_run = {"the default": False}
    fitting = (sizes for sizes in problems(kernel, draw) if worker.ask("inspect", name, sizes)["status"] != "invalid")
    for sizes in islice(fitting, options.sizes):
        for knobs in islice(choices(kernel, sizes, draw), options.knobs):
            answer = worker.ask("measure", name, sizes | knobs)
            status = answer["status"]
            counts[status] += 1
            words = [f"{knob}={value}" for knob, value in knobs.items() if isinstance(value, str)]
            for choice in words if knobs else ["the default"]:
                has_run[choice] = has_run.get(choice, False) or status == "ok"
            if status != "ok":
                sys.stdout.write(f"{status}: {name} {json.dumps(sizes | knobs)}: {answer['message']}\n")
            if status not in ("ok", "invalid"):  # an error on a GPU can be sticky
                worker.close()
                worker = Worker(options.command)
    if worker.close() != 0:
        counts["ended badly"] += 1
    counts.update(f"never right with {choice}" for choice, ran in has_run.items() if not ran)
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kernel", action="append", default=[], help="all of them by default")
    parser.add_argument("--sizes", type=int, default=10, help="problems for each kernel")
    parser.add_argument("--knobs", type=int, default=20, help="configs for each problem")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1, help="workers at once")
    parser.add_argument("command", nargs="+")
    options = parser.parse_args()
    worker = Worker(options.command)
    worker.close()
    greeting = worker.greeting
    if not greeting.get("kernels") or greeting["problems"]:
        sys.exit(f"The worker has no kernels, or not all: {greeting.get('problems', greeting.get('message'))}")
    kernels = {kernel["name"]: kernel for kernel in greeting["kernels"]}
    if unknown := set(options.kernel) - kernels.keys():
        sys.exit(f"The worker has no kernel {', '.join(unknown)}")
    names = options.kernel or list(kernels)
    total: Counter[str] = Counter()
    with ThreadPoolExecutor(options.jobs) as pool:
        for name, job in [(name, pool.submit(verify_kernel, kernels[name], options)) for name in names]:
            total += job.result()
            print(f"{name}: {dict(job.result())}", flush=True)
    print(f"{len(names)} kernels on {greeting['device']['name']}: {dict(total)}", flush=True)
    if total.keys() - {"ok", "invalid"}:
        sys.exit("Not every kernel is verified")


if __name__ == "__main__":
    main()
