"""Sparse coding by scikit-learn, and Peel's learning loop in NumPy."""

import math
from pathlib import Path

import numpy as np
from scipy import fft
from sklearn.decomposition import MiniBatchDictionaryLearning

from .common import (
    FRESH_SEED,
    PATCHES,
    TRAINING_SEED,
    Array,
    Outcome,
    batches,
    load,
    log_photos,
    patches,
    share,
    timed,
    unit_rows,
)

SIDE, ATOMS, PENALTY = 12, 144, 1.5


def flatten(photo: Array) -> Array:
    """Filter by f·exp(-(f/0.4)⁴), and scale to unit variance."""
    margin = 16
    padded = np.pad(photo, margin, mode="reflect")
    f = np.hypot(fft.fftfreq(padded.shape[0])[:, None], fft.rfftfreq(padded.shape[1])).astype(np.float32)
    filtered = fft.irfft2(fft.rfft2(padded) * f * np.exp(-((f / 0.4) ** 4)), padded.shape)
    flat: Array = filtered[margin:-margin, margin:-margin]
    return flat / flat.std()


def flat_patches(count: int, seed: int) -> Array:
    x = patches([flatten(photo) for photo in log_photos()], SIDE, count, seed)
    return x / x.std()


def infer(x: Array, atoms: Array, lipschitz: float, iterations: int) -> Array:
    """Run FISTA, with one matrix product an iteration."""
    analysis = atoms.T / lipschitz
    drive, recurrent = x @ analysis, np.eye(len(atoms), dtype=np.float32) - atoms @ analysis
    threshold, s = PENALTY / (2 * lipschitz), 1.0
    c, u, following = np.zeros_like(drive), np.zeros_like(drive), drive.copy()
    for iteration in range(iterations):
        if iteration > 0:
            np.matmul(u, recurrent, out=following)
            following += drive
        following -= np.clip(following, -threshold, threshold, out=u)
        grown = (1 + math.sqrt(1 + 4 * s * s)) / 2
        np.subtract(following, c, out=u)
        u *= (s - 1) / grown
        u += following
        c, following, s = following, c, grown
    return c


def energy(atoms: Array) -> float:
    """Return the mean of |x - Bc|² + λ·Σ|c| on fresh patches."""
    x, atoms = flat_patches(10_000, FRESH_SEED), unit_rows(atoms)
    c = infer(x, atoms, float(np.linalg.norm(atoms, 2)) ** 2, 150)
    return float(np.square(x - c @ atoms).sum(dtype=float) + PENALTY * np.abs(c).sum(dtype=float)) / len(x)


def library() -> Outcome:
    def load_and_fit() -> Array:
        model = MiniBatchDictionaryLearning(ATOMS, alpha=PENALTY / 2, fit_algorithm="cd", random_state=0)
        atoms: Array = model.fit(flat_patches(PATCHES, TRAINING_SEED)).components_
        return atoms

    seconds, atoms = timed(load_and_fit)
    return Outcome(seconds, energy(atoms))


def learn(x: Array, atoms: Array) -> Array:
    velocity, top, usual = np.zeros_like(atoms), atoms[0], None
    for batch, decay in batches(x, 500):
        for _ in range(30 if usual is None else 3):
            top = atoms.T @ (atoms @ (top / np.linalg.norm(top)))
        lipschitz = 1.1 * float(np.linalg.norm(top))
        c = infer(batch, atoms, lipschitz, min(max(round(2.4 * math.sqrt(lipschitz)), 6), 8))
        use = np.einsum("ij,ij->j", c, c)
        usual = use if usual is None else 0.9 * usual + 0.1 * use
        gradient = c.T @ (batch - c @ atoms) / np.maximum(np.maximum(use, usual), 1e-12)[:, None]
        gradient -= np.einsum("ij,ij->i", gradient, atoms)[:, None] * atoms
        velocity = 0.6 * velocity + 0.5 * decay * gradient
        atoms = unit_rows(atoms + velocity)
    return atoms


def loop(folder: Path, repeats: int) -> Outcome:
    x = flat_patches(PATCHES, TRAINING_SEED)
    start = np.random.default_rng(0).standard_normal((ATOMS, SIDE * SIDE), np.float32)
    start = unit_rows(start - start.mean(axis=1, keepdims=True))
    share(folder, data=x, start=start)
    seconds, atoms = timed(lambda: learn(x, start), repeats)
    return Outcome(seconds, energy(atoms))


def judge(atoms: Path) -> Outcome:
    return Outcome(0, energy(load(atoms)))
