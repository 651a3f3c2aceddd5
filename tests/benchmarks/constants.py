#!/usr/bin/env python3
"""Choose the constants of the search and the model with whole kernels held out. Needs what model.py does.

Each file is given as KERNEL=FILE for a recorded space, or KERNEL=FILE.csv:SIZES for a table. Every candidate is scored
on every file. Each kernel is then reported with the candidate that did best on the other kernels.
"""

import argparse
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pandas as pd
from model import SPLITS, held_out, ours
from program import call

BUDGETS = (50, 100, 200)
# The first of each is the program's own.
OF_SEARCH = ("UTILITY_POWER=3", "UTILITY_POWER=1.5", "UTILITY_POWER=6", "EXPLORATION=0.6", "EXPLORATION=1.5")
OF_MODEL = ("WEIGHT_DECAY=0.04", "WEIGHT_DECAY=0.01", "WEIGHT_DECAY=0.16", "HUBER_WIDTH=0.005", "HUBER_WIDTH=0.08")


def regrets(program: str, path: str, seeds: int) -> np.ndarray:
    def run(seed: int) -> list[float]:
        shares = call(program, f"replay --trials {max(BUDGETS)} --seed {seed}", path)["share_of_optimum"]
        return [1 - shares[budget - 1] for budget in BUDGETS]

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return np.mean(list(pool.map(run, range(1, seeds + 1))), axis=0)


def log_errors(program: str, given: str) -> np.ndarray:
    """Logarithms, since tables differ in their errors by more than candidates do."""
    path, size_list = given.rsplit(":", 1)
    whole, sizes = pd.read_csv(path), size_list.split(",")
    table = whole.drop(columns=[f"test_{each}" for each in SPLITS], errors="ignore")
    errors = []
    for split in SPLITS:
        is_test = held_out(whole, sizes, split)
        answer = ours(program, table[~is_test], table.drop(columns="time_s")[is_test], sizes)
        errors.append(np.mean(np.abs(answer.predicted_s.to_numpy() / table.time_s[is_test].to_numpy() - 1)))
    return np.log(errors)


def choose(files: list[str], candidates: tuple[str, ...], score: Callable[[str], np.ndarray]) -> np.ndarray:
    """The mean held-out scores."""
    kernels, paths = np.transpose([each.split("=", 1) for each in files])
    scores = []
    for candidate in candidates:
        name, value = f"BREAKEVEN_CONSTANT_{candidate}".split("=")
        os.environ[name] = value
        scores.append(np.array([score(path) for path in paths]))
        del os.environ[name]
        print(f"{candidate}: {scores[-1].mean(axis=0).round(4)}", flush=True)
    unseen = []
    for kernel in dict.fromkeys(kernels):
        best = int(np.argmin([each[kernels != kernel].mean() for each in scores]))
        unseen.extend(scores[best][kernels == kernel])
        print(f"without {kernel}, {candidates[best]} is chosen")
    return np.mean(unseen, axis=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--spaces", nargs="+", metavar="KERNEL=FILE")
    parser.add_argument("--tables", nargs="+", metavar="KERNEL=FILE.csv:SIZES")
    parser.add_argument("--program", default="build/bin/breakeven")
    parser.add_argument("--seeds", type=int, default=10)
    options = parser.parse_args()
    program = str(Path(options.program).resolve())
    if options.spaces:
        found = choose(options.spaces, OF_SEARCH, lambda path: regrets(program, path, options.seeds))
        print(f"Held out, the regret after {BUDGETS} trials is {found.round(4)}")
    if options.tables:
        found = choose(options.tables, OF_MODEL, lambda given: log_errors(program, given))
        print(f"Held out, the geometric mean error on {SPLITS} sizes is {np.exp(found).round(4)}")


if __name__ == "__main__":
    main()
