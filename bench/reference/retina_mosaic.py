"""Synthetic ganglion cells beside the most informative code for the same cones (Doi et al. 2012)."""

from collections.abc import Iterator

import numpy as np
from scipy import linalg, optimize, special
from scipy.spatial.distance import cdist

from .common import Array, Case, Random, Values, mean_over_seeds
from .retina_filter import response_power

CONE_SNR, GANGLION_SNR, SURROUND, SCATTER = 10, 10, 0.6, 0.3
CONE_NOISE, POWER = 10 ** (-CONE_SNR / 10), 10 ** (GANGLION_SNR / 10)
CONES, MOSAICS = 665, ((9, 1), (12, -1), (56, 1), (68, -1))  # Each mosaic's cells and sign.


def lattice(rng: Random, count: int, jitter: float) -> tuple[Array, float]:
    """Return the points of a jittered sunflower, in degrees, and their spacing."""
    i = np.arange(count)
    spacing = 1.1 * (3.628 / count) ** 0.5
    z = 1.1 * np.sqrt((i + 0.5) / count) * np.exp(1j * (2.39996 * i + rng.uniform(0, 2 * np.pi)))
    return np.column_stack([z.real, z.imag]) + rng.normal(0, jitter * spacing, (count, 2)), spacing


def cone_covariance(cones: Array) -> Array:
    f = np.arange(0.005, 30, 0.01)
    optics = 0.88 * np.exp(-0.606 * f) + 0.12 * np.exp(-0.064 * f)
    distances = np.arange(0, 2.5, 0.005)
    table = special.j0(2 * np.pi * np.outer(distances, f)) @ (optics**2 * f / (f**2 + 0.01))
    return np.asarray(np.interp(cdist(cones, cones), distances, table / table[0]))


def powers(w: Array, c: Array) -> Array:
    return np.asarray(np.sum((w @ c + CONE_NOISE * w) * w, axis=1))


def synthetic(rng: Random, cones: Array, c: Array) -> tuple[Array, list[int]]:
    """Return the cells' weights, and the row of each one's nearest neighbour of the same type."""
    rows, nearest = [], list[int]()
    for count, sign in MOSAICS:
        cells, spacing = lattice(rng, count, 0.1)
        squares = (cdist(cells, cones) / (0.4 * spacing)) ** 2
        centre = special.softmax(-squares / 2 + rng.normal(0, SCATTER, squares.shape), axis=1)
        rows.append(sign * (centre - SURROUND * special.softmax(-squares / 8, axis=1)))
        nearest.extend(len(nearest) + cdist(cells, cells).argsort(axis=1)[:, 1])
    w = np.concatenate(rows)
    return w * np.sqrt(POWER / powers(w, c))[:, None], nearest


def optimum(c: Array, cells: int, weight: float) -> Array:
    """Return ΩQ', under the budgets of response power and of summed squared weight."""
    signal, modes = linalg.eigh(c, subset_by_index=(CONES - cells, CONES - 1))
    total = signal + CONE_NOISE

    def spent(p: Array) -> tuple[float, float]:
        return float(p.mean()) / POWER, float(np.sum(p / total)) / weight

    def allot(t: float) -> Array:
        """Price weight at t and power at 1 - t, and fill until the tighter budget is met."""

        def at(log_level: float) -> Array:
            return response_power(np.exp(log_level) / (1 - t + t / total), signal / CONE_NOISE)

        return at(optimize.brentq(lambda log_level: max(spent(at(log_level))) - 1, -20, 40))

    lo, hi = 0.0, 1.0
    for _ in range(40):
        t = (lo + hi) / 2
        on_power, on_weight = spent(allot(t))
        lo, hi = (t, hi) if on_weight > on_power else (lo, t)
    return np.asarray((modes * np.sqrt(allot(t) / total)).T)


def bits(w: Array, c: Array) -> float:
    noise = CONE_NOISE * w @ w.T + np.eye(len(w))
    logs = np.linalg.slogdet([w @ c @ w.T + noise, noise]).logabsdet
    return float((logs[0] - logs[1]) / np.log(4))


def redundancy(w: Array, c: Array, nearest: list[int]) -> float:
    alone = [bits(row[None], c) for row in w]
    shares = [
        (alone[i] + alone[j] - bits(w[[i, j]], c)) / min(alone[i], alone[j]) for i, j in enumerate(nearest)
    ]
    return float(np.mean(shares))


def rotated_towards(target: Array, w: Array) -> Array:
    rotation, _ = linalg.orthogonal_procrustes(w.T, target.T)
    return np.asarray(rotation.T @ w)


def explained(a: Array, b: Array) -> float:
    return float(np.sum(a * b) ** 2 / (np.sum(a**2) * np.sum(b**2)))


def wired(rng: Random, cones: Array, best: Array) -> Values:
    """Shorten the wires of a random optimum by undamped steps, and describe the cells."""
    bodies, spacing = lattice(rng, len(best), 0.1)
    d = cdist(bodies, cones) / spacing
    w = rotated_towards(rng.standard_normal(best.shape), best)
    for _ in range(30):
        w = rotated_towards(w * np.exp(-(d**2) / 2), best)
    w *= np.sign(w.max(axis=1) + w.min(axis=1))[:, None]
    return {
        "wired_radius": float(np.sqrt(np.sum((w * d) ** 2) / np.sum(w**2))),
        "wired_surround_cells": int(np.sum(np.sum(w * ((d >= 1) & (d < 2.2)), axis=1) < 0)),
    }


def measure(rng: Random) -> Values:
    cones, _ = lattice(rng, CONES, 0.15)
    c = cone_covariance(cones)
    w, nearest = synthetic(rng, cones, c)
    weight = float(np.sum(w**2))
    best = optimum(c, len(w), weight)
    closest = rotated_towards(w, best)
    gaussian = rng.standard_normal(w.shape)
    gaussian *= min(POWER / powers(gaussian, c).mean(), weight / np.sum(gaussian**2)) ** 0.5
    return {
        "bits_optimum": bits(best, c),
        "explained_closest": explained(w, closest),
        "explained_gaussian": explained(w, rotated_towards(w, gaussian)),
        "efficiency": bits(w, c) / bits(best, c),
        "efficiency_gaussian": bits(gaussian, c) / bits(best, c),
        "redundancy_synthetic": redundancy(w, c, nearest),
        "redundancy_closest": redundancy(closest, c, nearest),
        "modes_used": int(np.count_nonzero(best.any(axis=1))),
        **wired(rng, cones, best),
    }


def cases() -> Iterator[Case]:
    yield Case(
        settings={
            "cone_snr": CONE_SNR,
            "ganglion_snr": GANGLION_SNR,
            "surround": SURROUND,
            "scatter": SCATTER,
            "weight_budget": "on",
        },
        values=mean_over_seeds(5, measure),
    )
