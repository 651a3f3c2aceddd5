#!/usr/bin/env python3
"""Kill sweeps, fill their disk, damage their project, and grow jobs tenfold. `disk` mounts a tmpfs, and needs root."""

import argparse
import json
import os
import random
import re
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

SWEEP = "--kernel iso --device serial --set n=4,8 --strategy random --trials 100000".split()
FINISHED = re.compile(r"^Trial (\d+) ", re.MULTILINE)


def trials_of(program: Path, project: Path, folder: Path) -> list[dict[str, Any]]:
    subprocess.run([program, "export", project, "trials", folder / "trials.json"], check=True, capture_output=True)
    return json.loads((folder / "trials.json").read_text())["trials"]


def identities(trials: list[dict[str, Any]]) -> list[str]:
    return [json.dumps([trial["uuid"], trial["config"], trial["status"]]) for trial in trials]


def last_announced(messages: str) -> int:
    return max(map(int, FINISHED.findall(messages)), default=0)


def kills(program: Path, folder: Path) -> bool:
    project, kept, faults, in_transaction = folder / "p", [], 0, 0
    subprocess.run([program, "sweep", project, *SWEEP, "--trials", "1"], check=True, capture_output=True)
    for _ in range(200):
        sweep = subprocess.Popen([program, "sweep", project, *SWEEP], stderr=subprocess.PIPE, text=True)
        # Half are killed as they start, and half once trials are being stored.
        messages = sweep.stderr.readline() if random.random() < 0.5 else ""
        time.sleep(random.uniform(0, 0.4))
        sweep.send_signal(signal.SIGKILL)
        messages += sweep.stderr.read()
        in_transaction += (folder / "p-journal").exists()
        trials = trials_of(program, project, folder)
        now = identities(trials)
        is_whole = now[: len(kept)] == kept and len(now) >= last_announced(messages)
        is_once = len({json.dumps(trial["config"]) for trial in trials}) == len(now)
        faults += not (is_whole and is_once and sweep.wait() == -signal.SIGKILL)
        kept = now
    print(f"200 kills, {in_transaction} of them within a transaction, over {len(kept)} trials: {faults} faults")
    return faults == 0


def disk(program: Path, folder: Path) -> bool:
    small = folder / "small"
    small.mkdir()
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=600k", "tmpfs", small], check=True)
    try:
        full = subprocess.run([program, "sweep", small / "p", *SWEEP], capture_output=True, text=True)
        before = identities(trials_of(program, small / "p", folder))
        subprocess.run(["mount", "-o", "remount,size=20m", small], check=True)
        more = ["--trials", str(len(before) + 5)]
        subprocess.run([program, "sweep", small / "p", *SWEEP, *more], check=True, capture_output=True)
        after = identities(trials_of(program, small / "p", folder))
    finally:
        subprocess.run(["umount", small], check=True)
    print(f"A full disk after {last_announced(full.stderr)} trials: {len(before)} kept, {len(after)} on resuming")
    is_named = full.returncode == 1 and f"{small / 'p'}: the disk is full" in full.stderr
    return is_named and len(before) >= last_announced(full.stderr) > 0 and after[:-5] == before


def damage(program: Path, folder: Path) -> bool:
    project = folder / "p"
    subprocess.run([program, "sweep", project, *SWEEP, "--trials", "40"], check=True, capture_output=True)
    whole, trials = project.read_bytes(), trials_of(program, project, folder)
    outcomes = dict.fromkeys(("named and recovered", "harmless", "unnoticed", "lost"), 0)
    for _ in range(200):
        start, length = random.randrange(len(whole)), random.choice((64, 512, 4096, len(whole)))
        end = whole[start + length :]
        project.write_bytes(whole[:start] + (random.randbytes(length) + end if end else b""))
        read = subprocess.run([program, "export", project, "trials", folder / "read.json"], capture_output=True)
        if read.returncode == 0:
            is_same = json.loads((folder / "read.json").read_text())["trials"] == trials
            outcomes["harmless" if is_same else "unnoticed"] += 1
            continue
        (folder / "new").unlink(missing_ok=True)
        recovered = subprocess.run([program, "recover", project, folder / "new"], capture_output=True).returncode == 0
        is_named = read.returncode > 0 and f"{project} is damaged".encode() in read.stderr
        is_saved = is_named and recovered and trials_of(program, folder / "new", folder) == trials
        outcomes["named and recovered" if is_saved else "lost"] += 1
    print("200 cuts and overwritten stretches:", ", ".join(f"{count} {name}" for name, count in outcomes.items()))
    return outcomes["unnoticed"] + outcomes["lost"] == 0


def cost(words: list[Any]) -> tuple[float, float]:
    """Processor seconds, which a busy machine disturbs least, and the most megabytes."""
    process = subprocess.Popen(words, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, used = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"this failed: {words}")
    return used.ru_utime + used.ru_stime, used.ru_maxrss / 1024


def write_inputs(folder: Path, times: int) -> None:
    with (folder / "rows.csv").open("w") as rows:
        rows.write("n,tile_x,tile_y,unroll,time_ms\n")
        for row in range(10_000 * times):
            rows.write(
                f"{16 << row % 4},{row // 4 % 50 + 1},{row // 200 % 50 + 1},{row // 10_000 + 1},{1 + random.random()}\n"
            )
    nest = "void f{0}(int n, double* a) {{\n#pragma omp parallel for\nfor (int i = 0; i < n; i++) a[i] *= {0};\n}}\n"
    (folder / "loops.c").write_text("".join(nest.format(i) for i in range(40 * times)))
    step = {"reads": ["u"], "writes": ["u"]}
    steps = [{**step, "name": f"s{i}", "cost_s": {"cpu": 1 + i % 3, "gpu": 2}} for i in range(20 * times)]
    arrays = {"u": {"transfer_s": 1, "start": "cpu"}}
    (folder / "steps.json").write_text(json.dumps({"devices": ["cpu", "gpu"], "arrays": arrays, "steps": steps}))


def tenfold(program: Path, folder: Path) -> bool:
    costs: dict[str, list[tuple[float, float]]] = {}
    for times in (1, 10):
        write_inputs(folder, times)
        project = folder / f"p{times}"
        jobs = {
            "import, 10,000 rows": ["import", project, folder / "rows.csv"],
            "best of them": ["best", project],
            "export of them": ["export", project, "trials", folder / "out.csv"],
            "a plot of them": ["export", project, "heatmap", folder / "out.png"],
            "sweep, 30 trials": ["sweep", folder / f"s{times}", "--command", "true {k}", "--strategy", "random"]
            + ["--set", "k=" + ",".join(map(str, range(300))), "--trials", str(30 * times)],
            "advise, 40 loops": ["advise", folder / "loops.c", "-D", "n=1000"],
            "plan, 20 calls": ["plan", folder / "steps.json"],
            "trace, 10 runs": ["trace", folder / f"t{times}", "--repeats", str(10 * times), "--", "true"],
        }
        for name, words in jobs.items():
            costs.setdefault(name, []).append(cost([program, *words]))
    for name, (usual, large) in costs.items():
        print(
            f"{name}: {usual[0]:.2f} s and {usual[1]:.0f} MB; at ten times that, {large[0]:.2f} s and {large[1]:.0f} MB"
        )
    # Sorting adds a logarithm, and times scatter.
    return all(large[0] <= 15 * usual[0] and large[1] <= 10 * usual[1] for usual, large in costs.values())


def main() -> None:
    checks: dict[str, Callable[[Path, Path], bool]] = {each.__name__: each for each in (kills, disk, damage, tenfold)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=checks)
    parser.add_argument("--program", type=Path, default="build/bin/breakeven")
    options = parser.parse_args()
    random.seed(1)
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(XDG_DATA_HOME=folder, XDG_CONFIG_HOME=folder, LC_ALL="C.UTF-8")
        passed = checks[options.check](options.program.resolve(), Path(folder))
    sys.exit(0 if passed else 1)


if __name__ == "__main__":
    main()
