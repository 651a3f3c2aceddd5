#!/usr/bin/env python3
"""Project the stencils' speed on many cores from the bytes that their time blocks move. Nothing is measured.

A tile's steps are taken to hit the last cache if the tile, with its skew, fits its team's share of that. What is read
again is the skew between strips of tiles, the wedges between the teams' parts, and the waves' halos. The speed is the
lesser of the cores' and the memory's. Barriers are taken to cost nothing, and a grid never to stay in cache.
"""

import argparse
import itertools
import math
from typing import NamedTuple

RADIUS = 4
NUMBER_BYTES = 4


class Kernel(NamedTuple):
    name: str
    fields: int
    waves: int


def bytes_per_update(kernel: Kernel, n: int, cores: int, team: int, cache_of_core: float) -> float:
    """With the best tile that fits."""
    width = n / math.sqrt(cores / team)
    least = math.inf
    for steps, tile_x, tile_y in itertools.product((1, 2, 4, 8), (4, 8, 16, 32), (4, 8, 16, 32, 64)):
        skew = RADIUS * (steps - 1)
        height = min(team * tile_y, width)
        footprint = (tile_x + skew + 2 * RADIUS) * (height + skew + 2 * RADIUS) * n * kernel.fields * NUMBER_BYTES
        if steps > 1 and (footprint > team * cache_of_core or 2 * skew > width):
            continue
        halo = 2 * RADIUS * kernel.waves / kernel.fields
        again = (1 + (skew + halo) / height) * (1 + (2 * skew + halo) / width) * (1 + 2 * skew / width)
        written = kernel.waves * min(steps, 2)
        least = min(least, (kernel.fields + written) * NUMBER_BYTES * again / steps)
    return least


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("iso", type=float, help="Gpoints/s of one core")
    parser.add_argument("tti", type=float, help="Gpoints/s of one core")
    parser.add_argument("--bandwidth", type=float, default=5.8, help="GB/s for each core")
    parser.add_argument("--cache", type=float, default=4, help="MiB of the last cache for each core")
    parser.add_argument("--team", type=int, default=8, help="cores that share a last cache")
    options = parser.parse_args()
    kernels = {Kernel("iso", 3, 1): options.iso, Kernel("tti", 10, 2): options.tti}
    for (kernel, of_core), n, cores in itertools.product(kernels.items(), (256, 800), (64, 128)):
        answers = []
        for team in (1, options.team):
            moved = bytes_per_update(kernel, n, cores, team, options.cache * 2**20)
            speed = cores * min(of_core, options.bandwidth / moved)
            answers.append(f"in teams of {team}, {moved:.1f} bytes and {speed:.0f} Gpoints/s")
        print(f"{kernel.name} at n={n} on {cores} cores: {'; '.join(answers)}")


if __name__ == "__main__":
    main()
