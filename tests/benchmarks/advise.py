#!/usr/bin/env python3
"""Train on generated loops, predict and measure the tests' nests, and time a long file. Use an idle machine."""

import argparse
import re
import statistics
import sys
import tempfile
import time
from pathlib import Path

from program import call

NESTS = Path(__file__).resolve().parents[1] / "advise/nests.c"
SIZES = [{"len": 100_000, "n": 300, "m": 50}, {"len": 3_000_000, "n": 1500, "m": 170}]
MOST_ERROR = 0.35
LINES = 5000
MOST_SECONDS = 3


def defined(sizes: dict[str, int]) -> list[str]:
    return [f"-D{name}={value}" for name, value in sizes.items()]


def predicts_well(options: argparse.Namespace, folder: Path) -> bool:
    call(options.program, "calibrate", "--device", "openmp")
    scores = call(options.program, "advisor", folder / "generated", "--generate", options.loops, "--seed", options.seed)
    print(f"Held out among {scores['nests']} generated nests: median error {scores['model']['median_error']:.0%}")
    errors: dict[str, list[float]] = {"model": [], "roofline": []}
    for sizes in SIZES:
        predicted = call(options.program, "advise", NESTS, *defined(sizes), "--project", folder / "generated")["loops"]
        measured = call(
            options.program,
            "advise",
            NESTS,
            *defined(sizes),
            "--project",
            folder / "measured",
            "--measure",
            "--variant=cpu",
        )["loops"]
        for guess, loop in zip(predicted, measured, strict=True):
            seconds = next(each["measured_s"] for each in loop["variants"] if each["name"] == "cpu")
            model = next(each["predicted_s"] for each in guess["variants"] if each["name"] == "cpu")
            errors["model"].append(abs(model / seconds - 1))
            errors["roofline"].append(abs(guess["roofline_s"] / seconds - 1))
            print(f"{loop['function']:14} {1e3 * seconds:8.3f} ms; the model gives {model / seconds:.2f} of that")
    model, roofline = (statistics.median(errors[name]) for name in ("model", "roofline"))
    print(f"Median error on unseen nests: {model:.0%} (at most {MOST_ERROR:.0%}); roofline {roofline:.0%}")
    return model <= MOST_ERROR and model < roofline


def is_quick(options: argparse.Namespace, folder: Path) -> bool:
    text = NESTS.read_text()
    copies = range(-(-LINES // text.count("\n")))
    names = "|".join(re.findall(r"^static \w+ (\w+)\(", text, re.MULTILINE))
    long = folder / "long.c"
    long.write_text("".join(re.sub(rf"(?<=\nNEST\()(\w+)|\b({names})\b", rf"\g<0>{copy}", text) for copy in copies))
    began = time.perf_counter()
    loops = call(options.program, "advise", long, *defined(SIZES[-1]), "--project", folder / "generated")["loops"]
    seconds = time.perf_counter() - began
    lines = len(long.read_text().splitlines())
    print(f"{lines} lines with {len(loops)} nests: {seconds:.2f} s (at most {MOST_SECONDS} s)")
    return seconds <= MOST_SECONDS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path("build"))
    parser.add_argument("--loops", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="an empty folder for the projects")
    options = parser.parse_args()
    options.program = options.build / "bin/breakeven"
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch)
        passed = [predicts_well(options, folder), is_quick(options, folder)]
    sys.exit(0 if all(passed) else 1)


if __name__ == "__main__":
    main()
