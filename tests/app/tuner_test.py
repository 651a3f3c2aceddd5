"""Kernel Tuner itself reads, replays and resumes the caches that Breakeven exports."""

import json
import os
import platform
import subprocess
import tempfile
import unittest
from pathlib import Path

import kernel_tuner
import numpy as np

SOURCE = 'extern "C" float triad(float* a) { return 7.0f; }'


def breakeven(line, folder):
    words = [os.environ["BREAKEVEN"], *line.split(), "--json"]
    return json.loads(subprocess.run(words, cwd=folder, check=True, stdout=subprocess.PIPE).stdout)


class KernelTuner(unittest.TestCase):
    def test_it_replays_and_resumes_a_cache(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        trials = breakeven("sweep p --kernel triad --device serial --set n=256 --set chunk=1,4,16", folder)["trials"]
        breakeven("export p cache cache.json", folder)
        cache = folder / "cache.json"

        def tune(chunks, **options):
            arguments = [np.zeros(1, np.float32)]
            return kernel_tuner.tune_kernel(
                "triad", SOURCE, 256, arguments, {"chunk": chunks}, lang="C", cache=str(cache), quiet=True, **options
            )[0]

        replayed = {result["chunk"]: result["time"] for result in tune([1, 4, 16], simulation_mode=True)}
        self.assertEqual(replayed, {trial["config"]["chunk"]: 1e3 * trial["kernel_s"] for trial in trials})

        # It resumes only on a device of the same name, and has its own name for a processor.
        recorded = json.loads(cache.read_text())["device_name"]
        cache.write_text(cache.read_text().replace(json.dumps(recorded), json.dumps(platform.processor())))
        resumed = {result["chunk"]: result["time"] for result in tune([1, 4, 16, 64])}
        self.assertEqual(resumed, replayed | {64: 7})
        self.assertEqual(breakeven("import q cache.json", folder)["imported"], 4)


if __name__ == "__main__":
    unittest.main()
