"""Python's torch.jit.load and onnxruntime give the predictions that `breakeven predict` gives."""

import csv
import json
import math
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

import numpy as np
import onnxruntime
import torch

COLUMNS = ("predicted_s", "low_s", "high_s")


def breakeven(line, folder):
    subprocess.run([os.environ["BREAKEVEN"], *line.split()], cwd=folder, check=True, capture_output=True)


class Interchange(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(cls.scratch.cleanup)
        folder = cls.folder = Path(cls.scratch.name)
        breakeven(
            "sweep p --kernel iso --set n=8,16 --set damping=0,2 --device serial --device openmp --trials 24", folder
        )
        breakeven("export p trials measured.json", folder)
        trials = json.loads((folder / "measured.json").read_text())["trials"]
        cls.rows = [{"device": trial["device"], **trial["config"]} for trial in trials]
        # Sizes and knobs that were never measured, and a knob that does not apply to its variant.
        cls.rows += [{**row, "n": 100, "steps": 50, "tile_x": 3, "precision": "float64"} for row in cls.rows]
        with (folder / "ask.csv").open("w", newline="") as file:
            writer = csv.DictWriter(file, sorted({name for row in cls.rows for name in row}))
            writer.writeheader()
            writer.writerows(cls.rows)
        for line in ("predict p --input ask.csv --output answer.csv", "export p model m.pt", "export p model m.onnx"):
            breakeven(line, folder)
        with (folder / "answer.csv").open() as file:
            cls.answers = list(csv.DictReader(file))

    def check(self, outputs):
        for column in COLUMNS:
            wanted = [float(answer[column]) for answer in self.answers]
            np.testing.assert_allclose(outputs[column].tolist(), wanted, rtol=1e-5)
        self.assertEqual(set(outputs["upload_s"].tolist()), {0})

    def test_torchscript(self):
        model = torch.jit.load(str(self.folder / "m.pt"))
        self.check(model(self.rows))
        self.assertIn("variant", [entry["name"] for entry in json.loads(model.description)["inputs"]])
        with self.assertRaisesRegex(torch.jit.Error, "variant has a value that the model does not know"):
            model([{**self.rows[0], "variant": "unheard of"}])

    def test_onnx(self):
        session = onnxruntime.InferenceSession(str(self.folder / "m.onnx"))
        description = json.loads(session.get_modelmeta().custom_metadata_map["description"])

        def run(rows):
            feed = {}
            for entry in description["inputs"]:
                absent, kind = (math.nan, np.float64) if entry["type"] == "number" else ("", object)
                feed[entry["name"]] = np.array([row.get(entry["name"], absent) for row in rows], dtype=kind)
            return dict(zip(description["outputs"], session.run(description["outputs"], feed), strict=True))

        self.check(run(self.rows))
        self.assertTrue(math.isnan(run([{**self.rows[0], "variant": "unheard of"}])["predicted_s"][0]))


if __name__ == "__main__":
    unittest.main()
