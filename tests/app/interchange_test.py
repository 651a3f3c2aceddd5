"""TorchScript, ONNX and the C++ header give the predictions that `breakeven predict` gives."""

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
    subprocess.run([os.environ["BREAKEVEN"], *line.split()], cwd=folder, check=True, stdout=subprocess.DEVNULL)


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
        for line in ("model m.pt", "model m.onnx", "model m.hpp"):
            breakeven("export p " + line, folder)
        breakeven("predict p --input ask.csv --output answer.csv", folder)
        with (folder / "answer.csv").open() as file:
            cls.answers = list(csv.DictReader(file))

    def check(self, outputs, tolerance=1e-5):
        for column in COLUMNS:
            wanted = [float(answer[column]) for answer in self.answers]
            np.testing.assert_allclose(outputs[column].tolist(), wanted, rtol=tolerance)
        self.assertEqual(set(outputs["upload_s"].tolist()), {0})

    def test_torchscript_predicts_as_the_command_does(self):
        model = torch.jit.load(str(self.folder / "m.pt"))
        for _ in range(3):  # later calls run what Torch has optimised
            self.check(model(self.rows))
        for count in (1, 2, 8):
            fresh = torch.jit.load(str(self.folder / "m.pt"))
            first, _, last = (fresh(self.rows[:count])["predicted_s"] for _ in range(3))
            np.testing.assert_allclose(last.tolist(), first.tolist(), rtol=1e-9)
        self.assertIn("variant", [entry["name"] for entry in json.loads(model.description)["inputs"]])
        with self.assertRaisesRegex(torch.jit.Error, "variant has a value that the model does not know"):
            model([{**self.rows[0], "variant": "unheard of"}])

    def compiled(self, header, body):
        (self.folder / "a.cpp").write_text(f'#include "{header}"\n#include <cstdio>\nint main() {{ {body} }}')
        flags = ["-std=c++17", "-O1", "-Wall", "-Wextra", "-Wpedantic", "-Werror"]
        subprocess.run(["c++", *flags, "a.cpp"], cwd=self.folder, check=True)
        return subprocess.run([self.folder / "a.out"], check=True, capture_output=True, text=True).stdout

    def test_the_header_predicts_as_the_command_does(self):
        body = "using namespace breakeven::iso;"
        for row in self.rows:
            body += "{ Config c; c.threads = c.team_size = unset; c.schedule = {};"
            body += "".join(f"c.{name} = {json.dumps(value)};" for name, value in row.items())
            body += """const Prediction p = predict(c); std::printf("%.9g %.9g %.9g %g %d\\n",
                p.kernel.seconds, p.kernel.low, p.kernel.high, p.upload.seconds, p.far_outside); }"""
        table = np.loadtxt(self.compiled("m.hpp", body).splitlines())
        self.check(dict(zip((*COLUMNS, "upload_s"), table.T, strict=False)), 1e-4)
        self.assertEqual([bool(far) for far in table[:, 4]], [bool(answer["far_outside"]) for answer in self.answers])

    def test_the_header_picks_a_device_and_keeps_odd_names_as_text(self):
        rows = (
            f'{device},{n},"a""\\*/{tile}",{(n if device == "cpu" else 100 + n / 10) * tile}\n'
            for device in ("cpu", "gpu")
            for n in (10, 30, 100, 300, 1000, 3000)
            for tile in (1, 2, 3)
        )
        (self.folder / "new.csv").write_text("device,n,class,time_ms\n" + "".join(rows))
        breakeven("import q new.csv", self.folder)
        breakeven("export q model q.hpp", self.folder)
        body = """using namespace breakeven::new_; Config c;
            for (double n : {20, 2000}) { c.n = n; std::puts(cheapest(c).device.data()); }
            std::puts(cheapest(c).class_.data()); c.class_ = "?"; std::printf("%d", std::isnan(predict(c).total()));"""
        self.assertEqual(self.compiled("q.hpp", body).split(), ["new/cpu", "new/gpu", 'a"\\*/1', "1"])

    def test_onnx_predicts_as_the_command_does(self):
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
