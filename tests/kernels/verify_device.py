#!/usr/bin/env python3
"""Verify every kernel of a worker on one device, over many sizes and knobs. It needs only Python and that worker.

The command after -- starts the worker, so a sanitizer can stand in front of it.
"""

import argparse
import json
import random
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from typing import Any

Json = dict[str, Any]


class Worker:
    def __init__(self, command: list[str]) -> None:
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.greeting = self.receive()

    def receive(self) -> Json:
        for line in self.process.stdout or []:
            if "event" not in (answer := json.loads(line)):
                return dict(answer)
        return {"status": "crashed", "message": f"the worker ended with {self.process.wait()}"}

    def verify(self, kernel: str, config: Json) -> Json:
        request = {"protocol": 1, "op": "measure", "kernel": kernel, "config": config, "limit_s": 0}
        print(json.dumps(request), file=self.process.stdin, flush=True)
        return self.receive()

    def close(self) -> int:
        self.process.communicate()
        return self.process.returncode


def draw_sizes(kernel: Json, draw: random.Random) -> Json:
    """Extents up to the second listed one, and mostly odd, since faults hide in tiles that are not full."""
    sizes = {}
    for size in (each for each in kernel["parameters"] if each["role"] == "size"):
        values = size["values"][:2]
        if size["type"] != "integer" or size["listed_only"] or len(values) == 1 or kernel["name"] == "fft":
            sizes[size["name"]] = draw.choice(size["values"] if size["listed_only"] else values)
        else:
            sizes[size["name"]] = draw.randint(int(values[0] + 1) // 2, int(values[-1]))
    return sizes


def draw_knobs(kernel: Json, draw: random.Random) -> Json:
    knobs: Json = {}
    for knob in (each for each in kernel["parameters"] if each["role"] == "knob" and each["name"] != "threads"):
        if not knob["when"] or knobs[knob["when"]] in knob["when_values"]:
            knobs[knob["name"]] = draw.choice(knob["values"])
    return knobs


def verify_kernel(command: list[str], kernel: Json, options: argparse.Namespace) -> Counter[str]:
    name = kernel["name"]
    draw = random.Random(f"{options.seed} {name}")
    problems = [draw_sizes(kernel, draw) for _ in range(options.sizes)]
    # Each size starts with the default knobs, which every device must be able to run.
    configs = [(s | (draw_knobs(kernel, draw) if i else {}), i == 0) for s in problems for i in range(options.knobs)]
    counts: Counter[str] = Counter()
    worker = Worker(command)
    for config, is_default in configs:
        answer = worker.verify(name, config)
        status = answer["status"]
        if status == "invalid" and is_default and not answer.get("whole_size"):
            status = "refused_default"
        counts[status] += 1
        if status != "ok":
            print(f"{status}: {name} {json.dumps(config)}: {answer['message']}\n", end="", flush=True)
        if status not in ("ok", "invalid"):  # an error on a GPU can be sticky
            worker.close()
            worker = Worker(command)
    if worker.close() != 0:
        counts["ended_badly"] += 1
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kernel", action="append", help="all of them by default")
    parser.add_argument("--sizes", type=int, default=10, help="problems for each kernel")
    parser.add_argument("--knobs", type=int, default=20, help="configs for each problem")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1, help="workers at once")
    parser.add_argument("command", nargs="+")
    options = parser.parse_args()
    worker = Worker(options.command)
    worker.close()
    kernels = [k for k in worker.greeting.get("kernels", []) if k["name"] in (options.kernel or [k["name"]])]
    if not kernels or worker.greeting["problems"]:
        sys.exit(f"There is nothing to verify: {worker.greeting.get('problems') or worker.greeting.get('message')}")
    with ThreadPoolExecutor(options.jobs) as pool:
        results = list(pool.map(lambda kernel: verify_kernel(options.command, kernel, options), kernels))
    for kernel, counts in zip(kernels, results, strict=True):
        print(f"{kernel['name']}: {dict(counts)}")
    total = sum(results, Counter())
    print(f"{len(kernels)} kernels on {worker.greeting['device']['name']}: {dict(total)}")
    sys.exit(1 if total.keys() - {"ok", "invalid"} else 0)


if __name__ == "__main__":
    main()
