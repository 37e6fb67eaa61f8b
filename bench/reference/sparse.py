"""Atoms that minimise E = |x - Bc|² + λ·Σ|c| (Olshausen and Field 1996), scored on fresh patches."""

from collections.abc import Iterator

import numpy as np

from peers.common import PATCHES, batches, unit_rows
from peers.sparse import SIDE, flat_patches

from . import gabor
from .common import Array, Case, Random, Values, mean_over_seeds

PENALTY = 1.5


def infer(x: Array, atoms: Array, iterations: int) -> Array:
    """Find the coefficients by FISTA."""
    lipschitz = 1.1 * float(np.linalg.eigvalsh(atoms.T @ atoms)[-1])
    c = ahead = np.zeros((len(x), len(atoms)), np.float32)
    s = 1.0
    for _ in range(iterations):
        v = ahead + (x - ahead @ atoms) @ atoms.T / lipschitz
        next_c = np.sign(v) * np.maximum(np.abs(v) - PENALTY / (2 * lipschitz), 0)
        next_s = (1 + (1 + 4 * s * s) ** 0.5) / 2
        ahead = next_c + (s - 1) / next_s * (next_c - c)
        c, s = next_c, next_s
    return c


def learn(rng: Random, count: int) -> Array:
    atoms = rng.standard_normal((count, SIDE * SIDE), np.float32)
    atoms = unit_rows(atoms - atoms.mean(axis=1, keepdims=True))
    step, usual_use = np.zeros_like(atoms), None
    for x, decay in batches(flat_patches(PATCHES, int(rng.integers(2**32))), 500):
        c = infer(x, atoms, 8)
        use = np.sum(c**2, axis=0)[:, None] + 1e-12
        usual_use = use if usual_use is None else 0.9 * usual_use + 0.1 * use
        pull = c.T @ (x - c @ atoms) / np.maximum(use, usual_use)
        pull -= atoms * np.sum(pull * atoms, axis=1, keepdims=True)
        step = 0.6 * step + decay * pull
        atoms = unit_rows(atoms + step)
    return atoms


def measure(rng: Random, count: int, in_full: bool) -> Values:
    atoms = learn(rng, count)
    x = flat_patches(4000, int(rng.integers(2**32)))
    c = infer(x, atoms, 80)
    error = float(np.sum((x - c @ atoms) ** 2))
    values = {"energy": (error + PENALTY * float(np.abs(c).sum())) / len(x)}
    if in_full:
        values["active"] = int(np.count_nonzero(c)) / len(x)
        values["snr"] = 10 * np.log10(np.sum(x**2) / error)
        values |= gabor.shapes(atoms)
    return values


def cases() -> Iterator[Case]:
    usual: dict[str, str | float] = {"encoding": "log", "patch": SIDE, "lambda": PENALTY, "p": 1}
    yield Case(settings=usual | {"atoms": 144}, values=mean_over_seeds(3, measure, 144, True))
    yield Case(settings=usual | {"atoms": 288}, values=mean_over_seeds(2, measure, 288, False))
