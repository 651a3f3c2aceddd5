#!/usr/bin/env python3
"""Judge the size from which two threads pay for iso, as 40 trials find it, against 300. Run it on an idle machine."""

import argparse
import statistics
import sys
import tempfile

from program import call

SIZES = "2,3,5,7,11,17,27,42,64"
TIE = 1.05


def sweep(program: str, project: str, sizes: str, trials: int, seed: int) -> None:
    devices = "--device serial --device openmp --set threads=2"
    call(program, f"sweep {project} --kernel iso {devices} --set n={sizes} --trials {trials} --seed {seed}")


def break_even(program: str, sizes: str, trials: int, seed: int) -> float | None:
    with tempfile.TemporaryDirectory() as folder:
        sweep(program, f"{folder}/p", sizes, trials, seed)
        answer = call(program, f"offload {folder}/p --from serial --to openmp")
    print(f"{trials} trials, seed {seed}: {answer['sentence']}", flush=True)
    return answer["break_even"]["n"]


def speed_up(program: str, size: int) -> float:
    """Of openmp over serial: each is tuned at that size alone, and the two winners are then run in turn."""
    with tempfile.TemporaryDirectory() as folder:
        sweep(program, f"{folder}/p", str(size), 60, 1)
        reruns = {best["device"]: best["rerun"].split(" ", 1)[1] for best in call(program, f"best {folder}/p")["best"]}
    ratio = statistics.median(
        call(program, reruns["serial"])["kernel_s"] / call(program, reruns["openmp"])["kernel_s"] for _ in range(7)
    )
    print(f"Direct runs at n={size}: openmp is {ratio:.2f} times as fast as serial", flush=True)
    return ratio


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default="build/bin/breakeven")
    parser.add_argument("--sizes", default=SIZES)
    parser.add_argument("--first-seed", type=int, default=1)
    options = parser.parse_args()
    reference = break_even(options.program, options.sizes, 300, options.first_seed + 10)
    if reference is None:
        sys.exit("300 trials found no break-even")
    found = [break_even(options.program, options.sizes, 40, options.first_seed + seed) for seed in range(10)]
    close = sum(size is not None and reference / 2 <= size <= reference * 2 for size in found)
    print(f"Within a factor of two of {reference:.1f}: {close} of 10 (at least 9)")
    below, above = (speed_up(options.program, max(1, round(reference * factor))) for factor in (0.5, 2))
    sys.exit(0 if close >= 9 and below <= TIE < above else 1)


if __name__ == "__main__":
    main()
