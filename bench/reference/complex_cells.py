"""Cells that pool squared ICA responses, probed with gratings (Hyvärinen and Hoyer 2000, 2001)."""

from collections.abc import Iterator

import numpy as np
from scipy import fft, linalg

from .common import Array, Case, Random, Values, mean_over_seeds
from .ica import rotate, whitened

SIDE = 12
SEEDS = 8  # A median over a dozen cells scatters by 0.05.


def subspaces(group: int) -> Array:
    return np.kron(np.eye(96 // group), np.full((1, group), 1 / group)).astype(np.float32)


def topography() -> Array:
    """Average 3×3 neighbours on a 10×10 grid that wraps."""
    ring = linalg.circulant([1, 1, 0, 0, 0, 0, 0, 0, 0, 1]) / 3
    return np.kron(ring, ring).astype(np.float32)


def probe(whitening: Array, w: Array, pooling: Array) -> Values:
    """Return the cells' median modulation by their best grating, and their selectivity at its frequency."""
    y, x = np.indices((SIDE, SIDE)).reshape(2, -1)
    angles = np.arange(24) * np.pi / 24
    across = np.outer(np.cos(angles), x) + np.outer(np.sin(angles), y)
    waves = np.exp(2j * np.pi * np.linspace(0.04, 0.4, 19)[:, None, None] * across) @ whitening.T
    waves /= np.linalg.norm(waves, axis=-1, keepdims=True)
    phases = np.exp(2j * np.pi * np.arange(16) / 16)
    responses = np.multiply.outer(phases, waves @ w.T).real ** 2 @ pooling.T
    cells = []
    for cell in np.moveaxis(responses, -1, 0):  # by phase, frequency and angle
        mean = cell.mean(axis=0)
        frequency, angle = np.unravel_index(mean.argmax(), mean.shape)
        f0, f1, f2 = np.abs(fft.rfft(cell[:, frequency, angle]))[:3]
        selectivity = np.abs(np.average(np.exp(2j * angles), weights=mean[frequency]))
        cells.append((2 * f1 / f0, 2 * f2 / f0, selectivity))
    return dict(zip(("f1_f0", "f2_f0", "selectivity"), np.median(cells, axis=0), strict=True))


def measure(rng: Random, pooling: Array) -> Values:
    def score(y: Array) -> Array:
        """Return the slope of Σ√(0.1 + e), for the pooled energies e."""
        return np.asarray(y * ((0.1 + y**2 @ pooling.T) ** -0.5 @ pooling))

    z, whitening = whitened(rng, SIDE, pooling.shape[1])
    w = rotate(rng, z, score, rate=4, momentum=0.8, steps=200)
    return probe(whitening, w, pooling)


def cases() -> Iterator[Case]:
    for group in (8, 4):
        yield Case(
            settings={"encoding": "log", "model": "subspace", "group": group},
            values=mean_over_seeds(SEEDS, measure, subspaces(group)),
        )
    yield Case(
        settings={"encoding": "log", "model": "topographic"},
        values=mean_over_seeds(SEEDS, measure, topography()),
    )
