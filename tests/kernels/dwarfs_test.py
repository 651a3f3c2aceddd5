"""The dwarfs against other people's code and against mathematics, on inputs that the kernels did not choose."""

import itertools
import json
import os
import subprocess
import tempfile
import unittest
import zlib
from pathlib import Path

import numpy as np

RANDOM = np.random.default_rng(1)
GAMMA5 = np.array([1, 1, -1, -1])[:, None]


def run(kernel, settings, inputs, *outputs):
    with tempfile.TemporaryDirectory() as folder:
        words = [os.environ["BREAKEVEN"], "run", "--kernel", kernel, "--once", "--json"]
        for setting in settings.split():
            words += ["--set", setting]
        for name, array in inputs.items():
            np.save(Path(folder) / f"{name}.npy", array)
            words += ["--load", f"{name}={name}.npy"]
        for name in outputs:
            words += ["--save", f"{name}=out_{name}.npy"]
        done = subprocess.run(words, cwd=folder, capture_output=True, check=False)
        trial = json.loads(done.stdout)
        assert trial.get("status") == "ok", trial
        arrays = [np.load(Path(folder) / f"out_{name}.npy") for name in outputs]
    return arrays if len(arrays) > 1 else arrays[0]


def pairs(array):
    return np.stack([array.real, array.imag], axis=-1)


def complex_of(array):
    return array[..., 0] + 1j * array[..., 1]


def complex_noise(*shape):
    return complex_of(RANDOM.normal(size=(*shape, 2)))


class Dwarfs(unittest.TestCase):
    def test_crc_is_zlibs(self):
        def crc(data, settings=""):
            return (
                int(run("crc", f"n={len(data)} {settings}", {"data": np.frombuffer(data, np.uint8)}, "crc")[0]) % 2**32
            )

        self.assertEqual(crc(b"123456789"), 0xCBF43926)
        data = RANDOM.bytes(70_001)
        self.assertEqual(crc(data, "piece=2048"), zlib.crc32(data))

    def test_fft_is_numpys(self):
        x = complex_noise(2048)
        for variant, radix in itertools.product(("columns", "passes"), (2, 4, 8)):
            settings = f"n=2048 precision=float64 variant={variant} radix={radix}"
            np.testing.assert_allclose(
                complex_of(run("fft", settings, {"x": pairs(x)}, "spectrum")), np.fft.fft(x), atol=1e-11
            )

    def test_gemm_and_lud_are_numpys(self):
        a, b = RANDOM.normal(size=(2, 150, 150))
        np.testing.assert_allclose(run("gemm", "n=150 precision=float64", {"a": a, "b": b}, "c"), a @ b, atol=1e-12)
        a += 300 * np.eye(150)
        lu = run("lud", "n=150 precision=float64 panel=32", {"a": a}, "lu")
        np.testing.assert_allclose((np.tril(lu, -1) + np.eye(150)) @ np.triu(lu), a, atol=1e-11)

    def test_csr_is_half_a_percent_dense_with_no_entry_twice(self):
        starts, columns, values, x, y = run(
            "csr", "n=2000 precision=float64", {}, "starts", "columns", "values", "x", "y"
        )
        dense = np.zeros((2000, 2000))
        dense[np.repeat(np.arange(2000), np.diff(starts)), columns] = values
        self.assertEqual(np.count_nonzero(dense), 0.005 * dense.size)
        np.testing.assert_allclose(y, dense @ x)

    def test_queens_and_their_count_of_work_are_those_of_a_plain_search(self):
        def placements(n, queens):
            free = [c for c in range(n) if all(abs(c - q) not in (0, len(queens) - r) for r, q in enumerate(queens))]
            return 1 + sum(placements(n, [*queens, c]) for c in free)

        self.assertEqual([run("nqueens", f"n={n}", {}, "count")[0] for n in (8, 10, 12)], [92, 724, 14200])
        for n in (4, 7, 9):
            words = [os.environ["BREAKEVEN"], "run", "--kernel", "nqueens", "--set", f"n={n}", "--once", "--json"]
            self.assertEqual(json.loads(subprocess.check_output(words))["items"], placements(n, []))

    def test_one_charge_has_coulombs_potential_and_two_add_up(self):
        points = RANDOM.normal(size=(3, 50)) + 5
        atoms = np.array([[0, 0, 0, 2.0], [1, -2, 0.5, -0.7]])

        def potential(some):
            return run(
                "gem", f"n=50 atoms={len(some)} precision=float64", {"atoms": some, "points": points}, "potential"
            )

        np.testing.assert_allclose(potential(atoms[:1]), 2 / np.linalg.norm(points, axis=0), rtol=1e-13)
        np.testing.assert_allclose(potential(atoms), potential(atoms[:1]) + potential(atoms[1:]), rtol=1e-13)

    def test_baum_welch_counts_what_all_paths_of_two_states_do(self):
        names = ("symbols", "start", "transitions", "emissions", "next_start", "next_transitions", "next_emissions")
        seen, start, moves, emits, *found = run("hmm", "n=2 precision=float64", {}, *names)
        paths = np.array(list(itertools.product((0, 1), repeat=len(seen))))
        weights = start[paths[:, 0]] * moves[paths[:, :-1], paths[:, 1:]].prod(1) * emits[seen, paths].prod(1)
        firsts, steps, emitted = np.zeros(2), np.zeros((2, 2)), np.zeros((4, 2))
        np.add.at(firsts, paths[:, 0], weights)
        np.add.at(steps, (paths[:, :-1], paths[:, 1:]), weights[:, None])
        np.add.at(emitted, (seen, paths), weights[:, None])
        right = firsts / firsts.sum(), steps / steps.sum(1, keepdims=True), emitted / emitted.sum(0)
        for ours, theirs in zip(found, right, strict=True):
            np.testing.assert_allclose(ours, theirs, rtol=1e-10)


class Dslash(unittest.TestCase):
    """Fields have the axes t, z, y, x; the direction mu = 0 is x."""

    shape = (5, 2, 3, 4)

    def apply(self, links, psi):
        inputs = {"links": pairs(links.reshape(-1, 4, 9)), "psi": pairs(psi.reshape(-1, 4, 3))}
        return complex_of(run("dslash", "n=4 ny=3 nz=2 nt=5 precision=float64", inputs, "result")).reshape(psi.shape)

    def unitary(self, *extra):
        return np.linalg.qr(complex_noise(*self.shape, *extra, 3, 3))[0]

    def test_a_plane_wave_with_unit_links(self):
        # D = 2 sum(cos p) - 2i sum(gamma sin p), and whatever their basis the gammas' sum squares to sum(sin^2 p).
        momenta = 2 * np.pi * np.array([2, 1, 1, 1]) / self.shape
        psi = np.exp(1j * np.tensordot(momenta, np.indices(self.shape), 1))[..., None, None] * complex_noise(4, 3)
        links = np.broadcast_to(np.eye(3, dtype=complex), (*self.shape, 4, 3, 3))

        def gamma_part(field):
            return self.apply(links, field) - 2 * np.cos(momenta).sum() * field

        np.testing.assert_allclose(gamma_part(gamma_part(psi)), -4 * (np.sin(momenta) ** 2).sum() * psi, atol=1e-12)

    def test_gauge_covariance(self):
        links, gauge, psi = self.unitary(4), self.unitary(), complex_noise(*self.shape, 4, 3)
        ahead = np.stack([np.roll(gauge, -1, 3 - mu) for mu in range(4)], axis=4)
        turned = gauge[..., None, :, :] @ links @ ahead.conj().swapaxes(-1, -2)
        colours = gauge.swapaxes(-1, -2)
        np.testing.assert_allclose(self.apply(turned, psi @ colours), self.apply(links, psi) @ colours, atol=1e-12)

    def test_gamma5_makes_it_its_adjoint(self):
        links, (phi, psi) = self.unitary(4), complex_noise(2, *self.shape, 4, 3)
        left = np.vdot(phi, GAMMA5 * self.apply(links, GAMMA5 * psi))
        self.assertAlmostEqual(left, np.vdot(self.apply(links, phi), psi), places=9)

    def test_its_own_links_are_special_unitary(self):
        links = complex_of(run("dslash", "n=2 precision=float64", {}, "links")).reshape(-1, 3, 3)
        np.testing.assert_allclose(links @ links.conj().swapaxes(1, 2) - np.eye(3), 0, atol=1e-13)
        np.testing.assert_allclose(np.linalg.det(links), 1)


if __name__ == "__main__":
    unittest.main()
