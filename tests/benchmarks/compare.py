#!/usr/bin/env python3
"""Count how often `compare` ties a build with itself, and catches a fifth more work. Run it on an idle machine."""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path

PROGRAM = """#include <stdio.h>
int main(void) {
    static double a[1 << 16];
    for (int pass = 0; pass < PASSES; ++pass)
        for (int i = 1; i < 1 << 16; ++i)
            a[i] = 0.5 * a[i] + 0.25 * a[i - 1] + 1;
    printf("%g\\n", a[9]);
}"""
TRIES = 20


def verdict(program: Path, folder: Path, project: str, second: str, way: str) -> str:
    line = [str(program), "compare", project, "--study", "first", "--study", second, way, "--json"]
    return str(json.loads(subprocess.run(line, cwd=folder, capture_output=True, check=False).stdout)["verdict"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=Path("build/bin/breakeven"))
    program = parser.parse_args().program.resolve()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "work.c").write_text(PROGRAM)
        for build, passes in (("usual", 200), ("slower", 240)):
            subprocess.run(["cc", "-O2", f"-DPASSES={passes}", "work.c", "-o", build], cwd=folder, check=True)
        for attempt in range(TRIES):
            for study, build in (("first", "usual"), ("again", "usual"), ("slower", "slower")):
                line = [str(program), "sweep", f"p{attempt}", "--study", study, "--command", f"./{build}"]
                subprocess.run(line, cwd=folder, capture_output=True, check=True)
        counts = {}
        for way in ("--measure", "--stored"):
            ties, caught = (
                sum(verdict(program, folder, f"p{attempt}", second, way) == right for attempt in range(TRIES))
                for second, right in (("again", "tie"), ("slower", "slower"))
            )
            counts[way] = min(ties, caught)
            print(f"{way}: {ties} of {TRIES} ties with itself, and {caught} slowdowns caught", flush=True)
    sys.exit(0 if counts["--measure"] >= TRIES - 1 else 1)


if __name__ == "__main__":
    main()
